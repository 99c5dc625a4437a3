import { toText } from '@dsh-llm-acp/base'
import { expect, test } from 'vitest'
import { LiveState } from './live-state.ts'

const notice = (severity, words) => ({ type: 'notice', severity, text: toText(words) })
const call = (id, parent) => ({ type: 'tool-call', call: { id, title: id, arguments: {}, parent } })
const task = (id, state) => ({ type: 'task', task: { id, kind: 'subagent', label: id, state } })
const [session, finish] = [{ type: 'session' }, { type: 'finish' }]

function stateAfter(...events) {
  const state = new LiveState()
  for (const event of events) state.hear(event)
  return state
}

test('a new turn clears what is over, and keeps warnings and running tasks', () => {
  const first = [session, notice('info', 'old'), notice('warning', 'low'), task('a', 'completed'), task('b', 'running')]
  const { notices, tasks } = stateAfter(...first, finish, notice('info', 'new'), session).view
  expect([notices.map(({ text }) => text.en), tasks.map(({ id }) => id)]).toEqual([['low', 'new'], ['b']])
})

test('a job that both a call and the session tell of is listed once, and ends with its session', () => {
  const state = stateAfter(session, task('Review', 'running'), finish)
  state.follow({ isOpen: true, backgroundTasks: [{ id: 'job', label: 'Review', stoppable: true }] })
  expect(state.view).toMatchObject({ tasks: [{ id: 'job', canStop: true }], canStopAll: false })
  state.follow({ isOpen: false, backgroundTasks: [] })
  expect(state.view.tasks).toMatchObject([{ state: 'stopped', canStop: false }])
})

test('a job with an invisible character in its label is listed once', () => {
  const state = stateAfter(session, task('a<U+200B>b', 'running'), finish)
  state.follow({ isOpen: true, backgroundTasks: [{ id: 'job', label: 'a\u200Bb', stoppable: true }] })
  expect(state.view.tasks).toMatchObject([{ id: 'job', label: 'a<U+200B>b' }])
})

test('the view stays small, and a flood of notices does not push out an error', () => {
  const state = stateAfter(notice('error', 'broken'))
  for (let count = 0; count < 1000; count++) {
    const output = { type: 'tool-output', id: `c${count}`, text: 'x'.repeat(50_000) }
    const events = [task(`t${count}`, 'running'), call(`c${count}`, `t${count}`), output, notice('info', `${count}`)]
    for (const event of events) state.hear(event)
  }
  expect(JSON.stringify(state.view).length).toBeLessThan(50_000)
  expect(state.view.notices[0].text.en).toBe('broken')
})
