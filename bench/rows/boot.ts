import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { processesWith } from '../../e2e/support/processes.ts'
import { BENCH_AGENT } from '../support/bench-agent.ts'
import { setUpDsh } from '../support/dsh.ts'
import { interleave } from '../support/rounds.ts'
import { ratioLine, type Row } from '../support/table.ts'

const ROUNDS = 15
/** Time for anything that the boot has set off to show. */
const SETTLE_MS = 500
const MS_PER_TICK = 10

interface Boot {
  timeMs: number
  cpuMs: number
  memoryMb: number
  children: number
}

export const boot: Row = async (scratch) => {
  const { ten, none, absent } = await interleave(ROUNDS, {
    ten: contestant(join(scratch, 'ten'), 10),
    none: contestant(join(scratch, 'none'), 0),
    absent: contestant(join(scratch, 'absent')),
  })
  const figures = [
    ['timeMs', 'time', 'ms'],
    ['cpuMs', 'CPU', 'ms'],
    ['memoryMb', 'memory', 'MiB'],
  ] as const
  return [
    ...figures.flatMap(([figure, name, unit]) => {
      const ours = { ours: ten[figure], unit, limit: 1.05 }
      return [
        ratioLine(`Boot of \`dsh web\` with 10 servers, ${name}`, {
          ...ours,
          base: none[figure],
          baseName: 'no server',
        }),
        ratioLine('The same', { ...ours, base: absent[figure], baseName: 'no plugin' }),
      ]
    }),
    {
      work: 'Processes started by that boot',
      ours: `${ten.children}`,
      comparedWith: `no plugin: ${absent.children}`,
      result: `${ten.children - absent.children} more`,
      target: { text: 'none', met: ten.children === absent.children },
    },
  ]
}

/** Without a count of servers, the plugin is not installed. */
function contestant(home: string, count?: number): () => Promise<Boot> {
  const servers = Object.fromEntries(Array.from({ length: count ?? 0 }, (_, index) => [`agent-${index}`, BENCH_AGENT]))
  const plugin = count !== undefined
  const start = setUpDsh(home, { profile: 'web', plugin, settings: plugin ? { 'llm-acp': { servers } } : {} })

  return async () => {
    const startedAt = performance.now()
    const dsh = start(['--no-open', '--port', '0'])
    const exited = once(dsh, 'exit')
    try {
      for await (const line of createInterface({ input: dsh.stdout })) {
        const url = /^dsh web: (http\S+)/.exec(line)?.[1]
        if (!url) continue
        const timeMs = performance.now() - startedAt
        await sleep(SETTLE_MS)
        const processes = processesWith(`HOME=${home}`)
        const boot = {
          timeMs,
          cpuMs: cpuMs(dsh.pid!),
          memoryMb: processes.reduce((sum, { pid }) => sum + residentMb(pid), 0),
          children: processes.length - 1,
        }
        assert.equal(await countRoutes(url), count ?? 0, 'the servers in the model picker')
        return boot
      }
      throw new Error('dsh exited before it served its page.')
    } finally {
      dsh.kill()
      await exited
    }
  }
}

function cpuMs(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ').slice(11)
  return (Number(user) + Number(system)) * MS_PER_TICK
}

function residentMb(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024
}

async function countRoutes(url: string): Promise<number> {
  const method = 'llm.providers'
  const response = await fetch(new URL(`/api/${method}`, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: 'bench', method, payload: {} }),
  })
  return new Set((await response.text()).match(/acp-agent-\d+/g)).size
}
