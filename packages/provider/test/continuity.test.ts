import { script } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { Chat, setUp, summarise, until } from './chat.ts'

const HELLO = 'Hello from the scripted agent.'
const record = (block: string) =>
  block
    .split('\n')
    .slice(2, -1)
    .map((line) => JSON.parse(line))

test('nothing starts until the first turn, and later turns send only the new message', async () => {
  const { chat, spawn, prompts } = setUp()
  expect(spawn.processes).toEqual([])
  await chat.say('one')
  expect(await chat.say('two')).toMatchObject({ text: HELLO, ending: 'stop' })
  expect(prompts()).toEqual([['one'], ['two']])
  expect(spawn.calls('session/new')).toHaveLength(1)
})

test('a turn that another provider answered is sent once, as history', async () => {
  const { chat, prompts } = setUp()
  await chat.say('one')
  chat.add('user', 'two')
  chat.add('assistant', 'answer two', { author: 'other' })
  await chat.say('three')
  await chat.say('four')
  expect(record(prompts()[1][0])).toEqual([
    { role: 'user', text: 'two' },
    { role: 'assistant', text: 'answer two' },
  ])
  expect(prompts()[2]).toEqual(['four'])
})

test('after a compaction the old session closes and a new one gets the summary', async () => {
  const { chat, spawn, prompts } = setUp()
  await chat.say('one')
  chat.messages = []
  chat.add('context', 'summary')
  await chat.say('two')
  expect(prompts()[1]).toEqual(['<harness_context>\nsummary\n</harness_context>', 'two'])
  expect(spawn.calls('session/close')).toEqual([{ sessionId: spawn.calls('session/prompt')[0].sessionId }])
})

describe.each(['resume', 'load', undefined] as const)('an agent that restores by %s', (way) => {
  const agent = { restore: way ? [way] : [], models: ['a', 'b'], modes: ['loose', 'strict'] }
  const server = { modeMap: { 'workspace-write': 'strict' } }

  async function expectCarriesOn({ chat, spawn, prompts }: ReturnType<typeof setUp>) {
    expect((await chat.say('two', { model: 'b' })).text).toBe(HELLO)
    const history = prompts()[1].slice(0, -1).flatMap(record)
    expect(history.map(({ text }) => text)).toEqual(way ? [] : ['one', HELLO])
    const selected = spawn.processes.at(-1)!.received.filter(({ method }) => method === 'session/set_config_option')
    expect(selected.map(({ params }) => params.value)).toEqual(['b', 'strict'])
  }

  test('carries on after its process dies', async () => {
    const world = setUp({ agent, server })
    await world.chat.say('one', { model: 'b' })
    world.spawn.processes[0].kill()
    await expectCarriesOn(world)
  })

  test('carries on after an idle stop', async () => {
    const world = setUp({ agent, server, settings: { idleTimeoutMs: 100 } })
    await world.chat.say('one', { model: 'b' })
    await until(() => expect(world.spawn.processes[0].alive).toBe(false))
    await expectCarriesOn(world)
  })

  test('carries on after the host restarts', async () => {
    const world = setUp({ agent, server, store: createMemoryStore() })
    await world.chat.say('one', { model: 'b' })
    await world.provider.close()
    world.chat.provider = world.start()
    await expectCarriesOn(world)
  })
})

test.each([{ version: 2, sent: [] }, 'text', { version: 1, sent: 5 }])(
  'the binding %j falls back to the history',
  async (stored) => {
    const store = { read: async () => stored, write: async () => {} }
    const { chat, prompts } = setUp({ agent: { restore: ['resume'] }, store })
    await chat.say('one')
    await chat.say('two')
    expect(record(prompts()[1][0]).map(({ text }) => text)).toEqual(['one', HELLO])
  },
)

test('nothing is sent if the binding cannot be saved', async () => {
  const { chat, prompts } = setUp({
    store: { read: async () => undefined, write: () => Promise.reject(new Error('ENOSPC')) },
  })
  expect(await chat.say('one')).toMatchObject({ ending: 'STORE_FAILED', message: expect.stringContaining('ENOSPC') })
  expect(prompts()).toEqual([])
})

