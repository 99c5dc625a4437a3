import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { RpcError, script } from '@dsh-llm-acp/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { Chat, setUp, summarise, until } from './chat.ts'

const restore = ['resume'] as const
const read = { title: 'Read a', kind: 'read', paths: ['/a'], output: 'text of a' } as const
const overloaded = { fail: { code: -32603, message: 'API Error: 529 Overloaded' } }
const hasHistory = (blocks: string[]) => blocks[0].startsWith('<conversation_history>')

function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'recovery-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

describe('a session that the agent has dropped', () => {
  test.each([
    [true, false],
    ['forGood', true],
  ] as const)('(%s) costs no message', async (dropSession, isRebuilt) => {
    const { chat, prompts } = setUp({ agent: { restore: [...restore] } })
    await chat.say(script({ say: 'one' }, { dropSession }))
    expect((await chat.say('two')).ending).toBe('stop')
    expect(hasHistory(prompts().at(-1))).toBe(isRebuilt)
  })

  test('and pretends to restore costs one message, and the next has the history', async () => {
    const { chat, prompts } = setUp({ agent: { restore: ['load'], restoresLostIds: true } })
    await chat.say(script({ say: 'one' }, { dropSession: 'forGood' }))
    expect([(await chat.say('two')).ending, (await chat.say('three')).ending]).toEqual(['REFUSAL', 'stop'])
    expect(prompts().at(-1)[0]).toContain('"text":"one"')
  })

  test('and fails for no stated reason once restored costs one message', async () => {
    const broken = new Set<string>()
    const prompt = ({ sessionId }, next) =>
      broken.has(sessionId) ? Promise.reject(new RpcError(-32603, 'Cannot read properties of undefined')) : next()
    const { chat, spawn } = setUp({ agent: { restore: [...restore], methods: { 'session/prompt': prompt } } })
    await chat.say('one')
    broken.add(spawn.calls('session/prompt')[0].sessionId)
    spawn.processes[0].kill()
    expect([(await chat.say('two')).ending, (await chat.say('three')).ending]).toEqual(['AGENT_ERROR', 'stop'])
  })
})

test('after a failure that did no work, the next message gets a fresh process and the same session', async () => {
  const { chat, spawn, prompts } = setUp({ agent: { restore: [...restore] } })
  await chat.say('one')
  for (const _ of [1, 2, 3]) await chat.say(script(overloaded))
  expect((await chat.say('two')).ending).toBe('stop')
  expect(spawn.processes.map(({ alive }) => alive)).toEqual([false, false, false, true])
  expect([spawn.calls('session/new').length, prompts().at(-1)]).toEqual([1, ['two']])
})

test("that fresh process does not cut off another conversation's turn", async () => {
  const { provider, chat, spawn, prompts } = setUp({ agent: { restore: [...restore] } })
  const other = new Chat(provider).say(script({ waitFor: 'go' }, { say: 'Finished' }))
  await until(() => expect(prompts()).toHaveLength(1))
  await chat.say(script(overloaded))
  await chat.say('two')
  spawn.trigger('go')
  expect(await other).toMatchObject({ text: 'Finished', ending: 'stop' })
  await until(() => expect(spawn.processes.map(({ alive }) => alive)).toEqual([false, true]))
})

describe('a first turn that fails', () => {
  test.each([
    ['a tool call', { tool: read }, 1],
    ['only text', { say: 'API Error' }, 2],
  ])('after %s leaves %j with %i sessions in all', async (_, step, sessions) => {
    const { chat, spawn } = setUp({ agent: { restore: [...restore] } })
    await chat.say(script(step, overloaded), { system: 'Be brief.' })
    await chat.say('go on', { system: 'Be brief.' })
    expect(spawn.calls('session/new')).toHaveLength(sessions)
  })

  test('by losing its session does not have that session deleted', async () => {
    const capabilities = { sessionCapabilities: { resume: {}, close: {}, delete: {} } }
    const methods = {
      initialize: (_, next) => ({ ...next(), agentCapabilities: capabilities }),
      'session/delete': () => ({}),
    }
    const { chat, spawn } = setUp({ agent: { restore: [...restore], methods } })
    expect(
      (await chat.say(script({ tool: read }, { fail: { code: -32002, message: 'Session not found' } }))).ending,
    ).toBe('SESSION_LOST')
    await chat.say('go on')
    expect([spawn.calls('session/delete').length, spawn.calls('session/new').length]).toEqual([0, 1])
  })

  test('with its host keeps the session that has called a tool', async () => {
    const store = createMemoryStore()
    const { chat, spawn, prompts, start } = setUp({ agent: { restore: [...restore] }, store })
    await Array.fromAsync(chat.start(script({ tool: read }, { hang: true })).step())
    // The first provider is left as it is, as after a kill.
    await until(async () =>
      expect(await store.read(JSON.stringify(['binding', 'agent', chat.conversation.id]))).toHaveProperty('session'),
    )
    await Object.assign(chat, { provider: start() }).say('go on')
    expect([spawn.calls('session/new').length, prompts()[1]]).toEqual([1, ['go on']])
  })
})

test('history in a prompt that is refused is sent again', async () => {
  const { chat, prompts } = setUp()
  chat.add('user', 'one')
  chat.add('assistant', 'answer one', { author: 'other' })
  expect((await chat.say(script({ say: 'Blocked by a hook' }, { stop: 'refusal' }))).ending).toBe('REFUSAL')
  await chat.say('two')
  expect(prompts()[1][0]).toContain('answer one')
})

