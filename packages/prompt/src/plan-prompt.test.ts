import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Message } from './message.ts'
import { canContinue, planDelta, planRebuild } from './plan-prompt.ts'

const message = (id: string, role: Message['role'], more = {}): Message => ({ id, role, content: id, ...more })
const ids = (messages: Message[]) => messages.map(({ id }) => id)

test('a second turn sends only the new message', () => {
  const messages = [message('u1', 'user'), message('a1', 'assistant'), message('t1', 'tool'), message('u2', 'user')]
  expect(planDelta({ messages, self: 'me', sent: ['u1'] })).toEqual({
    history: [],
    request: [messages[3]],
    sent: ['u1', 'u2'],
  })
})

test('without authors, a reply belongs to whoever received the request', () => {
  const messages = ['u1', 'a1', 'u2', 'a2', 'u3'].map((id) => message(id, id[0] === 'u' ? 'user' : 'assistant'))
  expect(ids(planDelta({ messages, self: 'me', sent: ['u1'] }).history)).toEqual(['u2', 'a2'])
})

test('a session that began with a lone command is still owed what the agent wrote in an earlier one', () => {
  const reply = (id: string) => message(id, 'assistant', { author: 'me' })
  const messages = [message('u1', 'user'), reply('a1'), message('command', 'user'), reply('a2'), message('u3', 'user')]
  expect(ids(planDelta({ messages, self: 'me', sent: ['command'] }).history)).toEqual(['u1', 'a1'])
})

test('an unanswered request is marked in a rebuild, and left out of a delta', () => {
  const messages = [message('u1', 'user'), message('u2', 'user')]
  expect(planRebuild({ messages, sent: ['u1'] })).toMatchObject({
    history: [{ id: 'u1', interrupted: true }],
    request: [{ id: 'u2' }],
  })
  expect(planDelta({ messages, self: 'me', sent: ['u1'] })).toMatchObject({ history: [], request: [{ id: 'u2' }] })
})

test('a rewritten tool result does not force a rebuild, and a compaction does', () => {
  const messages = [message('u1', 'user'), message('a1', 'assistant'), message('t1', 'tool'), message('u2', 'user')]
  const { sent } = planRebuild({ messages, sent: [] })
  expect(canContinue({ messages: messages.with(2, message('pruned', 'tool')), sent })).toBe(true)
  expect(canContinue({ messages: [message('summary', 'context'), messages[3]], sent })).toBe(false)
})

const turn = fc.record({
  by: fc.constantFrom('me', 'other'),
  ending: fc.constantFrom('answered', 'answered', 'failed before sending', 'failed silently', 'failed midway'),
  context: fc.boolean(),
  tools: fc.nat(2),
  contextMidway: fc.boolean(),
  before: fc.constantFrom('nothing', 'nothing', 'nothing', 'compaction', 'session lost'),
})

test('over any conversation, an agent session gets each message once and no request is made twice', async () => {
  await fc.assert(
    fc.property(fc.array(turn, { maxLength: 20, size: 'max' }), (turns) => {
      let count = 0
      let messages: Message[] = []
      let sent: string[] = []
      let session: string[] | undefined
      const requested: string[] = []
      const add = (role: Message['role'], more = {}) => {
        const added = message(`m${count++}`, role, more)
        messages.push(added)
        return added
      }
      for (const { by, ending, context, tools, contextMidway, before } of turns) {
        if (before === 'compaction') messages = [message(`m${count++}`, 'context')]
        if (before === 'session lost') session = undefined
        const asked = add('user')
        if (context) add('context')
        if (by === 'me' && ending !== 'failed before sending') {
          if (!canContinue({ messages, sent })) session = undefined
          const plan = session ? planDelta({ messages, self: 'me', sent }) : planRebuild({ messages, sent })
          session = [...(session ?? []), ...ids(plan.history), ...ids(plan.request)]
          sent = plan.sent
          requested.push(...ids(plan.request))
          expect(plan.request.filter(({ role }) => role === 'user')).toEqual([asked])
          expect(session.toSorted()).toEqual(ids(messages).toSorted())
        }
        const reply = (role: Message['role']) => {
          const { id } = add(role, role === 'assistant' ? { author: by } : {})
          if (by === 'me') session!.push(id)
        }
        if (ending === 'answered' || ending === 'failed midway') {
          for (let call = 0; call < tools; call++) {
            reply('assistant')
            reply('tool')
            if (contextMidway) add('context')
          }
        }
        if (ending === 'answered') reply('assistant')
        else asked.interrupted = true
      }
      expect(new Set(requested).size).toBe(requested.length)
    }),
    { seed: 1, numRuns: 500 },
  )
})
