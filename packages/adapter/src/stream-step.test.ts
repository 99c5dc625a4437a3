import { toText } from '@dsh-llm-acp/base'
import { expect, test } from 'vitest'
import { streamStep } from './stream-step.ts'

test.each([
  [true, '[warning]\n[error]\n'],
  [false, '[info]\n[warning]\n[error]\n'],
])('warnings and errors reach the log (a page shows notices: %s)', async (isShown, logged) => {
  const notices = ['info', 'warning', 'error'].map((severity) => ({ type: 'notice', severity, text: toText(severity) }))
  const turn = { events: { step: () => notices } }
  const [ignore, pageShowsNotices] = [() => undefined, () => isShown]
  const chunks = await Array.fromAsync(streamStep(turn, { locale: () => 'en' }, ignore, pageShowsNotices))
  expect(chunks.map(({ text }) => text).join('')).toBe(logged)
})

test('a step whose calls are passed over still ends with a finish', async () => {
  const steps = [[{ type: 'tool-calls', calls: [] }], [{ type: 'finish', finish: { kind: 'stop' } }]]
  const turn = { events: { step: () => steps.shift() } }
  const onSignal = ({ finish }) => finish && { finish }
  const chunks = await Array.fromAsync(streamStep(turn, { locale: () => 'en' }, onSignal))
  expect(chunks).toEqual([{ type: 'finish', reason: { kind: 'stop' } }])
})
