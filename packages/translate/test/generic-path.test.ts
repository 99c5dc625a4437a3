import { describe, expect, test } from 'vitest'
import { replay } from './replay.ts'

const AGENTS = ['claude', 'codex', 'gemini', 'qwen', 'opencode', 'opencode2', 'copilot', 'cline', 'kimi', 'pi', 'droid']

/** What an agent's recorded traffic never says. Droid's output is in a terminal of the client's. */
const UNREPORTED = { gemini: ['file text', 'exit status'], droid: ['output'] }

/** The actions that the mock model was told to take, each with the decision on it and its cards. */
function actionsOf(agent, generic) {
  const turns = ['basic', 'permissions'].flatMap((name) => replay(`${agent}-${name}.jsonl`, { generic }))
  return turns.flatMap(({ prompt, events, end }) => {
    const directives = [...prompt.matchAll(/\[\[(read|write|edit|shell|escalate) (.+?)\]\]/g)]
    const cards = events.flatMap(({ call }) => {
      if (!call) return []
      const results = events.filter(({ type, id }) => type === 'tool-result' && id === call.id)
      const { subject, decision } = events.find((event) => event.subject?.callId === call.id) ?? {}
      return { call, subject, decision, results: results.map(({ result }) => result) }
    })
    return directives.map(([, verb, target], index) => ({
      name: `${verb} ${target}`,
      isCancelled: end.finish.kind === 'aborted',
      verb,
      target,
      cards: cards.length === directives.length ? [cards[index]] : cards,
    }))
  })
}

function checkAction({ verb, target, isCancelled, cards }, unreported) {
  expect(cards).toHaveLength(1)
  const [{ call, subject, decision, results }] = cards
  expect(results).toHaveLength(1)
  const [{ outcome, text, diffs }] = results
  const isCommand = verb === 'shell' || verb === 'escalate'
  expect(call.card).toBe(isCommand ? 'bash' : verb)
  expect(call.arguments[isCommand ? 'command' : 'file_path']).toBe(target)
  if (subject && verb !== 'read') expect(subject.summary).toContain(target)
  if (subject && !isCommand && verb !== 'read') expect(subject.editedPaths).toEqual([target])
  if (isCancelled) return expect(outcome).toBe('cancelled')
  if (decision === 'rejected') return expect(outcome).toBe('refused')

  if (/exit\(3\)|missing/.test(target)) expect(outcome).toBe(unreported.includes('exit status') ? 'unknown' : 'failed')
  else expect(isCommand ? ['succeeded', 'unknown'] : ['succeeded']).toContain(outcome)
  if (verb === 'write') expect(diffs).toEqual([{ path: target, oldText: null, newText: 'hello\n' }])
  if (verb === 'edit') expect(diffs.map(({ oldText, newText }) => oldText + newText).join()).toMatch(/hello[^]*goodbye/)
  if (verb === 'read' && outcome === 'succeeded' && !unreported.includes('file text')) {
    expect(text).toMatch(/^[^{`]*hello/)
  }
  if (isCommand && !unreported.includes('output')) {
    expect(text).toMatch(/boom/.test(target) ? /^[^{`]*boom/ : /echo two/.test(target) ? /^[^{`]*two/ : /^[^{`]*$/)
    expect(text).not.toContain('Run a test command')
  }
}

describe.each([
  ['with no dialect', true],
  ['with its dialect', false],
])('%s, each action gives one right card', (_name, generic) => {
  describe.each(AGENTS)('%s', (agent) => {
    const actions = actionsOf(agent, generic)
    test('is recorded in full', () => expect(actions.length).toBeGreaterThanOrEqual(9))
    test.each(actions)('$name', (action) => checkAction(action, UNREPORTED[agent] ?? []))
  })
})
