import { sized } from '../support/options.ts'
import { interleave, runProgram } from '../support/rounds.ts'
import { count, ratioLine, type Line, type Row } from '../support/table.ts'

const CPU_ROUNDS = 3
const MEMORY_ROUNDS = 1
/** Large enough that the work, and not warming up, is most of the cost. */
const SIZES = [
  { kind: 'chunks', size: sized(200_000), noun: 'chunks' },
  { kind: 'tools', size: sized(5000), noun: 'tool calls' },
  { kind: 'history', size: sized(5000), noun: 'messages of history' },
  { kind: 'conversations', size: sized(100), noun: 'conversations at once' },
  { kind: 'diff', size: sized(20_000), noun: 'lines in one diff' },
  { kind: 'servers', size: sized(100), noun: 'servers in the settings' },
  { kind: 'models', size: sized(500), noun: 'models of one agent' },
  { kind: 'sessions', size: sized(1000), noun: 'sessions to import, listed' },
]

export const scale: Row = async (scratch) => {
  const lines: Line[] = []
  for (const { kind, size, noun } of SIZES) {
    const bothSizes = <Sample>(figure: string): Record<'usual' | 'tenfold', () => Promise<Sample>> => ({
      usual: () => runProgram('scale', scratch, figure, kind, size),
      tenfold: () => runProgram('scale', scratch, figure, kind, size * 10),
    })
    const cpu = await interleave(CPU_ROUNDS, bothSizes<{ cpuMs: number }>('cpu'))
    const memory = await interleave(MEMORY_ROUNDS, bothSizes<{ memoryMb: number }>('memory'))
    const common = { baseName: count(size), limit: 11 }
    const work = `${count(size * 10)} ${noun}`
    lines.push(
      ratioLine(`${work}, CPU`, { ...common, ours: cpu.tenfold.cpuMs, base: cpu.usual.cpuMs, unit: 'ms' }),
      ratioLine('The same, memory', {
        ...common,
        ours: memory.tenfold.memoryMb,
        base: memory.usual.memoryMb,
        unit: 'MiB',
      }),
    )
  }
  return lines
}
