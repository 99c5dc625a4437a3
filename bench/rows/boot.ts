import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { processesWith } from '../../e2e/support/processes.ts'
import { setUpDsh, withWeb } from '../support/dsh.ts'
import { cpuMsOf, memoryMbOf } from '../support/proc.ts'
import { interleave } from '../support/rounds.ts'
import { ratioLine, type Row } from '../support/table.ts'

const ROUNDS = 21
/** Time for anything that the boot has set off to show. */
const SETTLE_MS = 300

type Boot = Record<'timeMs' | 'cpuMs' | 'memoryMb' | 'children', number>

export const boot: Row = async (scratch) => {
  const { ours, base } = await interleave(ROUNDS, {
    ours: contestant(join(scratch, 'ours'), 10),
    base: contestant(join(scratch, 'base'), 0),
  })
  const compare = (work: string, figure: keyof Boot, unit: string, limit: number) =>
    ratioLine(work, { ours: ours[figure], base: base[figure], baseName: 'no plugin', unit, limit })
  assert.equal(ours.children, base.children, 'the processes that the boot started')
  return [
    compare('Boot of `dsh web` with 10 servers, time', 'timeMs', 'ms', 1.02),
    compare('The same, CPU', 'cpuMs', 'ms', 1.02),
    compare('The same, memory', 'memoryMb', 'MiB', 1.05),
  ]
}

function contestant(home: string, servers: number): () => Promise<Boot> {
  const dsh = setUpDsh(home, { profile: 'web', servers })
  return () => {
    const startedAt = performance.now()
    return withWeb(dsh, async ({ pid, call }) => {
      const timeMs = performance.now() - startedAt
      await sleep(SETTLE_MS)
      const cpuMs = cpuMsOf(pid)
      const processes = processesWith(`HOME=${home}`)
      const figures = { timeMs, cpuMs, memoryMb: memoryMbOf(processes, 'Rss'), children: processes.length - 1 }
      const routes = new Set(JSON.stringify(await call('llm.providers')).match(/acp-agent-\d+/g))
      assert.equal(routes.size, servers, 'the servers in the model picker')
      return figures
    })
  }
}
