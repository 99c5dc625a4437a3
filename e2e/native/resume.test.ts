import { globSync, mkdtempSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { TEN_AGENTS } from '../agents/traits.ts'
import { useSite } from '../page/support/site.ts'
import { installFixture, type AgentName, type RealAgent } from '../support/index.ts'
import { callFor } from './bar.ts'
import { openTerminal } from './open-terminal.ts'

const site = useSite()
const ENTER = '\r'
const CTRL_C = '\x03'
const pasted = (text: string): string => `\x1b[200~${text}\x1b[201~`

/** What an agent asks in a folder that is new to its terminal. Enter says yes. */
const TRUST_QUESTIONS: Partial<Record<AgentName, string>> = {
  copilot: 'Do you trust the files in this folder?',
  kimi: 'Trust this folder?',
  droid: 'Trust this folder?',
}

/** `claude` and `codex` are the programs that their adapters bring along, which put neither on `PATH`. */
function pathWithAgents(): string {
  const modules = join(installFixture('agents'), 'node_modules')
  const [claude] = globSync(join(modules, '.pnpm/@anthropic-ai+claude-agent-sdk-linux-*/node_modules/*/*/claude'))
  const folders = [join(modules, '.bin'), join(modules, '.pnpm/node_modules/.bin'), dirname(claude!)]
  return [...folders, process.env.PATH].join(delimiter)
}

/** Takes away the screens of a first run, which come before the session. */
function skipFirstRun(name: AgentName, { home, server }: RealAgent, cwd: string): void {
  if (name === 'claude') {
    // They need its vendor's servers.
    const state = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [server.env.ANTHROPIC_API_KEY] },
      projects: { [cwd]: { hasTrustDialogAccepted: true } },
    }
    writeFileSync(join(home, '.claude.json'), JSON.stringify(state))
  }
}

test.each(TEN_AGENTS)('a conversation goes on in the terminal of %s, and then in dsh again', async (name) => {
  const agent = await site.dsh.realAgent(name)
  const { server, mock, lastRequest } = agent
  const cwd = mkdtempSync(join(site.dsh.root, "it's a project-"))
  const seen = (): string => JSON.stringify(lastRequest()!.history)
  mock.alias('Remember ZEBRA', '[[say Striped.]]')
  mock.alias('Remember OKAPI', '[[say Shy.]]')
  mock.alias('Remember TAPIR', '[[say Stout.]]')
  skipFirstRun(name, agent, cwd)
  await site.configure({ [name]: server })
  const chat = await site.web.createChat({ cwd, server: name, permission: 'workspace-write' })
  const call = callFor(site.web, chat, name)
  await chat.run('Remember ZEBRA')
  const { resumeCommand, tokens } = await call('showConversation')
  await call('handOver')

  // The line leaves out the keys and addresses, which a user sets in the terminal.
  const terminal = openTerminal(resumeCommand, { ...server.env, PATH: pathWithAgents() })
  const shows = (text: string) => () => terminal.screen().includes(text)
  async function send(message: string, answer: string): Promise<void> {
    await terminal.press(pasted(`${message} `), `"${message}" to be typed`, shows(message))
    await terminal.press(ENTER, `the answer "${answer}"`, shows(answer))
  }
  const question = TRUST_QUESTIONS[name]
  if (question) {
    await terminal.until('the question of trust', shows(question))
    await terminal.press(ENTER, 'the question to go', () => !shows(question)())
  }
  await terminal.until('the earlier answer', shows('Striped.'))
  await send('Remember OKAPI', 'Shy.')
  expect(seen()).toMatch(/Remember ZEBRA.*Striped\..*Remember OKAPI/)
  // An answer shows before its turn is saved, and quitting may cut that turn. A second one proves that it has ended.
  await send('Remember TAPIR', 'Stout.')
  expect(terminal.screen(), "the sandbox's stand-in files").not.toMatch(/Failed to start|config issue/)
  // Only the terminal ends, as for a user: a daemon that it leaves may still hold the session.
  await terminal.press(CTRL_C, 'the agent to quit', terminal.hasExited)

  expect((await chat.run('[[say Back.]]')).text).toBe('Back.')
  expect(seen()).toMatch(/Remember ZEBRA.*Striped\..*Remember OKAPI.*Shy\./)
  expect(seen().match(/Remember ZEBRA/g)).toHaveLength(1)
  const after = await call('showConversation')
  expect(after.resumeCommand, 'the same session').toBe(resumeCommand)
  expect(after.tokens?.output, 'only the two turns in dsh').toBe(tokens && 2 * tokens.output)
})
