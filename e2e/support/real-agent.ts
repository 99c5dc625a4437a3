import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { MockModel, MockRequest } from '@dsh-llm-acp/testkit'
import launches from '../fixtures/agents/launch.json' with { type: 'json' }
import { binOf, installFixture } from './fixtures.ts'
import { until } from './until.ts'

export type AgentName = keyof typeof launches

/** The agents that the slower suites run. */
export const REAL_AGENTS: AgentName[] = ['claude', 'codex', 'gemini', 'qwen', 'opencode']

export interface RealAgent {
  /** Its entry under `servers`, as a user would write it: nothing in it makes the agent ask for permission. */
  server: { command: string; args: string[]; env: Record<string, string> }
  /** The model behind this agent alone. */
  mock: MockModel
  home: string
  /** The latest request for an answer. Side requests, as for a title, offer no tools. */
  lastRequest(): MockRequest | undefined
  /** Waits until its files hold these words. Agents save a session in batches, so an early kill loses its end. */
  saved(words: string): Promise<unknown>
}

/** Writes the agent's own configuration into a scratch home, aimed at the mock model and with telemetry off. */
export function setUpRealAgent(name: AgentName, home: string, mock: MockModel): RealAgent {
  const fixture = installFixture('agents')
  const { command, args, env, files } = JSON.parse(
    JSON.stringify(launches[name])
      .replaceAll('{{HOME}}', home)
      .replaceAll('{{PORT}}', `${mock.port}`)
      .replaceAll('{{ARCH}}', process.arch)
      .replaceAll('{{BIN}}', binOf(fixture, '')),
  )
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, file)), { recursive: true })
    writeFileSync(join(home, file), typeof content === 'string' ? content : JSON.stringify(content))
  }
  const lastRequest = () => mock.requests.findLast(({ tools }) => tools.length > 0)
  const saved = (words: string) =>
    until(`${name} to save "${words}"`, () => spawnSync('grep', ['-rqF', words, home]).status === 0)
  return { server: { command: binOf(fixture, command), args, env }, mock, home, lastRequest, saved }
}
