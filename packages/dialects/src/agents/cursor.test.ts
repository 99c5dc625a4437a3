import { expect, test } from 'vitest'
import { findDialect } from '../find-dialect.ts'

const { quirks, questions } = findDialect({ command: 'agent', handshake: { authMethods: [{ id: 'cursor_login' }] } })
const chose = (optionId) => ({ outcome: { outcome: 'selected', optionId } })
const CANCELLED = { outcome: { outcome: 'cancelled' } }

test('a question is answered by option id, and typed words are not lost', () => {
  const options = [
    { id: 'r', label: 'Red' },
    { id: 'b', label: 'Blue' },
  ]
  const params = { toolCallId: 'c', questions: [{ id: 'q', prompt: 'Colour?', options, allowMultiple: true }] }
  const { permission, reply } = quirks.standIn('cursor/ask_question', params, new Map())
  const asked = questions(permission)
  expect(asked.questions).toEqual([
    { id: 'q', question: 'Colour?', options: [{ label: 'Red' }, { label: 'Blue' }], multiSelect: true },
  ])
  expect(reply(asked.respond([{ id: 'q', selected: ['Blue'] }]))).toEqual({
    outcome: { outcome: 'answered', answers: [{ questionId: 'q', selectedOptionIds: ['b'] }] },
  })
  expect(reply(asked.respond([{ id: 'q', selected: [], custom: 'Teal' }])).outcome.reason).toContain('Colour? Teal')
  expect([chose('reject'), CANCELLED].map((response) => reply(response).outcome.outcome)).toEqual([
    'skipped',
    'cancelled',
  ])
})

test('a plan is accepted only if the user approves it', () => {
  const { permission, reply } = quirks.standIn(
    'cursor/create_plan',
    { toolCallId: 'c', overview: 'Tidy.', plan: '1. Sweep' },
    new Map(),
  )
  expect(permission.toolCall).toMatchObject({ kind: 'switch_mode', rawInput: { plan: 'Tidy.\n\n1. Sweep' } })
  expect([chose('accept'), chose('reject'), CANCELLED].map((response) => reply(response).outcome.outcome)).toEqual([
    'accepted',
    'rejected',
    'cancelled',
  ])
})

test('todos are merged by id or replaced, and cancelled ones are dropped', () => {
  const memory = new Map()
  const send = (todos, merge) =>
    quirks
      .standIn('cursor/update_todos', { todos, merge }, memory)
      .update.entries.map(({ content, status }) => `${content} ${status}`)
  send(
    ['a', 'b', 'c'].map((id) => ({ id, content: id, status: 'pending' })),
    false,
  )
  expect(
    send(
      [
        { id: 'a', status: 'completed' },
        { id: 'b', status: 'cancelled' },
      ],
      true,
    ),
  ).toEqual(['a completed', 'c pending'])
  expect(send([{ id: 'd', content: 'd', status: 'pending' }], false)).toEqual(['d pending'])
})
