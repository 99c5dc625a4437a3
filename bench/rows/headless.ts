import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { startMockModel } from '@dsh-llm-acp/testkit'
import { BENCH_AGENT, lengthOfChunks } from '../support/bench-agent.ts'
import { setUpDsh, type StartDsh } from '../support/dsh.ts'
import { interleave } from '../support/rounds.ts'
import { ratioLine, type Row } from '../support/table.ts'

const CHUNKS = 200_000
const ROUNDS = 5

export const headless: Row = async (scratch) => {
  const mock = await startMockModel()
  const cpuFile = join(scratch, 'cpu')
  const env = { BENCH_CPU_FILE: cpuFile, DEEPSEEK_BASE_URL: mock.url, DEEPSEEK_API_KEY: 'dummy-key' }

  const runTurn = (start: StartDsh, count: number) => async () => {
    const dsh = start([`[[chunks ${count}]]`], ['--import', join(import.meta.dirname, '../programs/record-cpu.js')])
    const [answer, [code]] = await Promise.all([text(dsh.stdout), once(dsh, 'close')])
    assert.deepEqual([code, answer.trim().length + 1], [0, lengthOfChunks(count)], "dsh's exit code and answer length")
    return { cpuMs: Number(readFileSync(cpuFile, 'utf8')) }
  }
  const withPlugin = setUpDsh(join(scratch, 'plugin'), {
    profile: 'headless',
    plugin: true,
    env,
    settings: {
      'agent-default-model': { provider: 'acp-agent', model: 'default' },
      'llm-acp': { servers: { agent: BENCH_AGENT } },
    },
  })
  const withDeepSeek = setUpDsh(join(scratch, 'deepseek'), {
    profile: 'headless',
    plugin: false,
    env,
    settings: { 'agent-default-model': { provider: 'deepseek-official', model: 'deepseek-v4-flash' } },
  })

  const { plugin, deepseek, idle } = await interleave(ROUNDS, {
    plugin: runTurn(withPlugin, CHUNKS),
    deepseek: runTurn(withDeepSeek, CHUNKS),
    idle: runTurn(withDeepSeek, 1),
  })
  await mock.close()
  const baseName = "dsh's DeepSeek provider"
  return [
    ratioLine('200,000 chunks through headless dsh, CPU', {
      ours: plugin.cpuMs,
      base: deepseek.cpuMs,
      baseName,
      unit: 'ms',
      limit: 0.25,
    }),
    ratioLine("The same, less the CPU of a one-chunk run on dsh's provider", {
      ours: plugin.cpuMs - idle.cpuMs,
      base: deepseek.cpuMs - idle.cpuMs,
      baseName,
      unit: 'ms',
    }),
  ]
}
