import { expect, test } from 'vitest'
import { findDialect } from '../find-dialect.ts'

const { readRequest } = findDialect({ command: 'agent', handshake: { authMethods: [{ id: 'cursor_login' }] } })

test('a question is answered by option id, and typed words are not lost', () => {
  const options = [
    { id: 'r', label: 'Red' },
    { id: 'b', label: 'Blue' },
  ]
  const params = { toolCallId: 'c', questions: [{ id: 'q', prompt: 'Colour?', options, allowMultiple: true }] }
  const { questions, respond } = readRequest('cursor/ask_question', params, new Map())
  expect(questions).toEqual([
    { id: 'q', question: 'Colour?', options: [{ label: 'Red' }, { label: 'Blue' }], multiSelect: true },
  ])
  expect(respond([{ id: 'q', selected: ['Blue'] }])).toEqual({
    outcome: { outcome: 'answered', answers: [{ questionId: 'q', selectedOptionIds: ['b'] }] },
  })
  expect(respond([{ id: 'q', selected: [], custom: 'Teal' }]).outcome.reason).toContain('Colour? Teal')
  expect(respond(undefined)).toEqual({ outcome: { outcome: 'skipped' } })
})

test('a plan is accepted only if the user approves it', () => {
  const { plan, respond } = readRequest('cursor/create_plan', { overview: 'Tidy.', plan: '1. Sweep' }, new Map())
  expect(plan).toBe('Tidy.\n\n1. Sweep')
  expect([true, false].map((approved) => respond(approved).outcome.outcome)).toEqual(['accepted', 'rejected'])
})

test('todos are merged by id or replaced, and cancelled ones are dropped', () => {
  const memory = new Map()
  const send = (todos, merge) =>
    readRequest('cursor/update_todos', { todos, merge }, memory).update.entries.map(
      ({ content, status }) => `${content} ${status}`,
    )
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
