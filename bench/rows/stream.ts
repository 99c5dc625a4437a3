import { sized } from '../support/options.ts'
import { interleave, runProgram } from '../support/rounds.ts'
import { count, ratioLine, type Line, type Row } from '../support/table.ts'

const CHUNKS = sized(200_000)
const ROUNDS = 3
const PACES = { chunks: 'one write each', bursts: '500 a write' }

export const stream: Row = async (scratch) => {
  const lines: Line[] = []
  for (const [verb, pace] of Object.entries(PACES)) {
    const read = (client: string) => () => runProgram<{ cpuMs: number }>('stream', scratch, client, verb, CHUNKS)
    const { provider, readline, sdk } = await interleave(ROUNDS, {
      provider: read('provider'),
      readline: read('readline'),
      sdk: read('sdk'),
    })
    const work = `${count(CHUNKS)} chunks through \`provider\`, ${pace}, CPU`
    const ours = { ours: provider.cpuMs, unit: 'ms' }
    lines.push(
      ratioLine(work, { ...ours, base: readline.cpuMs, baseName: 'readline + `JSON.parse`', limit: 1.5 }),
      ratioLine('The same', { ...ours, base: sdk.cpuMs, baseName: 'a bare SDK client' }),
    )
  }
  return lines
}
