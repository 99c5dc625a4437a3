import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { lengthOfChunks } from '../support/bench-agent.ts'
import { startBenchModel } from '../support/bench-model.ts'
import { DEEPSEEK_NAME, setUpDsh } from '../support/dsh.ts'
import { sized } from '../support/options.ts'
import { interleave } from '../support/rounds.ts'
import { count, ratioLine, type Row } from '../support/table.ts'

const PACED_CHUNKS = sized(3000)
const PACED_ROUNDS = 1
const BOOT_ROUNDS = 7
const FLOOD_CHUNKS = sized(200_000)
const FLOOD_ROUNDS = 1

/** A model's pace. Each side's own run of one chunk is taken off. */
export const paced: Row = async (scratch) => {
  const { turns, close } = await setUp(scratch)
  const boot = await interleave(BOOT_ROUNDS, turns('paced', 1))
  const whole = await interleave(PACED_ROUNDS, turns('paced', PACED_CHUNKS))
  close()
  const net = (side: 'ours' | 'base'): number => whole[side].cpuMs - boot[side].cpuMs
  const work = `${count(PACED_CHUNKS)} chunks, 5 ms apart, through headless dsh, CPU net of boot`
  return [ratioLine(work, { ours: net('ours'), base: net('base'), baseName: DEEPSEEK_NAME, unit: 'ms', limit: 0.33 })]
}

export const flood: Row = async (scratch) => {
  const { turns, close } = await setUp(scratch)
  const { ours, base } = await interleave(FLOOD_ROUNDS, turns('chunks', FLOOD_CHUNKS))
  close()
  const work = `${count(FLOOD_CHUNKS)} chunks at once through headless dsh, CPU with boot`
  return [ratioLine(work, { ours: ours.cpuMs, base: base.cpuMs, baseName: DEEPSEEK_NAME, unit: 'ms', limit: 0.25 })]
}

async function setUp(scratch: string) {
  const model = await startBenchModel()
  const cpuFile = join(scratch, 'cpu')
  const env = { BENCH_CPU_FILE: cpuFile, ...model.env }
  const [ours, base] = [1, 0].map((servers) => {
    const { start } = setUpDsh(join(scratch, `home-${servers}`), { profile: 'headless', servers, env })
    return async (verb: string, size: number) => {
      const dsh = start([`[[${verb} ${size}]]`], ['--import', join(import.meta.dirname, '../programs/record-cpu.js')])
      const [answer, [code]] = await Promise.all([text(dsh.stdout), once(dsh, 'close')])
      assert.deepEqual([code, answer.trim().length + 1], [0, lengthOfChunks(size)], "dsh's exit code and answer length")
      return { cpuMs: Number(readFileSync(cpuFile, 'utf8')) }
    }
  })
  const turns = (verb: string, size: number) => ({ ours: () => ours!(verb, size), base: () => base!(verb, size) })
  return { turns, close: model.close }
}
