import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readReceived, script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { REPOSITORY } from '../support/index.ts'
import { startNewerHost } from './start-newer-host.ts'

const ASKS = script({ tool: { title: 'make', kind: 'execute', input: { command: 'make' }, ask: true } })

async function start(release, permission) {
  const host = await startNewerHost(release)
  onTestFinished(host.dispose)
  await host.configure({ servers: { agent: scriptedAgentCommand() } })
  return { host, chat: await host.createChat({ server: 'agent', permission }) }
}

test.each([
  ['auto', 1],
  ['danger-full-access', 0],
])('under the preset %s, the user is asked %i times', async (permission, times) => {
  const { chat } = await start('0.1.7', permission)
  expect((await chat.run(ASKS, { approve: true })).approvals).toHaveLength(times)
})

test('dsh is told to generate no form, which would erase the secrets', async () => {
  const { host } = await start('0.1.7', 'read-only')
  expect(await host.describeSettings()).toContainEqual(expect.objectContaining({ ns: 'llm-acp', autoGenerate: false }))
})

test("where mirrors stand for a turn, another provider's model is never offered one", async () => {
  const { host, chat } = await start('0.2.3', 'read-only')
  const stream = () => [{ type: 'finish', reason: { kind: 'stop' } }]
  host.ctx.llm.registerAdapter(['other'], { providerInfo: () => ({ name: 'Other' }), prepareCall: () => ({ stream }) })

  await chat.run(ASKS, { approve: true })
  expect(chat.agent.toolLists.at(-1)).toContain('acp_bash')
  chat.agent.selection = { provider: 'other', model: 'any' }
  expect((await chat.run('Hello')).end).toEqual({ kind: 'completed' })
  expect(chat.agent.toolLists.at(-1)).toEqual(['bash'])
})

test.each([
  ['apply_patch', 0],
  ['my_own_tool', 1],
])('with the tool %s, and mirrors standing, the agent is offered %i MCP servers', async (name, count) => {
  const { host, chat } = await start('0.2.3', 'read-only')
  const stateDir = join(host.workspace, '.agent')
  await host.configure({ servers: { agent: scriptedAgentCommand({ stateDir }) } })
  host.ctx.tools.register({ name, description: 'A tool.', parameters: { type: 'object' } })
  await chat.run('Hello')
  expect(readReceived(stateDir, 'session/new').map(({ params }) => params.mcpServers.length)).toEqual([count])
})

test('a subagent of an auto conversation asks too', async () => {
  const { chat: parent, host } = await start('0.2.3', 'auto')
  const child = await host.createChat({ server: 'agent', permission: 'danger-full-access' })
  Object.assign(child.agent.session.header, { origin: 'subagent', parentSession: parent.agent.session.id })
  expect((await child.run(ASKS, { approve: true })).approvals).toHaveLength(1)
})

test('a conversation whose log cannot be read is refused, not run without its preset', async () => {
  const { chat } = await start('0.2.3', 'auto')
  const { session } = chat.agent
  const snapshotEvents = session.snapshotEvents.bind(session)
  session.snapshotEvents = undefined
  await chat.agent.turn(ASKS)
  expect(snapshotEvents().at(-1).data.reason.error.message).toMatch(/^ACP agents cannot run in this dsh: .* log /)
})

// Newer dsh refuses a plugin whose peer range on any of its packages misses the running release.
test.each(['package.json', 'apps/dsh-llm-acp/package.json'])('%s asks for no package at install', (file) => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(REPOSITORY, file), 'utf8'))
  expect({ ...dependencies, ...peerDependencies }).toEqual({})
})
