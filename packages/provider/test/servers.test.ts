import { script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { describe, expect, test, vi } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { Chat, COMMAND, setUp, until } from './chat.ts'

const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id)
const agent = { models: ['a', 'b'], efforts: ['low', 'high'] }

describe('models', () => {
  test('are listed at once, learnt by one probe that cleans up, and cached across runs', async () => {
    const { provider, spawn, start } = setUp({ agent, store: createMemoryStore() })
    const server = provider.server('agent')
    const changes = vi.fn()
    provider.subscribe(changes)
    expect(await server.listModels()).toMatchObject([{ id: 'default', name: 'agent' }])
    await until(() => expect(spawn.processes[0].alive).toBe(false))
    expect(changes).toHaveBeenCalledWith({ kind: 'offerings', server: 'agent' })
    const models = await start().server('agent').listModels()
    expect([ids(models), ids(models[1].efforts)]).toEqual([agent.models, agent.efforts])
    expect([spawn.processes.length, spawn.calls('session/close').length]).toEqual([1, 1])
  })

  test('are probed two agents at a time', async () => {
    const gate = Promise.withResolvers<void>()
    const { provider, spawn } = setUp({
      agent: { methods: { 'session/new': (_params, next) => gate.promise.then(next) } },
    })
    provider.configure({ servers: Object.fromEntries([...'abcd'].map((id) => [id, { command: COMMAND }])) })
    await Promise.all(provider.servers().map((server) => server.listModels()))
    await until(() => expect(spawn.calls('session/new')).toHaveLength(2))
    expect(spawn.processes).toHaveLength(2)
    gate.resolve()
    await until(() => expect(spawn.calls('session/close')).toHaveLength(4))
  })

  test('follow `models` and `customModels`', async () => {
    const customModels = [
      { id: 'b', name: 'Bee' },
      { id: 'c', name: 'Sea' },
    ]
    const server = setUp({ agent, server: { models: ['b'], customModels } }).provider.server('agent')
    await server.discover()
    expect(await server.listModels()).toMatchObject(customModels)
    expect(ids((await server.offerings()).models)).toEqual(['a', 'b'])
  })

  test('are set only when they differ, and a default id is never sent', async () => {
    const { chat, spawn } = setUp({ agent })
    for (const model of ['a', 'default', 'devin', 'b', 'b']) await chat.say('go', { model, effort: 'high' })
    expect(spawn.calls('session/set_config_option').map(({ value }) => value)).toEqual(['high', 'b'])
  })

  test('that the agent refuses fail the turn; with no choice, any is accepted', async () => {
    const { chat, prompts } = setUp({ agent })
    expect((await chat.say('go', { model: 'z' })).ending).toBe('MODEL_REFUSED')
    expect(prompts()).toEqual([])
    expect((await setUp().chat.say('go', { model: 'z' })).ending).toBe('stop')
  })

  test('state the latest context window that the agent reported', async () => {
    const { chat, provider } = setUp()
    const window = async () => (await provider.server('agent').describeModel('default')).contextWindow
    expect(await window()).toBeUndefined()
    await chat.say(script({ usage: { used: 1, size: 5000 } }, { usage: { used: 1, size: 0 } }))
    expect(await window()).toBe(5000)
  })
})

describe('settings', () => {
  test('an invalid or unknown server fails alone', async () => {
    const { chat, provider } = setUp()
    provider.configure({ servers: { agent: { command: COMMAND }, bad: { comand: 'x' } } })
    expect(await chat.say('go', { server: 'bad' })).toMatchObject({
      ending: 'INVALID_SERVER',
      message: expect.stringContaining('comand'),
    })
    expect((await chat.say('go', { server: 'gone' })).ending).toBe('UNKNOWN_SERVER')
    expect((await chat.say('go')).ending).toBe('stop')
  })

  test('only a change of launch restarts a server, once its running turn ends', async () => {
    const gate = Promise.withResolvers<void>()
    const { chat, provider, spawn, prompts, withServer } = setUp({
      agent: { onPrompt: (turn) => gate.promise.then(() => turn.play({ echoEnv: 'LEVEL' })) },
    })
    const turn = chat.start('go')
    await until(() => expect(prompts()).toHaveLength(1))
    provider.configure(withServer({ env: { LEVEL: 2 } }))
    gate.resolve()
    expect(await chat.finish(turn)).toMatchObject({ text: 'LEVEL is unset', ending: 'stop' })
    expect((await chat.say('go')).text).toBe('LEVEL=2')
    provider.configure(withServer({ env: { LEVEL: 2 }, name: 'Renamed', models: ['x'] }))
    await chat.say('go')
    expect(spawn.processes.map(({ alive }) => alive)).toEqual([false, true])
  })

  test('a turn that waits on a stuck agent moves to the corrected one', async () => {
    const [stuck, working] = [scriptedSpawn({ neverAnswers: ['initialize'] }), scriptedSpawn()]
    const { provider, withServer } = setUp({ spawn: (request) => (request.env.FIXED ? working : stuck)(request) })
    const answer = new Chat(provider).say('go')
    await until(() => expect(stuck.calls('initialize')).toHaveLength(1))
    provider.configure(withServer({ env: { FIXED: 'yes' } }))
    expect((await answer).ending).toBe('stop')
  })

  test('a removed server loses its process', async () => {
    const { chat, provider, spawn } = setUp()
    await chat.say('go')
    provider.configure({})
    expect(provider.servers()).toEqual([])
    await until(() => expect(spawn.processes[0].alive).toBe(false))
  })
})

test('a server whose key is saved while it starts can be warmed again at once', async () => {
  const { provider, spawn, withServer } = setUp({ agent: { neverAnswers: ['initialize'] } })
  void provider.server('agent')!.warm()
  await until(() => expect(spawn.processes).toHaveLength(1))
  provider.configure(withServer({ env: { API_KEY: 'a-new-key' } }))
  void provider.server('agent')!.warm()
  await until(() => expect(spawn.processes.at(-1)!.request.env).toMatchObject({ API_KEY: 'a-new-key' }))
})
