// Runs many conversations on real agent processes that are killed at random. Exits with 1 on any fault.
import { spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createFileStore, createProvider } from '@dsh-llm-acp/provider'
import { scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { audit } from './audit.ts'
import { converse, type TurnRecord } from './converse.ts'

const CONVERSATIONS = 50
const TURNS = 2000
const TURNS_PER_KILL = 50
const HEAP_SAMPLES = 8
/** From the second sample on. It has to hold the conversations' messages, and the traffic logs as they fill. */
const MAX_HEAP_GROWTH_MIB = 5
/** One server for each way of bringing a session back. */
const RESTORE = { resume: ['resume'], load: ['load'], rebuild: [] } satisfies Record<string, ('resume' | 'load')[]>

const root = mkdtempSync(join(tmpdir(), 'acp-soak-'))
const runsFolder = join(root, 'runs')
mkdirSync(runsFolder)
const ids = Object.keys(RESTORE)
const servers = Object.fromEntries(
  Object.entries(RESTORE).map(([id, restore]) => [
    id,
    { ...scriptedAgentCommand({ restore, stateDir: join(root, id) }), sandbox: 'off' as const },
  ]),
)
const provider = createProvider({ settings: { servers }, store: createFileStore(join(root, 'state')) })
const turns: TurnRecord[] = []
const heapMiB: number[] = []
const killings: Promise<void>[] = []
let kills = 0

function findProcesses(...filters: string[]): string[] {
  const { stdout, error } = spawnSync('pgrep', filters, { encoding: 'utf8' })
  if (error) throw error
  return stdout.split('\n').filter(Boolean)
}

/** The delay lets a kill fall in any phase: a start, a restore, a prompt, or between turns. */
async function killAnAgent(): Promise<void> {
  await sleep(randomInt(500))
  const [pid] = findProcesses('-P', String(process.pid), '-f', join(root, ids[randomInt(ids.length)]!))
  if (pid && process.kill(Number(pid), 'SIGKILL')) kills++
}

async function hold(conversation: number): Promise<void> {
  const server = ids[conversation % ids.length]!
  for await (const turn of converse({ provider, server, conversation, turns: TURNS / CONVERSATIONS, runsFolder })) {
    turns.push(turn)
    if (randomInt(TURNS_PER_KILL) === 0) killings.push(killAnAgent())
    if (turns.length % (TURNS / HEAP_SAMPLES) !== 0) continue
    globalThis.gc!()
    heapMiB.push(process.memoryUsage().heapUsed / 2 ** 20)
  }
}

const start = performance.now()
await Promise.all(Array.from({ length: CONVERSATIONS }, (_, conversation) => hold(conversation)))
await Promise.all(killings)
await provider.close()
const seconds = (performance.now() - start) / 1000
// Ended processes need a moment to be reaped.
await sleep(500)

const stateDirs = ids.map((id) => join(root, id))
const faults = {
  ...audit(turns, runsFolder, stateDirs),
  'Processes left': [...new Set([...findProcesses('-P', String(process.pid)), ...findProcesses('-f', root)])],
}
const growth = Math.max(...heapMiB.slice(1)) - heapMiB[1]!
console.log(`${turns.length} turns in ${CONVERSATIONS} conversations, ${kills} agents killed, ${seconds.toFixed(0)} s`)
for (const [ending, { length }] of Map.groupBy(turns, (turn) => turn.ending)) console.log(`  ${ending}: ${length}`)
for (const [name, found] of Object.entries(faults)) console.log(`${name}: ${found.length}`, ...found.slice(0, 5))
console.log(`Heap, MiB: ${heapMiB.map((size) => size.toFixed(1)).join(' ')} (growth ${growth.toFixed(1)})`)

if (kills === 0 || growth > MAX_HEAP_GROWTH_MIB || Object.values(faults).some((found) => found.length > 0)) {
  console.error(`The soak failed. The agents' records are in ${root}.`)
  process.exit(1)
}
rmSync(root, { recursive: true })
