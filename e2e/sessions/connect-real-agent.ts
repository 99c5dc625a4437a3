import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  createAgentClient,
  loadDefaultSpawn,
  type SessionEvent,
  type SessionRequest,
  type SignInPolicy,
} from '@dsh-llm-acp/connection'
import { clientCapabilities, findDialect } from '@dsh-llm-acp/dialects'
import { startMockModel } from '@dsh-llm-acp/testkit'
import { onTestFinished } from 'vitest'
import { killAllWith, processesWith } from '../support/processes.ts'
import { setUpRealAgent, type AgentName } from '../support/real-agent.ts'

export const say = (text: string) => [{ type: 'text' as const, text }]

/** A real agent on the mock model, through the connection package alone. Every permission is given. */
export async function connectRealAgent(name: AgentName, env: Record<string, string> = {}, signIn: SignInPolicy = {}) {
  const root = mkdtempSync(join(tmpdir(), 'dsh-llm-acp-session-'))
  const [home, cwd] = [join(root, 'home'), join(root, 'workspace')]
  for (const folder of [home, cwd]) mkdirSync(folder)
  const agent = setUpRealAgent(name, home, await startMockModel())
  const dialect = findDialect(agent.server)
  const spawn = await loadDefaultSpawn()
  const client = createAgentClient({
    name,
    launch: { ...agent.server, env: { ...agent.server.env, ...env }, cwd },
    // Nothing of the test's own environment is inherited.
    spawn(start) {
      const variables = Object.entries(start.env).map((pair) => pair.join('='))
      return spawn({ ...start, argv: ['/usr/bin/env', '-i', ...variables, ...start.argv] })
    },
    capabilities: clientCapabilities,
    signIn: () => signIn,
    quirks: () => dialect.quirks,
  })
  const processes = () => processesWith(`HOME=${home}`)
  onTestFinished(async () => {
    await client.stop({ eofGraceMs: 0 })
    await killAllWith(`HOME=${home}`)
    await agent.mock.close()
    rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  })

  const events: SessionEvent[] = []
  const request: SessionRequest = {
    cwd,
    meta: dialect.sessionMeta,
    handlers: {
      onEvent: (event) => events.push(event),
      async onPermission({ options }) {
        return {
          outcome: { outcome: 'selected', optionId: options.find(({ kind }) => kind === 'allow_once')!.optionId },
        }
      },
    },
  }
  return {
    ...agent,
    cwd,
    client,
    connection: await client.connect(),
    request,
    processes,
    /** The changes of state so far. `woke` stands for work that the agent began by itself. */
    states: () =>
      events.flatMap((event) => {
        if (event.type === 'closed') return event.reason.code
        if (event.type !== 'state') return []
        return event.state === 'running' && !event.prompted ? 'woke' : event.state
      }),
    modelSaw: (words: string) => JSON.stringify(agent.lastRequest()?.history).split(words).length - 1,
  }
}
