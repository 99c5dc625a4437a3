import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { Chat, setUp } from './chat.ts'

const QUESTIONS = [
  {
    id: 'q',
    prompt: 'Which?',
    options: [
      { id: 'r', label: 'Red' },
      { id: 'b', label: 'Blue' },
    ],
  },
]

async function ask(conversation, ...steps) {
  const { provider } = setUp({ agent: { name: 'cursor', modes: ['agent', 'plan'] } })
  return new Chat(provider, conversation).say(script(...steps))
}

const request = (method, params) => ({ request: { method, params } })

test("a vendor's question goes to the user, and is skipped with nobody to ask", async () => {
  const question = request('cursor/ask_question', { questions: QUESTIONS })
  const answered = await ask({ ask: async () => [{ id: 'q', selected: ['Blue'] }] }, question)
  expect(JSON.parse(answered.text).outcome.answers).toEqual([{ questionId: 'q', selectedOptionIds: ['b'] }])
  expect(JSON.parse((await ask({}, question)).text)).toEqual({ outcome: { outcome: 'skipped' } })
})

test.each([
  ['accepted', { reviewPlan: ({ plan }) => plan === '# Steps' }],
  ['accepted', { approve: ({ summary }) => summary === '# Steps' }],
  ['rejected', { reviewPlan: () => Promise.reject(new Error('no panel')) }],
  ['rejected', {}],
])("a vendor's plan is %s as the user decides: %#", async (outcome, conversation) => {
  const { text } = await ask(conversation, request('cursor/create_plan', { plan: '# Steps' }))
  expect(JSON.parse(text)).toEqual({ outcome: { outcome } })
})

test("a vendor's todos are merged across requests and notifications", async () => {
  const todo = (id) => ({ merge: true, todos: [{ id, content: id, status: 'pending' }] })
  const { events } = await ask({}, request('cursor/update_todos', todo('a')), {
    notify: { method: 'cursor/update_todos', params: todo('b') },
  })
  expect(events.findLast(({ type }) => type === 'plan').todos.map(({ content }) => content)).toEqual(['a', 'b'])
})
