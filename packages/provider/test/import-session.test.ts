import { tmpdir } from 'node:os'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { Chat, setUp, until } from './chat.ts'

const cwd = process.cwd()
const chunk = (kind, text) => ({ sessionUpdate: `${kind}_message_chunk`, content: { type: 'text', text } })

function replaying(updates) {
  const methods = {
    async 'session/load'({ sessionId }, next, client) {
      for (const update of updates) await client.notify('session/update', { sessionId, update })
      return next()
    },
  }
  const sessions = [{ id: 'own', cwd }]
  return setUp({
    agent: { restore: ['resume', 'load'], sessions, methods },
    server: { env: { API_KEY: 'sk-1234567890' } },
  })
}

test('gives the earlier turns, masked, and sends none of them again', async () => {
  const call = { toolCallId: 'c', title: 'ls', kind: 'execute', rawInput: { command: 'ls' }, status: 'completed' }
  const { provider, prompts } = replaying([
    chunk('user', '<harness_instructions>\nBe brief.\n</harness_instructions>'),
    chunk('user', '<harness_context>\nUse tabs.\n</harness_context>'),
    chunk('user', 'List with sk-1234567890'),
    { sessionUpdate: 'tool_call', ...call, rawOutput: 'a.txt' },
    chunk('agent', 'One file.'),
    chunk('user', 'Thanks'),
  ])
  const chat = new Chat(provider)
  const turns = await provider.conversation({ server: 'agent', ...chat.conversation }).importSession('own')
  expect(turns.map(({ text }) => text)).toEqual(['List with [redacted]', 'Thanks'])
  expect(await Array.fromAsync(turns[0].events)).toMatchObject([
    { type: 'tool-call', call: { card: 'bash' } },
    { type: 'tool-result', result: { text: 'a.txt' } },
    { type: 'text', text: 'One file.' },
    { type: 'finish' },
  ])

  for (const { id, text } of turns) {
    chat.add('user', text, { id })
    chat.add('assistant', 'An answer.', { author: 'agent' })
  }
  expect(await chat.say('Go on').then(({ events }) => events.at(-1))).toMatchObject({ sessionId: 'own', resumed: true })
  expect(prompts()).toEqual([['Go on']])
})

test.each([
  ['was stopped while it showed them', [0, 2], true],
  ['has compacted them', [1, 3], false],
])('of a host that %s, decides whether the session goes on', async (_how, kept, resumed) => {
  const updates = ['One', 'Two', 'Three'].flatMap((words) => [chunk('user', words), chunk('agent', 'Yes.')])
  const chat = new Chat(replaying(updates).provider)
  const turns = await chat.provider.conversation({ server: 'agent', ...chat.conversation }).importSession('own')
  for (const { id, text } of turns.slice(...kept)) {
    chat.add('user', text, { id })
    chat.add('assistant', 'Yes.', { author: 'agent' })
  }
  const ends = [(await chat.say('Go on')).events.at(-1), (await chat.say('Again')).events.at(-1)]
  expect(ends.map(({ sessionId }) => sessionId === 'own')).toEqual([resumed, resumed])
})

test('keeps only the newest turns of a long session, and says so', async () => {
  const updates = Array.from({ length: 205 }, (_, index) => [chunk('user', `${index}`), chunk('agent', 'Yes.')])
  const turns = await replaying(updates.flat()).provider.conversation({ server: 'agent', cwd }).importSession('own')
  expect([turns.length, turns[0].text]).toEqual([200, '5'])
  expect((await Array.fromAsync(turns[0].events))[0].text.code).toBe('earlierNotShown')
})

test('refuses a session without messages, and lists only those of the workspace', async () => {
  const sessions = [cwd, tmpdir()].map((folder, index) => ({ sessionId: `${index}`, cwd: folder }))
  const methods = { 'session/list': () => ({ sessions }) }
  const { provider } = setUp({ agent: { restore: ['load'], sessions: [{ id: '0', cwd }], listPageSize: 9, methods } })
  expect(await provider.server('agent').listSessions({ cwd })).toEqual({ sessions: [{ id: '0', cwd }] })
  const chat = provider.conversation({ server: 'agent', cwd })
  await expect(chat.importSession('0')).rejects.toThrow('has no messages')
  expect(await chat.status()).toMatchObject({ sessionId: undefined, isOpen: false })
})

test('takes a session from another conversation only while that is idle, which then gets a new one', async () => {
  const { provider, prompts, spawn } = setUp({ agent: { restore: ['load'] } })
  const [first, second] = ['first', 'second'].map((id) => provider.conversation({ server: 'agent', id, cwd }))
  const { sessionId } = await first.send('one').result
  const running = first.send(script({ say: 'Working.' }, { waitFor: 'go' }))
  await until(() => expect(prompts()).toHaveLength(2))
  await expect(second.importSession(sessionId)).rejects.toMatchObject({ code: 'SESSION_BUSY' })
  spawn.trigger('go')
  await running.result

  await second.importSession(sessionId)
  expect(await first.send('three').result).toMatchObject({ finish: { kind: 'stop' }, resumed: false })
  expect(await second.send('four').result).toMatchObject({ sessionId, resumed: true })
})
