import { spawn as spawnProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { client, ndJsonStream } from '@agentclientprotocol/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { demoAgentCommand, readReceived, script, scriptedAgentCommand, scriptedSpawn } from '../index.ts'

/** The official SDK is the client, so whatever arrives has passed its schemas. */
async function connect({ stdin, stdout }, { optionId = 'allow', cwd = '/project' } = {}) {
  const updates = []
  const { agent } = client({ name: 'test' })
    .onNotification('session/update', ({ params }) => void updates.push(params.update))
    .onRequest('session/request_permission', () => ({ outcome: { outcome: 'selected', optionId } }))
    .onRequest('elicitation/create', () => ({ action: 'accept', content: { colour: 'red' } }))
    .connect(ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout)))
  await agent.request('initialize', { protocolVersion: 1, clientCapabilities: {} })
  const open = () => agent.request('session/new', { cwd, mcpServers: [] })
  const prompt = ({ sessionId }, text) =>
    agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] })
  const said = () => updates.flatMap((each) => (each.sessionUpdate === 'agent_message_chunk' ? each.content.text : []))
  return { agent, updates, open, prompt, said }
}

function start({ command, args }) {
  const child = spawnProcess(command, args)
  onTestFinished(() => void child.kill())
  return child
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'testkit-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

test('plays the script that a prompt carries, but not one that it quotes', async () => {
  const { open, prompt, updates, said } = await connect(scriptedSpawn()({ env: { KEY: 'value' } }))
  const steps = script(
    { think: 'Hm' },
    { plan: [{ content: 'Run it', status: 'pending' }] },
    { tool: { title: 'ls', kind: 'execute', ask: true, output: 'a.txt' } },
    { chunks: 2 },
    { echoEnv: 'KEY' },
    { elicit: { message: 'Which?', properties: { colour: { type: 'string' } } } },
    { usage: { used: 10, size: 100, output: 3 } },
    { stop: 'max_tokens' },
  )
  const response = await prompt(await open(), `${JSON.stringify(script({ crash: 1 }))}\n${steps}`)
  expect(response).toEqual({ stopReason: 'max_tokens', usage: { inputTokens: 10, outputTokens: 3, totalTokens: 13 } })
  expect(updates.map((each) => each.status ?? each.sessionUpdate)).toEqual([
    'agent_thought_chunk',
    'plan',
    'pending',
    'in_progress',
    'completed',
    ...Array(4).fill('agent_message_chunk'),
    'usage_update',
  ])
  expect(said()).toEqual(['0 ', '1 ', 'KEY=value', '{"action":"accept","content":{"colour":"red"}}'])
})

test('a refused call fails without running, beside one that needs no permission', async () => {
  const { open, prompt, updates } = await connect(scriptedSpawn()(), { optionId: 'reject' })
  const parallel = [
    { tool: { id: 'a', title: 'a', ask: true, during: [{ crash: 1 }] } },
    { tool: { id: 'b', title: 'b' } },
  ]
  await prompt(await open(), script({ parallel }))
  expect(updates.map((each) => `${each.toolCallId} ${each.status}`)).toEqual([
    'a pending',
    'b pending',
    'b in_progress',
    'b completed',
    'a failed',
  ])
})

test.each([
  ['cancelled', [{ say: 'a' }, { hang: true }, { say: 'b' }], ['a']],
  ['end_turn', [{ ignoreCancel: true }, { say: 'a' }, { sleep: 200 }, { say: 'b' }], ['a', 'b']],
])('a cancel can end as %s', async (stopReason, steps, texts) => {
  const { agent, open, prompt, said } = await connect(scriptedSpawn()())
  const session = await open()
  const response = prompt(session, script(...steps))
  await expect.poll(said).toContain('a')
  await agent.notify('session/cancel', { sessionId: session.sessionId })
  expect(await response).toEqual({ stopReason })
  expect(said()).toEqual(texts)
})

test('behaviour can be code, and a killed agent brings its session back on the first model', async () => {
  const spawn = scriptedSpawn({
    models: ['small', 'large'],
    restore: ['resume'],
    onPrompt: (turn) => turn.play({ say: `${turn.session.model}: ${turn.session.prompts}` }),
  })
  const first = await connect(spawn())
  const { sessionId } = await first.open()
  const select = (value) => first.agent.request('session/set_config_option', { sessionId, configId: 'model', value })
  await expect(select('other')).rejects.toMatchObject({ code: -32602 })
  await select('large')
  await first.prompt({ sessionId }, 'one')
  spawn.processes[0].kill()
  expect(await spawn.processes[0].exited).toEqual({ code: null, signal: 'SIGKILL' })

  const second = await connect(spawn())
  await second.agent.request('session/resume', { sessionId, cwd: '/project' })
  await second.prompt({ sessionId }, 'two')
  expect([...first.said(), ...second.said()]).toEqual(['large: one', 'small: one,two'])
  expect(spawn.calls('session/prompt')).toHaveLength(2)
})

test('asks for a sign-in until it has had one', async () => {
  const spawn = scriptedSpawn({ authMethods: [{ id: 'key', name: 'Key' }], authRequiredAt: 'session/new' })
  const { agent, open } = await connect(spawn())
  await expect(open()).rejects.toMatchObject({ code: -32000 })
  await agent.request('authenticate', { methodId: 'key' })
  await expect(open()).resolves.toHaveProperty('sessionId')
})

test('as a process it crashes after its output, records what it received, and loads sessions from disk', async () => {
  const stateDir = scratch()
  const command = scriptedAgentCommand({ stateDir, restore: ['load'] })
  const child = start(command)
  const exit = once(child, 'exit')
  const first = await connect(child)
  const session = await first.open()
  await expect(first.prompt(session, script({ say: 'Bye' }, { crash: 3 }))).rejects.toThrow()
  expect([first.said(), await exit]).toEqual([['Bye'], [3, null]])
  expect(readReceived(stateDir, 'session/prompt')).toMatchObject([{ pid: child.pid }])

  const second = await connect(start(command))
  await second.agent.request('session/load', { sessionId: session.sessionId, cwd: '/project', mcpServers: [] })
  expect(second.said()).toEqual(['A replayed answer.'])
})

test.each([
  ['allow', `printed \`${process.version}\``],
  ['reject', 'did not run'],
])('the demo agent reads the workspace and honours "%s"', async (optionId, outcome) => {
  const cwd = scratch()
  writeFileSync(join(cwd, 'README.md'), 'A real file')
  const { open, prompt, said, updates } = await connect(start(demoAgentCommand()), { optionId, cwd })
  await prompt(await open(), 'Hello')
  expect(JSON.stringify(updates)).toContain('A real file')
  expect(said().join('')).toContain('offline demo agent')
  expect(said().join('')).toContain(outcome)
})
