import type { Cost } from '../support/measure.ts'
import { interleave, runProgram } from '../support/rounds.ts'
import { ratioLine, type Line, type Row } from '../support/table.ts'

const ROUNDS = 5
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
    const { usual, tenfold } = await interleave(ROUNDS, {
      usual: () => runProgram<Cost>('scale', scratch, kind, size),
      tenfold: () => runProgram<Cost>('scale', scratch, kind, size * 10),
    })
    const common = { baseName: size.toLocaleString('en'), limit: 11 }
    const work = `${(size * 10).toLocaleString('en')} ${noun}`
    lines.push(
      ratioLine(`${work}, CPU`, { ...common, ours: tenfold.cpuMs, base: usual.cpuMs, unit: 'ms' }),
      ratioLine('The same, memory', { ...common, ours: tenfold.memoryMb, base: usual.memoryMb, unit: 'MiB' }),
    )
  }
  return lines
}
