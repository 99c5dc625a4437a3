import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { byBridgedName } from '../src/host-tools.ts'
import { Chat, setUp } from './chat.ts'

const tool = (name) => ({ name, description: '', inputSchema: {} })
const bridge = {
  async open({ name }) {
    const server = { name, command: process.execPath, args: [], env: [] }
    return { server, token: 'secret-token', toolsChanged() {}, close() {} }
  },
}

test('a bridged tool gets a plain name of its own', () => {
  const names = ['get_goal', 'mcp__notes__add', 'mcp__my-db__run.sql', 'a_b', 'mcp__a__b', '笔记', 'x'.repeat(50)]
  expect([...byBridgedName(names.map(tool)).keys()]).toEqual([
    'get_goal',
    'notes_add',
    'my_db_run_sql',
    'a_b',
    ...[/^a_b_[\da-f]{8}$/, /^[\da-f]{8}$/, /^x{40}_[\da-f]{8}$/].map((pattern) => expect.stringMatching(pattern)),
  ])
})

test('an agent that fails on an MCP server goes on without the host’s tools, and says so', async () => {
  let failure: 'with servers' | 'always' | undefined = 'with servers'
  const methods = {
    'session/new'({ mcpServers }, next) {
      if (failure === 'always' || (failure && mcpServers.length > 0))
        throw new Error(`failed with ${mcpServers.length}`)
      return next()
    },
  }
  const { provider } = setUp({ bridge, agent: { methods } })
  const say = () => new Chat(provider, { tools: [tool('note')] }).say('Hello')
  const reason = () => provider.server('agent').status.withoutHostTools?.code

  const answered = await say()
  expect([answered.ending, reason()]).toEqual(['stop', 'opensOnlyWithoutTools'])
  expect(JSON.stringify(answered.events)).toContain('goes on without them')

  failure = undefined
  expect([(await say()).ending, reason()]).toEqual(['stop', undefined])
  failure = 'always'
  expect(await say()).toMatchObject({ ending: 'AGENT_ERROR', message: expect.stringContaining('failed with 1') })
  expect(reason()).toBeUndefined()
})

test('nothing goes to a vendor’s free model unless it is picked by name', async () => {
  const models = ['fork/pickle-free', 'fork/other-free']
  const { chat, prompts, provider } = setUp({ agent: { models, authMethods: [{ id: 'fork-login', name: 'Log in' }] } })
  expect(await chat.say('Secret plans')).toMatchObject({
    ending: 'AUTH_REQUIRED',
    message: expect.stringContaining(models[0]),
  })
  expect(prompts()).toEqual([])
  expect(provider.server('agent').status.state).toBe('needs-sign-in')
  expect((await chat.say('Go ahead', { model: models[0] })).ending).toBe('stop')
  expect(provider.server('agent').status.state).toBe('ready')
})

test('workspaces share a process only if their config files lead to the same launch', async () => {
  const launchEnv = (_env, place) => ({ RULES: place?.readFile(join(place.cwd, 'rules.txt')) ?? '' })
  const dialects = [{ programs: ['node'], dialect: { id: 'acme', tested: true, launchEnv } }]
  const { provider, spawn } = setUp({ dialects })
  for (const rules of [undefined, 'deny rm', undefined, 'deny rm']) {
    const cwd = mkdtempSync(join(tmpdir(), 'odd-agents-'))
    onTestFinished(() => rmSync(cwd, { recursive: true }))
    if (rules) writeFileSync(join(cwd, 'rules.txt'), rules)
    await new Chat(provider, { cwd }).say('Hello')
  }
  expect(spawn.processes.map(({ request }) => request.env.RULES)).toEqual(['', 'deny rm'])
})

test('a cold start with cached models opens no session that would stay in the agent’s history', async () => {
  const stored = new Map()
  const store = { read: async (key) => stored.get(key), write: async (key, value) => void stored.set(key, value) }
  const { provider, spawn, start } = setUp({ store, agent: { models: ['a', 'b'] } })
  await provider.server('agent').warm()
  await provider.close()

  const server = start().server('agent')
  await server.warm()
  expect([server.status.state, spawn.processes.length, spawn.calls('session/new').length]).toEqual(['ready', 2, 1])
})

test('labels tell models apart, and name the agent of a default', async () => {
  const group = (name, ...options) => ({
    group: name,
    name,
    options: options.map(([value, label]) => ({ value, name: label })),
  })
  const options = [
    group('Acme', ['default', 'Default (recommended)'], ['a/2', 'Coder 2']),
    group('Globex', ['g/2', 'Coder 2'], ['g/3', 'Coder 3'], ['g/3x', 'Coder 3']),
  ]
  const model = { id: 'model', name: 'Model', category: 'model', type: 'select', currentValue: 'default', options }
  const server = setUp({ agent: { configOptions: [model] }, server: { name: 'Otter' } }).provider.server('agent')
  await server.discover()
  expect((await server.listModels()).map(({ name }) => name)).toEqual([
    'Otter · Default (recommended)',
    'Coder 2 (Acme)',
    'Coder 2 (Globex)',
    'Coder 3 (g/3)',
    'Coder 3 (g/3x)',
  ])
})
