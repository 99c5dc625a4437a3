import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { startTurn } from '../../test/start-turn.ts'

const running = { kind: 'execute', status: 'in_progress', rawInput: { command: 'make' } }
const snapshot = (value) => ({ content: [{ type: 'content', content: { type: 'text', text: value } }] })
const delta = (data) => ({ _meta: { terminal_output_delta: { data } } })
const shown = ({ events }) => events.flatMap(({ type, text }) => (type === 'tool-output' ? text : []))

test('growing and then sliding snapshots give each line once', () => {
  const turn = startTurn()
  const lines = Array.from({ length: 200 }, (_, index) => `line ${index}\n`)
  turn.call('a', running)
  for (let end = 10; end <= 200; end += 10) {
    const text = end <= 100 ? lines.slice(0, end).join('') : `...\n${lines.slice(end - 100, end).join('')}`
    turn.update('a', snapshot(text))
    turn.update('a', snapshot(text))
  }
  expect(shown(turn).join('')).toBe(lines.join(''))
})

test('output that replaces the deltas is not added to them', () => {
  const turn = startTurn()
  turn.call('a', running)
  turn.update('a', delta('one\n'))
  turn.update('a', { status: 'completed', _meta: { terminal_output: { data: 'one\ntwo' } } })
  expect([shown(turn), turn.events.at(-1).result.text]).toEqual([['one\n'], 'one\ntwo'])
})

test('a client’s terminal fills the card, also with output from before the call named it', () => {
  const turn = startTurn()
  turn.call('a', running)
  turn.translator.terminal('t', { output: 'one\n' })
  turn.update('a', { content: [{ type: 'terminal', terminalId: 't' }] })
  turn.translator.terminal('t', { output: 'two\n', exitCode: 3 })
  turn.update('a', { status: 'completed' })
  expect(shown(turn)).toEqual(['one\n', 'two\n'])
  expect(turn.events.at(-1).result).toEqual({ outcome: 'failed', isError: true, text: 'one\ntwo\n', exitCode: 3 })
})

test('an interrupted card closes at once with its output so far', () => {
  const turn = startTurn()
  turn.call('a', running)
  turn.update('a', delta('half'))
  turn.translator.interrupt()
  turn.update('a', { status: 'completed', ...delta('aborted') })
  expect(turn.events.at(-1).result).toEqual({ outcome: 'cancelled', isError: true, text: 'half' })
})

test('100 MB of output is kept in bounded memory, and each character is read a bounded number of times', () => {
  setFlagsFromString('--expose-gc')
  const heapSize = () => (runInNewContext('gc')(), process.memoryUsage().heapUsed)
  const size = { masked: 0, shown: 0, largest: 0 }
  let result
  const turn = startTurn({
    mask: (text) => ((size.masked += text.length), text),
    emit(event) {
      result = event.result
      if (event.type !== 'tool-output') return
      size.shown += event.text.length
      size.largest = Math.max(size.largest, event.text.length)
    },
  })
  turn.call('a', running)
  const before = heapSize()
  for (let count = 0; count < 10_000; count++) turn.update('a', delta(Buffer.alloc(9000, `${count}\n`).toString()))
  turn.update('a', delta(Buffer.alloc(10_000_000, 'last\n').toString()))
  expect(heapSize() - before).toBeLessThan(5_000_000)
  turn.update('a', { status: 'completed' })
  expect(result.text.length + result.cut.characters - '\n[…]\n'.length).toBe(100_000_000)
  expect(size.masked).toBeLessThan(250_000_000)
  expect(size.shown).toBeGreaterThan(90_000_000)
  expect(size.largest).toBeLessThan(51_000)
})
