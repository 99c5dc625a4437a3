import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { lengthOfChunks } from '../support/bench-agent.ts'
import { startBenchModel } from '../support/bench-model.ts'
import { DEEPSEEK_NAME, setUpDsh } from '../support/dsh.ts'
import { sized } from '../support/options.ts'
import { cpuMsOf } from '../support/proc.ts'
import { interleave } from '../support/rounds.ts'
import { count, ratioLine, type Row } from '../support/table.ts'

const PACED_CHUNKS = sized(3000)
const PACED_ROUNDS = 1
const FLOOD_CHUNKS = sized(200_000)

/** A model's pace. Boot is all that dsh has done when the prompt reaches the agent or the model. */
export const paced: Row = async (scratch) => {
  const { ours, base } = await compare(scratch, PACED_ROUNDS, 'paced', PACED_CHUNKS)
  const work = `${count(PACED_CHUNKS)} chunks, 5 ms apart, through headless dsh, CPU net of boot`
  return [ratioLine(work, { ours: ours.netMs, base: base.netMs, baseName: DEEPSEEK_NAME, unit: 'ms', limit: 0.33 })]
}

export const flood: Row = async (scratch) => {
  const { ours, base } = await compare(scratch, 1, 'chunks', FLOOD_CHUNKS)
  const work = `${count(FLOOD_CHUNKS)} chunks at once through headless dsh, CPU with boot`
  return [ratioLine(work, { ours: ours.cpuMs, base: base.cpuMs, baseName: DEEPSEEK_NAME, unit: 'ms', limit: 0.25 })]
}

async function compare(scratch: string, rounds: number, verb: string, size: number) {
  let onPrompt: () => void
  const model = await startBenchModel(() => onPrompt())
  const cpuFile = join(scratch, 'cpu')
  const env = { BENCH_CPU_FILE: cpuFile, BENCH_PROMPTED_URL: model.promptedUrl, ...model.env }

  const contestant = (servers: number) => {
    const { start } = setUpDsh(join(scratch, `home-${servers}`), { profile: 'headless', servers, env })
    return async () => {
      const dsh = start([`[[${verb} ${size}]]`], ['--import', join(import.meta.dirname, '../programs/record-cpu.js')])
      let bootMs = Number.NaN
      onPrompt = () => (bootMs = cpuMsOf(dsh.pid!))
      const [answer, [code]] = await Promise.all([text(dsh.stdout), once(dsh, 'close')])
      assert.deepEqual([code, answer.trim().length + 1], [0, lengthOfChunks(size)], "dsh's exit code and answer length")
      const cpuMs = Number(readFileSync(cpuFile, 'utf8'))
      return { cpuMs, netMs: cpuMs - bootMs }
    }
  }
  return interleave(rounds, { ours: contestant(1), base: contestant(0) }).finally(model.close)
}