test('a store that cannot be read sends nothing', async () => {
  const memory = createMemoryStore()
  const store = { ...memory, read: vi.fn(memory.read) }
  const { chat, provider, prompts } = setUp({ store })
  await chat.say(script({ crash: 1 }))
  store.read.mockRejectedValueOnce(new Error('EMFILE'))
  const retry = provider.startTurn({ server: 'agent', conversation: chat.conversation, messages: chat.messages })
  expect(summarise(await Array.fromAsync(retry)).ending).toBe('STORE_FAILED')
  expect(prompts()).toHaveLength(1)
})

test('after a restore that names no options, the picked model still answers', async () => {
  const onPrompt = (turn) => turn.play({ say: turn.session.model })
  const { chat, spawn } = setUp({
    agent: { restore: ['load'], restoresWithoutConfig: true, models: ['a', 'b'], onPrompt },
  })
  await chat.say('one')
  spawn.processes[0].kill()
  expect((await chat.say('two', { model: 'b' })).text).toBe('b')
})

describe('context windows', () => {
  test('belong to their models', async () => {
    const { provider, chat } = setUp({ agent: { models: ['large', 'small', 'unused'] } })
    await chat.say(script({ say: 'ok' }, { usage: { used: 1, size: 1_000_000 } }), { model: 'large' })
    await new Chat(provider).say(script({ say: 'ok' }, { usage: { used: 1, size: 200_000 } }), { model: 'small' })
    const models = await provider.server('agent').listModels()
    expect(models.map(({ contextWindow }) => contextWindow)).toEqual([1_000_000, 200_000, undefined])
  })

  test('bound the history, the user is told, and an overflow halves the next try', async () => {
    const { chat, prompts } = setUp()
    for (let count = 0; count < 900; count++) chat.add('assistant', 'w'.repeat(1000), { author: 'other' })
    const overflow = script({ fail: { code: -32603, message: 'prompt is too long: 70000 tokens > 60000 maximum' } })
    const events = await Array.fromAsync(chat.start(overflow).events)
    expect(events.find(({ type }) => type === 'notice').text.code).toBe('historyCut')
    expect(events.at(-1).finish.failure.code).toBe('CONTEXT_OVERFLOW')
    await chat.say('again')
    expect(prompts().map(([history]) => Math.round(history.length / 32_000))).toEqual([6, 3])
  })
})

describe("an agent's slash command", () => {
  const commands = [{ name: 'review', description: 'Reviews' }]

  test('has the conversation when it is the first message after a switch', async () => {
    const { provider, chat, prompts } = setUp({
      agent: { commands, onPrompt: (turn) => turn.play({ say: turn.text.startsWith('/') ? 'Reviewed' : 'OK' }) },
    })
    await provider.server('agent').discover()
    chat.add('user', 'one')
    chat.add('assistant', 'answer one', { author: 'other' })
    expect((await chat.say('/review it')).text.trim()).toBe('Reviewed')
    await chat.say('two')
    expect(prompts()).toEqual([
      [expect.stringContaining('answer one'), expect.stringContaining('no action')],
      ['/review it'],
      ['two'],
    ])
  })

  test('that changes the model says so', async () => {
    const configOptions = [
      {
        id: 'model',
        name: 'Model',
        type: 'select',
        category: 'model',
        currentValue: 'b',
        options: [{ value: 'b', name: 'b' }],
      },
    ]
    const onPrompt = (turn) => turn.play({ update: { sessionUpdate: 'config_option_update', configOptions } })
    const { provider, chat } = setUp({ agent: { commands, models: ['a', 'b'], onPrompt } })
    await provider.server('agent').discover()
    expect(await Array.fromAsync(chat.start('/review', { model: 'a' }).events)).toContainEqual({
      type: 'selection',
      model: 'b',
      effort: undefined,
    })
  })
})

describe('the folder of a process', () => {
  test("is the conversation's for an untested agent, whose relative paths still work", async () => {
    const cwd = scratchFolder()
    const { provider, spawn } = setUp({ server: { args: ['./package.json', 'packages', '--x=./README.md'] } })
    await new Chat(provider, { cwd }).say('go')
    expect(spawn.processes[0].request).toMatchObject({ cwd })
    expect(spawn.processes[0].request.argv.slice(1)).toEqual([
      join(process.cwd(), 'package.json'),
      'packages',
      `--x=${join(process.cwd(), 'README.md')}`,
    ])
  })

  test("may be deleted without stopping a tested agent's conversation", async () => {
    const [cwd, launch] = [scratchFolder(), scratchFolder()]
    writeFileSync(join(cwd, 'codex-acp'), '', { mode: 0o755 })
    vi.spyOn(process, 'cwd').mockReturnValue(launch)
    onTestFinished(() => void vi.restoreAllMocks())
    const agent = { name: 'codex-acp', modes: ['workspace-write'], restore: [...restore] }
    const { provider, spawn } = setUp({ agent, server: { command: join(cwd, 'codex-acp') } })
    const chat = new Chat(provider, { cwd, policy: () => ({ preset: 'danger-full-access' }) })
    await chat.say('one')
    rmSync(launch, { recursive: true })
    expect((await chat.say('two')).ending).toBe('stop')
    expect(spawn.processes.map(({ request }) => request.cwd === launch)).toEqual([true, false])
  })
})