test('a request that crashed the agent is never sent again', async () => {
  const { chat, provider, prompts } = setUp({ agent: { restore: ['resume'] } })
  const crash = script({ crash: 3 })
  await chat.say('one')
  expect((await chat.say(crash)).message).toContain('3')
  const retry = provider.startTurn({ server: 'agent', conversation: chat.conversation, messages: chat.messages })
  expect(summarise(await Array.fromAsync(retry)).ending).toBe('NOTHING_TO_SEND')
  await chat.say('three')
  expect(prompts()).toEqual([['one'], [crash], ['three']])
})

test('history in a prompt that may have been lost is sent again, and the session is kept', async () => {
  const { chat, spawn, prompts } = setUp({ agent: { restore: ['resume'] } })
  const crash = script({ crash: 1 })
  await chat.say('one')
  chat.add('user', 'two')
  chat.add('assistant', 'answer two', { author: 'other' })
  await chat.say(crash)
  await chat.say('four')
  expect(record(prompts()[2][0])).toEqual([
    { role: 'user', text: 'two' },
    { role: 'assistant', text: 'answer two' },
  ])
  expect(spawn.calls('session/new')).toHaveLength(1)
})

test('history in a prompt cancelled before any answer is sent again, since the agent may have dropped it', async () => {
  const { chat, spawn, prompts } = setUp()
  chat.add('user', 'one')
  chat.add('assistant', 'answer one', { author: 'other' })
  const turn = chat.start(script({ hang: true }))
  await until(() => expect(prompts()).toHaveLength(1))
  turn.cancel()
  await chat.say('three')
  expect(spawn.calls('session/new')).toHaveLength(2)
  expect(record(prompts()[1][0]).map(({ interrupted }) => interrupted)).toEqual([undefined, undefined, true])
})

test('a first turn that is cancelled after it began keeps its session', async () => {
  const { chat, spawn, prompts } = setUp()
  for await (const event of chat.start(script({ say: 'Working' }, { hang: true }), { system: 'A' })) {
    if (event.type === 'text') break
  }
  await chat.say('two', { system: 'A' })
  expect(spawn.calls('session/new')).toHaveLength(1)
  expect(prompts()[1]).toEqual(['two'])
})

test('a session that ignores a cancel is abandoned', async () => {
  const { chat, spawn } = setUp({ agent: { restore: ['resume'] } })
  await chat.say('one')
  const turn = chat.start(script({ ignoreCancel: true }, { hang: true }))
  await until(() => expect(spawn.calls('session/prompt')).toHaveLength(2))
  turn.cancel()
  expect(await chat.say('three')).toMatchObject({ text: HELLO, ending: 'stop' })
  expect((await chat.finish(turn)).ending).toBe('ABORTED')
  expect(spawn.calls('session/resume')).toEqual([])
  expect(spawn.calls('session/new')).toHaveLength(2)
})

test('a fork gets a session of its own', async () => {
  const { chat, provider, spawn, prompts } = setUp()
  await chat.say('one')
  const fork = Object.assign(new Chat(provider), { messages: [...chat.messages] })
  await fork.say('child')
  await chat.say('parent')
  const [first, child, parent] = spawn.calls('session/prompt').map(({ sessionId }) => sessionId)
  expect([child === first, parent === first]).toEqual([false, true])
  expect(prompts()[2]).toEqual(['parent'])
})

describe('the system prompt', () => {
  const wrapped = (text: string) => expect.stringContaining(`\n${text}\n`)

  test('goes ahead of the first message, and again when it changes', async () => {
    const { chat, prompts } = setUp()
    for (const [text, system] of [
      ['one', 'A'],
      ['two', 'A'],
      ['three', 'B'],
    ])
      await chat.say(text, { system })
    expect(prompts()).toEqual([[wrapped('A'), 'one'], ['two'], [wrapped('B'), 'three']])
  })

  test('goes in session/new where the agent takes it', async () => {
    const { chat, spawn, prompts } = setUp({ agent: { systemPrompt: true } })
    await chat.say('one', { system: 'A' })
    expect(spawn.calls('session/new')[0].systemPrompt).toEqual({
      mode: 'append',
      content: [{ type: 'text', text: 'A' }],
    })
    expect(prompts()).toEqual([['one']])
  })

  test('can be turned off', async () => {
    const { chat, prompts } = setUp({ settings: { includeHarnessPrompt: false } })
    await chat.say('one', { system: 'A' })
    expect(prompts()).toEqual([['one']])
  })
})
