import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'

/** A request with several ways to allow it comes as a question, whose first choice is the plain one. */
export const APPROVE_ALL = { approve: true, answer: ([{ id, options }]) => [{ id, selected: [options[0].label] }] }

/** Has the agent read, edit and write a file and run commands, with and without success, and returns each card. */
export async function actOnWorkspace({ chat, path }) {
  const [old, fresh, missing] = ['old.txt', 'new.txt', 'missing.txt'].map(path)
  writeFileSync(old, 'hello\n')
  // The output appears nowhere in the command, so only the agent's report of it can bring it to a card.
  writeFileSync(path('ok.sh'), 'echo ran >> count.txt; echo all well\n')
  writeFileSync(path('fail.sh'), 'echo boom >&2; exit 3\n')
  const turn = await chat.run(
    `[[say Before.]] [[read ${old}]] [[edit ${old}]] [[write ${fresh}]] [[read ${missing}]] ` +
      '[[shell sh ok.sh]] [[shell sh fail.sh]] [[say After.]]',
    APPROVE_ALL,
  )

  expect(turn.end).toEqual({ kind: 'completed' })
  expect(turn.cards.map(({ name }) => name)).toEqual(['read', 'edit', 'write', 'read', 'bash', 'bash'])
  expect([old, fresh, path('count.txt')].map((file) => readFileSync(file, 'utf8').trim())).toEqual([
    'goodbye',
    'hello',
    'ran',
  ])

  const change = { path: old, oldText: expect.stringMatching(/^hello/), newText: expect.stringMatching(/^goodbye/) }
  expect(turn.cards).toMatchObject([
    { args: { file_path: old }, isError: false },
    { args: { file_path: old }, isError: false, meta: { diffs: [change] } },
    { args: { file_path: fresh, content: expect.stringMatching(/^hello\n?$/) }, isError: false },
    { args: { file_path: missing }, isError: true },
    { args: { command: 'sh ok.sh' }, isError: false, output: expect.stringContaining('all well') },
    { args: { command: 'sh fail.sh' }, output: expect.stringContaining('boom') },
  ])
  const [read, , , , , failed] = turn.cards
  expect(failed.meta.outcome, 'a failed command never looks like a success').toMatch(/^(failed|unknown)$/)
  return { turn, read, failed }
}
