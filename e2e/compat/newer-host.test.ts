import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readReceived, script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { REPOSITORY } from '../support/index.ts'
import { PNG } from '../support/png.ts'
import { startNewerHost, watchTerminal } from './start-newer-host.ts'

const MAKE = { tool: { title: 'make', kind: 'execute', input: { command: 'make' }, ask: true } }
const ASKS = script(MAKE)

async function start(release, permission, beforePlugin) {
  const host = await startNewerHost(release, beforePlugin)
  onTestFinished(host.dispose)
  const stateDir = join(host.workspace, '.agent')
  await host.configure({ servers: { agent: scriptedAgentCommand({ stateDir }) } })
  const prompts = () => readReceived(stateDir, 'session/prompt').map(({ params }) => params.prompt)
  return { host, stateDir, prompts, chat: await host.createChat({ server: 'agent', permission }) }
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
  const prepareCall = () => ({ model: { context: { contextWindow: 128_000 } }, stream })
  host.ctx.llm.registerAdapter(['other'], { providerInfo: () => ({ name: 'Other' }), prepareCall })

  await chat.run(ASKS, { approve: true })
  expect(chat.agent.toolLists.at(-1)).toContain('acp_bash')
  chat.agent.selection = { provider: 'other', model: 'any' }
  expect((await chat.run('Hello')).end).toEqual({ kind: 'completed' })
  expect(chat.agent.toolLists.at(-1)).toEqual(['bash'])
})

test('a subagent of an auto conversation asks too', async () => {
  const { chat: parent, host } = await start('0.2.3', 'auto')
  const child = await host.createChat({ server: 'agent', permission: 'danger-full-access' })
  Object.assign(child.agent.session.header, { origin: 'subagent', parentSession: parent.agent.session.id })
  expect((await child.run(ASKS, { approve: true })).approvals).toHaveLength(1)
})

test('without `snapshotEvents` the log is fetched and followed, and without either the turn is refused', async () => {
  const { host, chat } = await start('0.2.3', 'auto')
  const { session } = chat.agent
  session.snapshotEvents = undefined
  expect((await chat.run(ASKS)).end.error.message).toMatch(/^ACP agents cannot run in .* log /)

  const observeSession = vi.fn(async () => ({ events: [...session.log], [Symbol.dispose]() {} }))
  host.ctx.provide('sessionQuery', { observeSession })
  expect((await chat.run(ASKS, { approve: true })).approvals).toHaveLength(1)
  session.append('permission/preset', { preset: 'danger-full-access' })
  expect(await chat.run(ASKS)).toMatchObject({ approvals: [], end: { kind: 'completed' } })
  expect(observeSession).toHaveBeenCalledOnce()
})

test('a model picked in the middle of a turn takes over at the next, although its capacity is unknown', async () => {
  const { host, chat } = await start('0.2.3', 'workspace-write')
  const next = scriptedAgentCommand({ steps: [{ say: 'The next agent.' }] })
  await host.configure({ servers: { agent: scriptedAgentCommand(), next } })
  const pickNext = () => Boolean((chat.agent.selection = { provider: 'acp-next', model: 'default' }))

  const turn = await chat.run(script(MAKE, { say: 'The first agent.' }), { approve: pickNext })
  expect(turn).toMatchObject({ text: 'The first agent.', end: { kind: 'completed' } })
  expect(await chat.run('Go on')).toMatchObject({ text: 'The next agent.', end: { kind: 'completed' } })
})

