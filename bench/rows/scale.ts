import { interleave, runProgram } from '../support/rounds.ts'
import { ratioLine, type Line, type Row } from '../support/table.ts'

const CPU_ROUNDS = 5
const MEMORY_ROUNDS = 3
/** Large enough that the work, and not warming up, is most of the cost. */
const SIZES = [
  { kind: 'chunks', size: 200_000, noun: 'chunks' },
  { kind: 'tools', size: 5000, noun: 'tool calls' },
  { kind: 'history', size: 5000, noun: 'messages of history' },
  { kind: 'conversations', size: 100, noun: 'conversations at once' },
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
    const common = { baseName: size.toLocaleString('en'), limit: 11 }
    const work = `${(size * 10).toLocaleString('en')} ${noun}`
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
