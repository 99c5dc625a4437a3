import { script } from '@dsh-llm-acp/testkit'
import { expect, test, vi } from 'vitest'
import { Chat, setUp } from './chat.ts'

const WORDS = '⚠️ a\u001B[2J\u009B\u202Eb'
const SHOWN = '⚠️ a<U+001B>[2J<U+009B><U+202E>b'
/** JSON escapes the first of the three. */
const RAW = /\\u001b|[\u009B\u202E]/

test.each([
  ['an error', { fail: { code: -32603, message: WORDS } }],
  ['a stop reason', { stop: WORDS }],
  ['a notice', { update: { sessionUpdate: 'notice', severity: 'warning', title: WORDS } }],
  ['a plan', { plan: [{ content: WORDS, status: 'pending' }] }],
  ['an unknown request', { request: { method: `_${WORDS}`, params: {} } }],
])('control characters in %s are spelt out', async (_, step) => {
  const { events } = await setUp().chat.say(script(step))
  const ours = JSON.stringify(events.filter(({ type }) => type !== 'text'))
  expect(ours).toContain(SHOWN)
  expect(ours).not.toMatch(RAW)
})

test('the end of stderr drives no terminal', async () => {
  const { events } = await setUp().chat.say(script({ stderr: 'a\u0007\u202Eb' }, { crash: 1 }))
  expect(events.at(-1).finish.failure.stderr).toBe('a<U+0007><U+202E>b')
})

test('a question shows its control characters', async () => {
  const ask = vi.fn(async () => undefined)
  const params = { mode: 'form', message: WORDS, requestedSchema: { type: 'object', properties: {} } }
  await new Chat(setUp().provider, { ask }).say(script({ request: { method: 'elicitation/create', params } }))
  expect(ask.mock.calls[0][0]).toMatchObject([{ question: SHOWN }])
})
