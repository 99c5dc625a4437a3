import { expect, test } from 'vitest'
import { startTurn } from '../test/start-turn.ts'
import { createSessionMemory } from './index.ts'

test.each([
  ['end_turn', 'stop', undefined],
  ['max_tokens', 'max-tokens', undefined],
  ['refusal', 'error', 'REFUSAL'],
  ['cancelled', 'aborted', 'ABORTED'],
  ['max_turn_requests', 'error', 'MAX_TURN_REQUESTS'],
  ['novel', 'error', 'UNKNOWN_STOP_REASON'],
])('%s finishes as %s', (stopReason, kind, code) => {
  const { finish } = startTurn().end(stopReason)
  expect([finish.kind, finish.failure?.code]).toEqual([kind, code])
})

test.each([
  [false, 'stop'],
  [true, 'aborted'],
])('cancelled after a rejection, by the host: %s', (byHost, kind) => {
  const turn = startTurn()
  turn.ask('a', {}).decide('rejected')
  expect(turn.end('cancelled', byHost).finish.kind).toBe(kind)
})

test('a failure is masked', () => {
  const { translator } = startTurn({ mask: (text) => text.replace('key', '***') })
  const { finish } = translator.end({ failure: { code: 'X', message: 'bad key' } })
  expect(finish).toEqual({ kind: 'error', failure: { code: 'X', message: 'bad ***' } })
})

test('usage is the latest occupancy and the agent’s own output count', () => {
  const { translator } = startTurn()
  for (const used of [900, 40, -1, 'x']) translator.update({ sessionUpdate: 'usage_update', used })
  const response = { stopReason: 'end_turn', usage: { inputTokens: 5000, outputTokens: 17 } }
  expect(translator.end({ response })).toMatchObject({ usage: { inputTokens: 40, outputTokens: 17 }, empty: true })
})

test('plans drop duplicates, and stay as they are on an invalid entry or a Markdown plan', () => {
  const { translator, events, warnings } = startTurn()
  const entry = { content: 'a', status: 'pending' }
  translator.update({ sessionUpdate: 'plan', entries: [entry, { content: 'a ', status: 'completed' }] })
  translator.update({ sessionUpdate: 'plan', entries: [{ content: 'b', status: 'cancelled' }] })
  translator.update({ sessionUpdate: 'plan_update', plan: { type: 'markdown', content: '# x' } })
  translator.update({ sessionUpdate: 'plan_removed' })
  expect(events.map(({ todos }) => todos)).toEqual([[entry], []])
  expect(warnings).toEqual(['Agent sent a plan with an invalid entry; it was skipped.'])
})

test('content that is not text is shown', () => {
  const turn = startTurn()
  const image = { type: 'image', mimeType: 'image/png', data: 'AA==' }
  const link = { type: 'resource_link', name: 'f', uri: 'file:///f' }
  const resource = { type: 'resource', resource: { uri: 'file:///g', text: 'body' } }
  for (const content of [image, link, resource, { type: 'audio', mimeType: 'audio/wav' }]) {
    turn.translator.update({ sessionUpdate: 'agent_message_chunk', content })
  }
  turn.call('a', { status: 'completed', rawOutput: { content: [image, link] } })
  expect(turn.lines()).toEqual([
    'image {"mimeType":"image/png","data":"AA=="}',
    'text "\\n\\n[f](file:///f)\\n\\n"',
    'text "\\n\\n[resource: file:///g]\\nbody\\n\\n"',
    'text "\\n\\n[audio: audio/wav]\\n\\n"',
    'call 1 other {}',
    'succeeded 1 "[f](file:///f)" {"images":[{"mimeType":"image/png","data":"AA=="}]}',
  ])
})

