import { setTimeout as sleep } from 'node:timers/promises'
import { RpcError, script } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { Chat, setUp, until } from './chat.ts'

const alive = (spawn) => spawn.processes.map((each) => each.alive)
const choices = { models: ['a', 'b', 'c'], efforts: ['low', 'high'] }

describe('a probe', () => {
  test('learns what the agent says just after opening the session', async () => {
    function open(_params, next, client) {
      const { sessionId } = next()
      const update = { sessionUpdate: 'usage_update', used: 0, size: 9000 }
      setTimeout(() => client.notify('session/update', { sessionId, update }), 20)
      return { sessionId }
    }
    const commands = [{ name: 'review', description: 'Reviews' }]
    const server = setUp({ agent: { commands, methods: { 'session/new': open } } }).provider.server('agent')
    await server.discover()
    expect(await server.offerings()).toMatchObject({ commands, contextWindow: 9000 })
  })

  test("visits a known agent's models for their efforts, and goes back to the first although one is refused", async () => {
    const select = ({ value }, next) => (value === 'b' ? Promise.reject(new RpcError(-32602, 'No access')) : next())
    const { provider, spawn } = setUp({
      agent: { ...choices, name: 'codex-acp', methods: { 'session/set_config_option': select } },
    })
    await provider.server('agent').discover()
    expect(spawn.calls('session/set_config_option').map(({ value }) => value)).toEqual(['b', 'c', 'a'])
    expect((await provider.server('agent').offerings()).efforts.map(({ model }) => model)).toEqual(['a', 'c'])
  })

  test('that finds an agent unable to open a session shows it as failed, and is not repeated', async () => {
    let isBroken = true
    const open = (_params, next) => (isBroken ? Promise.reject(new RpcError(-32603, 'Bad config')) : next())
    const { provider, spawn, chat } = setUp({ agent: { methods: { 'session/new': open } } })
    const server = provider.server('agent')
    await server.listModels()
    await until(() => expect(alive(spawn)).toEqual([false]))
    await server.listModels()
    expect(server.status).toMatchObject({ state: 'failed', error: { message: expect.stringContaining('Bad config') } })
    isBroken = false
    await chat.say('go')
    expect([server.status.state, server.status.error]).toEqual(['ready', undefined])
    expect(spawn.calls('session/new')).toHaveLength(2)
  })

  test('leaves the process running if its model was picked meanwhile', async () => {
    const gate = Promise.withResolvers<void>()
    const { provider, spawn } = setUp({
      agent: { methods: { 'session/new': (_params, next) => gate.promise.then(next) } },
    })
    const server = provider.server('agent')
    await server.listModels()
    await until(() => expect(spawn.calls('session/new')).toHaveLength(1))
    await server.warm()
    gate.resolve()
    await until(() => expect(spawn.calls('session/close')).toHaveLength(1))
    await sleep(50)
    expect(alive(spawn)).toEqual([true])
  })

  test.each([
    ['its server is removed', (provider) => provider.configure({})],
    ['the provider closes', (provider) => provider.close()],
  ])('starts no process if %s first', async (_, end) => {
    const { provider, spawn } = setUp()
    const refused = expect(provider.server('agent').discover()).rejects.toMatchObject({ code: 'SERVER_CHANGED' })
    await end(provider)
    await refused
    expect(spawn.processes).toEqual([])
  })
})

describe('the catalogue', () => {
  test('is refreshed by real use, and belongs to one command line', async () => {
    const agent = { models: ['a'] }
    const { provider, chat, withServer } = setUp({ agent })
    const models = async () => (await provider.server('agent').offerings())?.models.map(({ id }) => id)
    await provider.server('agent').discover()
    agent.models = ['a', 'new']
    await chat.say('go')
    provider.configure(withServer({ env: { LEVEL: 2 } }))
    expect(await models()).toEqual(['a', 'new'])
    provider.configure(withServer({ args: ['--other'] }))
    expect(await models()).toBeUndefined()
  })

  test.each([
    ['damaged', { ...createMemoryStore(), read: async () => ({ version: 1, models: 5 }) }],
    ['out of reach', { read: () => Promise.reject(new Error('EIO')), write: () => Promise.reject(new Error('EIO')) }],
  ])('is learnt again if its cache is %s', async (_, store) => {
    const server = setUp({ agent: choices, store }).provider.server('agent')
    await until(async () => expect(await server.listModels()).toHaveLength(3))
  })
})

