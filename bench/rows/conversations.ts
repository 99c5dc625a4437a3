import assert from 'node:assert/strict'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HeldConversation } from '@dsh-llm-acp/provider'
import { startMockModel } from '@dsh-llm-acp/testkit'
import { processesWith } from '../../e2e/support/processes.ts'
import { REAL_AGENTS, setUpRealAgent } from '../../e2e/support/real-agent.ts'
import type { Client, Launch } from '../clients/client.ts'
import { promptOf, startProvider } from '../clients/provider.ts'
import * as sdk from '../clients/sdk.ts'
import { timeFirstText } from '../support/measure.ts'
import { QUICK } from '../support/options.ts'
import { memoryMbOf } from '../support/proc.ts'
import { interleave } from '../support/rounds.ts'
import { ratioLine, type Line, type Row } from '../support/table.ts'

const AGENT_NAMES: Record<string, string> = { opencode: 'OpenCode' }
/** The user types for this long after the agent's session is open. */
const TYPING_MS = 1000
const IDLE_CONVERSATIONS = QUICK ? 6 : 30
/** Time for the processes of closed sessions to end. */
const SETTLE_MS = 2500

/** What a user waits after pressing Send, when the agent was not running as they began to type. */
export const firstText: Row = async (scratch) => {
  const mock = await startMockModel()
  const lines: Line[] = []
  for (const agent of QUICK ? REAL_AGENTS.slice(0, 1) : REAL_AGENTS) {
    const { server } = setUpRealAgent(agent, mkdtempSync(join(scratch, 'home-')), mock)
    const cwd = mkdtempSync(join(scratch, 'workspace-'))
    // Ours goes first, so that the agent's one-time set-up does not count against the bare client.
    const { ours, bare } = await interleave(1, { ours: () => typedAhead(server, cwd), bare: () => atSend(server, cwd) })
    const name = AGENT_NAMES[agent] ?? agent[0]!.toUpperCase() + agent.slice(1)
    const common = { base: bare.ms, baseName: 'a bare SDK client started at Send', unit: 'ms', limit: 0.2 }
    lines.push(
      ratioLine(`First message on ${name}, Send to first text`, { ...common, ours: ours.ms }),
      ratioLine('The same, after an idle stop', { ...common, ours: ours.restoredMs }),
    )
  }
  await mock.close()
  return lines
}

async function typedAhead(launch: Launch, cwd: string): Promise<{ ms: number; restoredMs: number }> {
  const provider = startProvider(launch, cwd)
  const conversation = provider.conversation({ server: 'agent', cwd })
  const typeAndSend = async (): Promise<number> => {
    await conversation.warm()
    await sleep(TYPING_MS)
    return (await timeFirstText(promptOf(conversation))).ms
  }
  try {
    const ms = await typeAndSend()
    await provider.server('agent')!.restart()
    assert.equal((await conversation.status()).isOpen, false, 'whether the session outlived the stop')
    return { ms, restoredMs: await typeAndSend() }
  } finally {
    await provider.close()
  }
}

async function atSend(launch: Launch, cwd: string): Promise<{ ms: number; restoredMs: number }> {
  let client: Client | undefined
  const { ms } = await timeFirstText(async (text, onText) => {
    client = await sdk.connect(launch, cwd)
    await client.prompt(text, onText)
  }).finally(() => client?.close())
  return { ms, restoredMs: ms }
}

export const idle: Row = async (scratch) => {
  const mock = await startMockModel()
  const { server, home } = setUpRealAgent('claude', mkdtempSync(join(scratch, 'home-')), mock)
  const cwd = mkdtempSync(join(scratch, 'workspace-'))
  const provider = startProvider(server, cwd)
  const held: HeldConversation[] = []
  const memoryWith = async (count: number): Promise<number> => {
    while (held.length < count) {
      held.push(provider.conversation({ server: 'agent', cwd }))
      await timeFirstText(promptOf(held.at(-1)!))
    }
    await sleep(SETTLE_MS)
    return memoryMbOf(processesWith(`HOME=${home}`), 'Pss')
  }
  try {
    const [base, ours] = [await memoryWith(1), await memoryWith(IDLE_CONVERSATIONS)]
    // The first has been closed to make room, and must still be answered.
    await timeFirstText(promptOf(held[0]!))
    const work = `${IDLE_CONVERSATIONS} idle conversations on Claude, the agent's memory (PSS)`
    return [ratioLine(work, { ours, base, baseName: 'one', unit: 'MiB', limit: 2 })]
  } finally {
    await Promise.all([provider.close(), mock.close()])
  }
}
