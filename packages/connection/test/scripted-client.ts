import { script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { onTestFinished } from 'vitest'
import { createAgentClient } from '../src/index.ts'

export const play = (...steps) => [{ type: 'text', text: script(...steps) }]

/** A client of the scripted agent, which checks all that it is sent against ACP's schema. */
export async function connectScripted(agent = {}, options = {}) {
  const spawn = scriptedSpawn(agent)
  const launch = { command: process.execPath }
  const client = createAgentClient({
    name: 'Agent',
    launch,
    spawn,
    ...options,
    timeouts: { quietMs: 0, ...options.timeouts },
  })
  onTestFinished(() => client.stop())
  return { spawn, client, connection: await client.connect() }
}