test('notices and refused requests are notices, and internal text goes nowhere', () => {
  const turn = startTurn({ command: 'gemini', emitReasoning: false })
  turn.say('[MODE_UPDATE] plan')
  turn.translator.update({ sessionUpdate: 'agent_thought_chunk', content: { type: 'text', text: 'hm' } })
  turn.translator.update({ sessionUpdate: 'notice', severity: 'warning', title: 'Slow', description: 'retrying' })
  turn.translator.extension({ method: 'cursor/create_plan', params: {}, isRequest: true })
  turn.translator.update({ sessionUpdate: 'novel' })
  expect(turn.lines()).toEqual([
    'warning "Slow: retrying"',
    'warning "Agent asked for \\"cursor/create_plan\\", which is not supported here"',
  ])
  expect(turn.events.map(({ text }) => text.zh)).toEqual(['Slow: retrying', expect.stringContaining('不支持')])
  expect(turn.warnings).toEqual(['Agent sent an unknown update, "novel"; it was skipped.'])
})

test.each([
  [true, ['reasoning "Indexing\\n"']],
  [undefined, []],
])('emitProgress %s', (emitProgress, lines) => {
  const turn = startTurn({ command: 'devin', emitProgress })
  turn.translator.extension({ method: '_cognition.ai/output', params: { message: 'Indexing' }, isRequest: false })
  expect(turn.lines()).toEqual(lines)
})

test('a new message, or a new prompt of the turn, starts a paragraph', () => {
  const memory = createSessionMemory()
  const [first, second] = [startTurn({ memory }), startTurn({ memory })]
  const say = (text, messageId) =>
    first.translator.update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text }, messageId })
  say('I will ', 'a')
  say('check.', 'a')
  say('## Result\n', 'b')
  say('Fine', 'c')
  say('.')
  second.translator.breakParagraph()
  second.say('More.')
  const text = [...first.events, ...second.events].map((event) => event.text).join('')
  expect(text).toBe('I will check.\n\n## Result\n\nFine.\n\nMore.')
})

test('the reason of a blocking hook is a notice and part of the refusal', () => {
  const turn = startTurn()
  turn.translator.update({ sessionUpdate: 'notice', severity: 'warning', title: 'Blocked by hook', description: 'No.' })
  const { failure } = turn.end('refusal').finish
  expect(turn.lines()).toEqual(['warning "Blocked by hook: No."'])
  expect([failure.message, failure.text.zh]).toEqual(Array(2).fill(expect.stringContaining('Blocked by hook: No.')))
})

test.each([
  ['apart from input', { inputTokens: 800, outputTokens: 50, totalTokens: 1050 }],
  ['apart from input, with no total', { inputTokens: 800, outputTokens: 50 }],
  ['inside input', { inputTokens: 1000, outputTokens: 50, totalTokens: 1050 }],
  ['inside input, and thoughts apart', { inputTokens: 1000, outputTokens: 20, thoughtTokens: 30, totalTokens: 1050 }],
  ['apart, and thoughts inside output', { inputTokens: 800, outputTokens: 50, thoughtTokens: 30, totalTokens: 1050 }],
])('totals, with cached tokens %s', (_name, counts) => {
  const response = { stopReason: 'end_turn', usage: { ...counts, cachedReadTokens: 200 } }
  const { usage } = startTurn().translator.end({ response })
  expect(usage.totals).toEqual({ input: 800, cachedRead: 200, cachedWrite: 0, output: 50 })
})

test('running totals become each prompt’s own, also when they start afresh', () => {
  const memory = createSessionMemory()
  const outputs = [50, 150, 30].map((outputTokens) => {
    const response = { stopReason: 'end_turn', usage: { outputTokens } }
    return startTurn({ command: 'copilot', memory }).translator.end({ response }).usage.outputTokens
  })
  expect(outputs).toEqual([50, 100, 30])
})

test('usage is told at each report', () => {
  const { translator, events } = startTurn()
  const cost = { amount: 0.5, currency: 'USD' }
  for (const used of [10, 10, 20]) translator.update({ sessionUpdate: 'usage_update', used, size: 100, cost })
  const expected = [10, 10, 20].map((inputTokens) => ({ inputTokens, outputTokens: 0, contextWindow: 100, cost }))
  expect(events.map(({ usage }) => usage)).toEqual(expected)
})
