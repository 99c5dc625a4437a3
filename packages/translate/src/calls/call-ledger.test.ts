import { expect, test } from 'vitest'
import { startTurn } from '../../test/start-turn.ts'
import { createSessionMemory } from '../index.ts'

const run = (command) => ({ kind: 'execute', rawInput: { command } })
const done = { status: 'completed', rawOutput: { output: 'out', exitCode: 0 } }
const card = (n, command) => `call ${n} bash {"command":"${command}","description":"${command}"}`
const outcomes = ({ events }) => events.flatMap(({ result }) => result?.outcome ?? [])

test.each([
  ['the same id', 'a'],
  ['another id', 'b'],
])('a call that comes after its refusal under %s makes no second card', (_name, id) => {
  const turn = startTurn()
  turn.ask('a', run('ls')).decide('rejected')
  turn.update('a', { status: 'failed' })
  turn.call(id, run('ls'))
  turn.update(id, { status: 'failed' })
  turn.end()
  expect(turn.lines()).toEqual([card(1, 'ls'), 'refused 1 "Permission was refused."'])
})

test('a request under an id of its own approves its call, and no other', () => {
  const turn = startTurn()
  const edit = (path) => ({ kind: 'edit', rawInput: { path, content: 'x' } })
  for (const path of 'fg') turn.call(path, edit(path))
  turn.ask('request', edit('g')).decide('allowed')
  for (const path of 'fg') turn.update(path, done)
  expect(outcomes(turn)).toEqual(['succeeded', 'succeeded'])
  expect(turn.changes.map(({ paths }) => paths)).toEqual([['f']])
})

test.each([
  ['a whole call in one report', (turn) => turn.call('a', { ...run('pwd'), ...done })],
  ['updates alone', (turn) => turn.update('a', { ...run('pwd'), ...done })],
  ['a request first', (turn) => [turn.ask('a', run('pwd')).decide('allowed'), turn.update('a', done)]],
  ['the same command again', (turn) => [turn.call('a', run('ls')), turn.update('a', done)]],
])('an ended id that is used again gives a new card: %s', (_name, reuse) => {
  const turn = startTurn()
  turn.call('a', run('ls'))
  turn.update('a', done)
  reuse(turn)
  turn.end()
  expect(outcomes(turn)).toEqual(['succeeded', 'succeeded'])
})

test('a cancelled call that is announced again makes no second card', () => {
  const turn = startTurn()
  turn.call('a', { ...run('make'), title: 'make', status: 'in_progress' })
  turn.translator.interrupt()
  turn.update('a', { status: 'failed' })
  turn.call('a', { title: 'Tool call', kind: 'other', status: 'pending', rawInput: {} })
  turn.update('a', { status: 'failed', rawOutput: { text: 'Cancelled by user' } })
  turn.end('cancelled', true)
  expect(outcomes(turn)).toEqual(['cancelled'])
})

test('a refused call that is tried again under its id gets a new card', () => {
  const turn = startTurn()
  turn.call('a', run('ls'))
  turn.ask('a', run('ls')).decide('rejected')
  turn.ask('a', run('ls')).decide('allowed')
  turn.update('a', done)
  expect(outcomes(turn)).toEqual(['refused', 'succeeded'])
})

test('a later stretch of work ends an earlier turn’s command, and repeats none of its cards', () => {
  const memory = createSessionMemory()
  const first = startTurn({ memory })
  first.call('over', { ...run('ls'), ...done })
  first.call('long', { ...run('make'), status: 'in_progress' })
  first.end()
  expect(first.lines().slice(-2)).toEqual(['background 2 "Still running in the background."', 'command running "make"'])

  const later = startTurn({ memory })
  later.update('over', done)
  later.update('long', done)
  expect(later.events).toMatchObject([{ task: { id: 'long', state: 'completed', result: { text: 'out' } } }])
  expect(later.end().calledTools).toBe(false)
})

test('the late result of a call that its turn left open is not lost', () => {
  const memory = createSessionMemory()
  const [first, later] = [startTurn({ memory }), startTurn({ memory })]
  first.call('a', { title: 'Search', rawInput: { query: 'q' } })
  first.end()
  later.update('a', done)
  expect(outcomes(first)).toEqual(['unknown'])
  expect(later.events).toMatchObject([{ task: { label: 'Search', state: 'completed', result: { text: 'out' } } }])
})

test('a command that is started in the background runs until its terminal exits', () => {
  const memory = createSessionMemory()
  const first = startTurn({ memory })
  const rawInput = { command: 'make', run_in_background: true }
  first.call('a', { kind: 'execute', rawInput, _meta: { terminal_info: {} } })
  first.update('a', { status: 'completed' })
  first.end()
  expect(first.lines().slice(1)).toEqual(['background 1 "Still running in the background."', 'command running "make"'])
  const later = startTurn({ memory })
  for (const toolCallId of ['unheard-of', 'a']) {
    const _meta = { terminal_exit: { exit_code: null } }
    later.translator.trail({ sessionUpdate: 'tool_call_update', toolCallId, status: 'completed', rawInput, _meta })
  }
  expect(later.lines()).toEqual(['command completed "make"'])
})

test('a cancelled call shows nothing in the next turn, but its change is still reported', () => {
  const memory = createSessionMemory()
  const first = startTurn({ memory })
  first.call('a', { kind: 'edit', status: 'in_progress', rawInput: { path: '/outside/f', content: 'x' } })
  first.end('cancelled', true)
  const next = startTurn({ memory })
  next.update('a', done)
  expect(next.events).toEqual([])
  expect(next.changes).toMatchObject([{ paths: ['/outside/f'] }])
})
