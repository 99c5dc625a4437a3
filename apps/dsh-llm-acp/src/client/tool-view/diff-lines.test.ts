import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffLines } from './diff-lines.ts'

test('keeps three unchanged lines on each side of a change', () => {
  const file = (middle) => `1\n2\n3\n4\n${middle}\n5\n6\n7\n8\n`
  expect(diffLines({ path: 'a', oldText: file('old'), newText: file('new\nnewer') })).toEqual({
    above: ['2', '3', '4'],
    removed: ['old'],
    added: ['new', 'newer'],
    below: ['5', '6', '7'],
  })
})

test('in a file shorter than its context, the hunk spells out both versions', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b'), { maxLength: 3 })
  const property = fc.property(lines, lines, (before, after) => {
    const { above, removed, added, below } = diffLines({
      path: 'a',
      oldText: before.join('\n'),
      newText: after.join('\n'),
    })
    expect([...above, ...removed, ...below]).toEqual(before)
    expect([...above, ...added, ...below]).toEqual(after)
  })
  await fc.assert(property, { seed: 1 })
})