test("a message from a chat app is the user's own, and a call for an unknown purpose reaches no agent", async () => {
  const { host, chat, prompts } = await start('0.2.3', 'read-only')
  await chat.run('First')
  for (const source of ['im', 'user-question-reply']) await chat.agent.turn(`Sent as ${source}`, source)
  expect(prompts().slice(1)).toEqual([
    [{ type: 'text', text: 'Sent as im' }],
    [{ type: 'text', text: 'Sent as user-question-reply' }],
  ])

  const messages = [{ role: 'user', content: [{ type: 'text', text: 'Suggest a next step' }] }]
  const { reason } = await host.ctx.llm.complete({ ...chat.agent.selection, messages, purpose: 'suggestions' })
  expect(reason.failure).toEqual({ code: 'PURPOSE_UNSUPPORTED', message: expect.stringContaining('"suggestions"') })
  expect(prompts()).toHaveLength(3)
})

test('the adapter has the methods that dsh calls unguarded, and lends no key', async () => {
  const { host } = await start('0.2.3', 'read-only')
  const { adapter } = host.ctx.llm.routes.get('acp-agent')
  const image = { width: 640, height: 480, bytes: 1234 }
  expect(adapter.imageRequestTarget('acp-agent', 'default', image)).toEqual({ width: 640, height: 480, maxBytes: 1234 })
  expect(adapter.providerCredential('acp-agent')).toBeUndefined()
})

test('an agent has a watchdog, although the handle of its process has no pid', async () => {
  const { chat, stateDir } = await start('0.1.7', 'danger-full-access')
  await chat.run('Hello')
  const [{ pid }] = readReceived(stateDir, 'session/prompt')
  expect(execFileSync('ps', ['-ww', '-o', 'args=', '--ppid', `${process.pid}`], { encoding: 'utf8' })).toContain(
    `acp-watchdog ${pid} `,
  )
})

test("an image has the web server's own origin, and the oldest make room for it", async () => {
  const { host, chat } = await start('0.2.3', 'read-only')
  const folder = host.ctx.get('dshHomePath')('llm-acp', 'images')
  mkdirSync(folder, { recursive: true })
  const [oldest, newer] = [`${randomUUID()}.png`, `${randomUUID()}.png`]
  for (const [time, name] of [oldest, newer].entries()) {
    writeFileSync(join(folder, name), '', { mode: 0o600 })
    truncateSync(join(folder, name), 128 * 2 ** 20)
    utimesSync(join(folder, name), time, time)
  }
  const content = { type: 'image', mimeType: 'image/png', data: PNG }
  const { text } = await chat.run(script({ update: { sessionUpdate: 'agent_message_chunk', content } }))

  const { origin, pathname } = new URL(/\]\((.+)\)/.exec(text)[1])
  const name = basename(pathname)
  expect(origin).toBe(host.ctx.webServer.getOrigin())
  expect(readdirSync(folder).toSorted()).toEqual([name, newer].toSorted())
  expect(await host.callChannel('host.image', { name })).toBe(`data:image/png;base64,${PNG}`)
  expect(await host.callChannel('host.image', { name: `../images/${name}` })).toBeNull()
})

test('code mode, which the plugin cannot leave there, is explained', async () => {
  const { host, chat } = await start('0.2.3', 'read-only')
  const printed = watchTerminal()
  host.ctx.tools.register({ name: 'run_code' })
  await chat.run('Hello')
  expect(printed()).toContainEqual(expect.stringContaining('In code (PTC) mode'))
})

test('a part that cannot start says so in the terminal, and agents still answer', async () => {
  const printed = watchTerminal()
  const takeRoute = (ctx) => ctx.connection.fetch.register({ path: '/api/llm-acp' })
  const { chat } = await start('0.2.3', 'read-only', takeRoute)
  expect(printed()).toContainEqual(expect.stringMatching(/The settings page could not start in .*already registered/))
  expect((await chat.run(script({ say: 'Still here.' }))).text).toBe('Still here.')
})

// Newer dsh refuses a plugin whose peer range on any of its packages misses the running release.
test.each(['package.json', 'apps/dsh-llm-acp/package.json'])('%s asks for no package at install', (file) => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(REPOSITORY, file), 'utf8'))
  expect({ ...dependencies, ...peerDependencies }).toEqual({})
})
