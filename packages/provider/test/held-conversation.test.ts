import { script } from '@dsh-llm-acp/testkit'
import { describe, expect, test, vi } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { setUp, until } from './chat.ts'

const options = { server: 'agent', id: 'ci', cwd: process.cwd() }
const codeOf = async (turn) => (await turn.result).finish.failure?.code

test('takes only the new message, finishes unread, and goes on in another provider', async () => {
  const { provider, start, prompts } = setUp({ agent: { restore: ['resume'] }, store: createMemoryStore() })
  const chat = provider.conversation(options)
  const first = await chat.send('one').result
  expect(first).toMatchObject({ finish: { kind: 'stop' }, resumed: false, sessionId: expect.any(String) })
  await chat.send('two').result
  await provider.close()
  const events = await Array.fromAsync(start().conversation(options).send('three').events)
  expect(events[0]).toEqual({ type: 'session', sessionId: first.sessionId, resumed: true })
  expect(prompts()).toEqual([['one'], ['two'], ['three']])
})

test('gives its history to an agent that cannot restore, with a failed request marked', async () => {
  const { provider, prompts } = setUp()
  const chat = provider.conversation(options)
  const crash = script({ crash: 1 })
  await chat.send(
    script({ tool: { title: 'ls', kind: 'execute', input: { command: 'ls' }, output: 'a.txt' } }, { say: 'One file.' }),
  ).result
  await chat.send(crash).result
  expect(await chat.send('three').result).toMatchObject({ finish: { kind: 'stop' }, resumed: false })
  expect(prompts()[2][0].split('\n').slice(3, -1).map(JSON.parse)).toMatchObject([
    { role: 'assistant', toolCalls: [{ name: 'bash' }] },
    { role: 'tool', text: 'a.txt' },
    { role: 'assistant', text: 'One file.' },
    { role: 'user', text: crash, interrupted: true },
  ])
})

test("lists and adopts the agent's own sessions, and forgets them", async () => {
  const sessions = ['a', 'b', 'c'].map((id) => ({ id, cwd: options.cwd, prompts: [`about ${id}`] }))
  const { provider, spawn } = setUp({ agent: { restore: ['load'], sessions, listPageSize: 2 } })
  const server = provider.server('agent')
  const { nextCursor: cursor } = await server.listSessions({ cwd: options.cwd })
  expect((await server.listSessions({ cwd: options.cwd, cursor })).sessions).toMatchObject([
    { id: 'c', title: 'about c' },
  ])

  const chat = provider.conversation(options)
  await expect(chat.adopt('gone')).rejects.toMatchObject({ code: 'SESSION_LOST' })
  await chat.adopt('c')
  expect(await chat.send('go on').result).toMatchObject({ sessionId: 'c', resumed: true })
  await chat.close()
  expect(await chat.status()).toMatchObject({ sessionId: 'c', isOpen: false })
  await chat.close({ forget: true })
  expect(await chat.send('afresh').result).toMatchObject({ resumed: false })
  expect(spawn.calls('session/prompt').at(-1).prompt).toEqual([{ type: 'text', text: 'afresh' }])
})

test('is warmed ahead of its message, and a session that is never used is not stored', async () => {
  const store = createMemoryStore()
  const write = vi.spyOn(store, 'write')
  const { provider, spawn } = setUp({ agent: { systemPrompt: true, restore: ['resume'] }, store })
  const chat = provider.conversation({ ...options, system: 'Be brief.' })
  await chat.warm()
  expect(write.mock.calls.filter(([key]) => !key.includes('catalogue'))).toEqual([])
  await chat.send('one').result
  await chat.close()
  await chat.warm()
  expect(spawn.calls('session/resume')).toHaveLength(1)
  await chat.send('two').result
  expect([spawn.calls('session/new').length, spawn.calls('session/resume').length]).toEqual([1, 1])
})

test.each([
  [{ cwd: undefined }, 'CWD_NOT_FOUND'],
  [{ cwd: '/no/such/folder' }, 'CWD_NOT_FOUND'],
  [{ preset: 'readonly' }, 'INVALID_PRESET'],
])('with %j sends nothing', async (wrong, code) => {
  const { provider, spawn } = setUp()
  expect(await codeOf(provider.conversation({ ...options, ...wrong }).send('go'))).toBe(code)
  expect(spawn.processes).toEqual([])
})

test('tells a time limit from a cancel', async () => {
  const chat = setUp().provider.conversation(options)
  expect(await codeOf(chat.send(script({ hang: true }), { signal: AbortSignal.timeout(20) }))).toBe('TIMED_OUT')
  expect(await codeOf(chat.send(script({ hang: true }), { signal: AbortSignal.abort() }))).toBe('ABORTED')
})

test('merges text only if asked to, and never holds back the first', async () => {
  const { provider, spawn } = setUp()
  const heard = []
  const chat = provider.conversation({
    ...options,
    mergeTextMs: 60_000,
    onEvent: ({ text }) => text && heard.push(text),
  })
  const turn = chat.send(script({ say: 'a' }, { waitFor: 'b' }, { say: 'b' }, { waitFor: 'c' }, { say: 'c' }))
  const reader = turn[Symbol.asyncIterator]()
  expect((await reader.next()).value.text).toBe('a')
  const second = reader.next()
  spawn.trigger('b')
  await until(() => expect(heard).toEqual(['a', 'b']))
  spawn.trigger('c')
  expect((await second).value.text).toBe('bc')
})

describe('a release', () => {
  function withAgent(keepsClosedSessions: boolean) {
    const dialects = [{ programs: ['node'], dialect: { id: 'acme', tested: true, keepsClosedSessions } }]
    const site = setUp({ agent: { restore: ['resume'] }, settings: { maxIdleSessions: 1 }, dialects })
    const [chat, other] = ['one', 'other'].map((id) => site.provider.conversation({ ...options, id }))
    return { ...site, chat, other, alive: () => site.spawn.processes.map(({ alive }) => alive) }
  }

  test.each([true, false])('stops the process only if that keeps closed sessions (%s)', async (keeps) => {
    const { chat, alive } = withAgent(keeps)
    const { sessionId } = await chat.send('one').result
    await chat.release()
    expect(alive()).toEqual([!keeps])
    expect(await chat.send('two').result).toMatchObject({ sessionId, resumed: true })
  })

  test('stops it although the session was closed earlier, but spares a process that never had the session', async () => {
    const { chat, other, alive } = withAgent(true)
    await chat.send('one').result
    await other.send('two').result
    expect(await chat.status()).toMatchObject({ isOpen: false })
    await chat.release()
    expect(alive()).toEqual([false])

    expect(await other.send('three').result).toMatchObject({ resumed: true })
    await chat.release()
    expect(alive()).toEqual([false, true])
  })

  test("lets another conversation's turn end first, and goes on in a new process meanwhile", async () => {
    const { chat, other, spawn, prompts, alive } = withAgent(true)
    await chat.send('one').result
    const turn = other.send(script({ waitFor: 'go' }, { say: 'Done.' }))
    await until(() => expect(prompts()).toHaveLength(2))
    await chat.release()
    await chat.send('two').result
    expect(alive()).toEqual([true, true])
    spawn.trigger('go')
    expect((await turn.result).finish).toEqual({ kind: 'stop' })
    await until(() => expect(alive()).toEqual([false, true]))
  })
})