describe('an effort', () => {
  test("is skipped if the model lacks it, and with none chosen the agent's own comes back", async () => {
    const { chat, spawn } = setUp({ agent: choices })
    for (const effort of ['max', 'high', 'high', undefined, undefined]) await chat.say('go', { effort })
    expect(spawn.calls('session/set_config_option').map(({ value }) => value)).toEqual(['high', 'low'])
  })

  test('that the agent offers but refuses fails the turn unsent', async () => {
    const refuse = () => Promise.reject(new RpcError(-32602, 'Not on this plan'))
    const { chat, prompts } = setUp({ agent: { ...choices, methods: { 'session/set_config_option': refuse } } })
    expect(await chat.say('go', { effort: 'high' })).toMatchObject({
      ending: 'SELECTION_REFUSED',
      message: expect.stringContaining('Not on this plan'),
    })
    expect(prompts()).toEqual([])
  })
})

test('a model that the agent accepts but does not switch to never answers', async () => {
  const stay = (params) => ({
    configOptions: [{ id: params.configId, category: 'model', currentValue: 'a', options: [{ value: 'a' }] }],
  })
  const { chat, prompts } = setUp({ agent: { ...choices, methods: { 'session/set_config_option': stay } } })
  expect((await chat.say('go', { model: 'b' })).ending).toBe('MODEL_REFUSED')
  expect(prompts()).toEqual([])
})

describe('when idle', () => {
  test('a session closes while a silent turn keeps the process, which stops after it', async () => {
    const { provider, chat, spawn } = setUp({ settings: { idleTimeoutMs: 20 } })
    const other = new Chat(provider)
    const silent = other.start(script({ hang: true }))
    await chat.say('go')
    await until(() => expect(spawn.calls('session/close')).toHaveLength(1))
    await sleep(100)
    expect(alive(spawn)).toEqual([true])
    silent.cancel()
    expect((await other.finish(silent)).ending).toBe('ABORTED')
    await until(() => expect([alive(spawn), provider.server('agent').status.state]).toEqual([[false], 'stopped']))
  })

  test('a session that never finishes closing is not restored meanwhile, and does not hold up a cancel', async () => {
    const { provider, chat, spawn } = setUp({
      agent: { restore: ['resume'], neverAnswers: ['session/close'] },
      settings: { idleTimeoutMs: 20 },
    })
    new Chat(provider).start(script({ hang: true }))
    await chat.say('go')
    await until(() => expect(spawn.calls('session/close')).toHaveLength(1))
    const turn = chat.start('again')
    await sleep(50)
    turn.cancel()
    expect((await chat.finish(turn)).ending).toBe('ABORTED')
    expect(spawn.calls('session/resume')).toEqual([])
  })
})

test("each turn's output tokens are reported as they are, never as a difference", async () => {
  const { chat } = setUp()
  const outputOf = async (output) =>
    (await chat.say(script({ say: 'ok' }, { usage: { used: 1, size: 9, output } }))).usage.outputTokens
  expect([await outputOf(20), await outputOf(17)]).toEqual([20, 17])
})

test('a bridge that cannot listen fails the turn with its own code', async () => {
  const error = Object.assign(new Error('No loopback.'), { code: 'BRIDGE_LISTEN_FAILED' })
  const { provider } = setUp({ bridge: { open: () => Promise.reject(error) } })
  const chat = new Chat(provider, { tools: [{ name: 'notes', inputSchema: { type: 'object' } }] })
  expect(await chat.say('go')).toMatchObject({ ending: error.code, message: 'Nothing was sent to agent. No loopback.' })
})

test('a crash loop backs off, each turn says why it failed, and a restart ends the wait', async () => {
  const { provider, chat, spawn } = setUp()
  const server = provider.server('agent')
  const waits = () => server.traffic().filter(({ text }) => text.includes('crashes in a row'))
  while (waits().length === 0) {
    expect(await chat.say(script({ stderr: 'out of memory\n' }, { crash: 7 }))).toMatchObject({
      ending: 'AGENT_EXITED',
      message: expect.stringMatching(/^agent exited with code 7.*out of memory/s),
    })
  }
  expect(spawn.processes.length).toBeGreaterThan(2)
  expect(server.status).toMatchObject({ state: 'failed', error: { code: 'AGENT_EXITED' } })
  await server.restart()
  expect([server.status.state, waits()]).toEqual(['ready', []])
})
