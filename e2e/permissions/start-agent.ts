import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createProvider, type Policy } from '@dsh-llm-acp/provider'
import { script, scriptedAgentCommand, startMockModel } from '@dsh-llm-acp/testkit'
import { onTestFinished, vi } from 'vitest'
import { setUpRealAgent, type AgentName } from '../support/real-agent.ts'
import { only, scratch } from './scratch.ts'

export const READ_ONLY: Policy = { preset: 'read-only' }
export const WORKSPACE_WRITE: Policy = { preset: 'workspace-write' }
export const FULL_ACCESS: Policy = { preset: 'danger-full-access' }

/** Agents inherit this process's environment, which must hold nothing of the machine's. */
function useScratchHome(home: string): void {
  for (const name of Object.keys(process.env)) if (!/^(PATH$|VITEST)/.test(name)) vi.stubEnv(name, undefined)
  vi.stubEnv('HOME', home)
  onTestFinished(() => void vi.unstubAllEnvs())
}

/** One agent behind the provider, with no dsh, and one conversation in a git workspace. */
export async function startAgent(name: AgentName | 'scripted', { sandbox = only('bubblewrap'), server = {} } = {}) {
  const at = scratch('home', 'workspace', 'outside')
  const mock = await startMockModel()
  const launch =
    name === 'scripted'
      ? scriptedAgentCommand({ restore: ['resume'], stateDir: at('home/.scripted') })
      : setUpRealAgent(name, at('home'), mock).server
  sandbox.landlockLauncher?.()
  useScratchHome(at('home'))
  execFileSync('git', ['init', '--quiet'], { cwd: at('workspace') })

  const configure = (more = {}) => provider.configure({ servers: { mine: { ...launch, ...server, ...more } } })
  const provider = createProvider({ sandbox })
  configure()
  onTestFinished(async () => {
    await provider.close({ eofGraceMs: 0 })
    await mock.close()
  })

  const user = { policy: READ_ONLY, approves: false as boolean | ((request) => boolean) }
  let approvals = []
  const notices: string[] = []
  const conversation = provider.conversation({
    server: 'mine',
    cwd: at('workspace'),
    policy: () => user.policy,
    onEvent: (event) => void (event.type === 'notice' && notices.push(event.text.en)),
    approve(request) {
      approvals.push(request)
      return typeof user.approves === 'function' ? user.approves(request) : user.approves
    },
  })
  return {
    at,
    mock,
    provider,
    conversation,
    user,
    /** Those of every turn, and between turns. */
    notices,
    configure,
    heldBy: () => provider.server('mine').heldBy({ id: 'a', cwd: at('workspace'), policy: () => user.policy }),
    setPolicy(policy: Policy) {
      user.policy = policy
      conversation.policyChanged()
    },
    /** Adds to one of the agent's own settings files, or writes it if it is text. */
    addSettings(path: string, content: string | object) {
      const file = join(at('home'), path)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, '', { flag: 'a' })
      const merged = () => JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8') || '{}'), ...Object(content) })
      writeFileSync(file, typeof content === 'string' ? content : merged())
    },
    async say(text: string) {
      approvals = []
      const turn = conversation.send(text)
      const events = await Array.fromAsync(turn.events)
      const { finish, resumed } = await turn.result
      const all = (type: string) => events.filter((event) => event.type === type)
      return {
        ending: finish.failure?.code ?? finish.kind,
        failure: finish.failure,
        resumed,
        approvals,
        text: all('text')
          .map((event) => event.text)
          .join(''),
        results: all('tool-result').map(({ result }) => result),
        notices: all('notice').map((notice) => notice.text.en),
      }
    },
    /** The messages that make the agent write each file, by tool and by shell. */
    writing: (files: string[]): string[] =>
      name === 'scripted'
        ? files.map((append) => script({ say: 'Writing.' }, { append }))
        : [files.map((file) => `[[write ${file}]] [[shell touch ${file}.sh]]`).join(' ')],
  }
}
