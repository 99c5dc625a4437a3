import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { startTurn } from './start-turn.ts'

const text = (value) => [{ type: 'content', content: { type: 'text', text: value } }]

/** Each kind of action, numbered so that no two are alike, with the card that it must get. */
const ACTIONS = {
  bash: (n) => ({ kind: 'execute', input: { command: `make ${n}`, description: 'Build' } }),
  read: (n) => ({ kind: 'read', input: { file_path: `f${n}` } }),
  write: (n) => ({ kind: 'edit', input: { file_path: `f${n}`, content: 'new' } }),
  grep: (n) => ({ kind: 'search', input: { pattern: `p${n}` } }),
}

const report = fc.record({ at: fc.nat(99), isMissing: fc.boolean(), repeatAt: fc.option(fc.nat(99), { freq: 2 }) })
const action = fc.record({
  card: fc.constantFrom(...Object.keys(ACTIONS)),
  fails: fc.boolean(),
  /** The one report that is sure to carry the arguments. */
  carrier: fc.constantFrom('start', 'arguments', 'ask', 'end'),
  askHasOwnId: fc.boolean(),
  reports: fc.record({ start: report, arguments: report, ask: report, progress: report, end: report }),
})

function stepsOf({ card, fails, carrier, askHasOwnId, reports }, n) {
  const { kind, input } = ACTIONS[card](n)
  const id = `id${n}`
  const whole = { kind, rawInput: input }
  const ending = {
    status: fails ? 'failed' : 'completed',
    content: text(`all of ${n}`),
    rawOutput: { exitCode: +fails },
  }
  // A request under an id of its own can be paired only by the arguments, and only before the call has ended.
  const hasOwnId =
    askHasOwnId && carrier === 'start' && reports.ask.at < reports.end.at && reports.start.at < reports.end.at
  const steps = {
    start: ['call', id, { title: 'Tool', kind, status: 'pending', rawInput: carrier === 'start' ? input : {} }],
    arguments: ['update', id, { ...whole, status: 'in_progress' }],
    ask: ['ask', hasOwnId ? `ask${n}` : id, whole],
    progress: ['update', id, { status: 'in_progress', content: text('all') }],
    end: ['update', id, { ...ending, ...(carrier === 'end' && whole) }],
  }
  const timed = Object.entries(reports).flatMap(([name, { at, isMissing, repeatAt }]) => {
    if (isMissing && name !== 'end' && name !== carrier) return []
    const times = repeatAt === null || name === 'ask' ? [at] : [at, at + repeatAt]
    return times.map((time, index) => ({ name, time, isRepeat: index > 0, step: steps[name] }))
  })
  // After an end, any two of a second start, a request and a second end are the same action done once more.
  const isSign = ({ name, time, isRepeat }) =>
    time >= reports.end.at && (name === 'ask' || (isRepeat && (name === 'start' || name === 'end')))
  const signs = timed.filter(isSign)
  const kept = signs.find(({ name }) => name === 'ask') ?? signs[0]
  return timed.filter((entry) => !signs.includes(entry) || entry === kept)
}

test('shuffled, repeated, late and missing reports give one complete card for each action', async () => {
  const check = (actions) => {
    const turn = startTurn()
    const steps = actions.flatMap(stepsOf).sort((first, second) => first.time - second.time)
    for (const [method, id, fields] of steps.map(({ step }) => step)) turn[method](id, fields)?.decide('allowed')
    turn.end()

    const cards = turn.events.flatMap(({ call }) => {
      const results = turn.events.filter(({ type, id }) => type === 'tool-result' && id === call?.id)
      return call
        ? JSON.stringify([call.card, call.arguments, results.map(({ result }) => [result.outcome, result.text])])
        : []
    })
    const expected = actions.map(({ card, fails }, n) =>
      JSON.stringify([card, ACTIONS[card](n).input, [[fails ? 'failed' : 'succeeded', `all of ${n}`]]]),
    )
    expect(cards.sort()).toEqual(expected.sort())
  }
  await fc.assert(fc.property(fc.array(action, { minLength: 1, maxLength: 4 }), check), { seed: 3, numRuns: 1000 })
})
