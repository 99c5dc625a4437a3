import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createStreamMasker } from './create-stream-masker.ts'
import { Secrets } from './secrets.ts'

const KEY = 'ABCDEFGHIJKLMNOA'

function maskerOf(value) {
  const secrets = new Secrets()
  secrets.add(value)
  return createStreamMasker(secrets)
}

test('however it is cut, other text stays exact and a secret shows at most three characters', async () => {
  const parts = fc.array(fc.constantFrom(KEY, 'ABCDEFG ', 'A ', 'AB-', 'é', '\n'))
  await fc.assert(
    fc.property(parts, fc.array(fc.integer({ min: 1, max: 20 }), { size: 'large' }), (drawn, sizes) => {
      const masker = maskerOf(KEY)
      let [rest, shown] = [drawn.join(''), '']
      for (const size of [...sizes, Infinity]) {
        shown += masker.push(rest.slice(0, size))
        rest = rest.slice(size)
      }
      shown += masker.flush()
      expect(shown.replaceAll(/(ABC|AB|A)?\[redacted\]/g, '#')).toBe(drawn.join('').replaceAll(KEY, '#'))
    }),
    { seed: 8, numRuns: 1000 },
  )
})

test('only an end that matches four characters of a secret waits', () => {
  const masker = maskerOf(KEY)
  expect(['is ABC', ' or ABCD', '?'].map(masker.push)).toEqual(['is ABC', ' or ', 'ABCD?'])
})

test('a flush gives a short fragment back, hides a long one, and still hides the rest', () => {
  const masker = maskerOf(KEY)
  expect([masker.push('ABCDE'), masker.flush(), masker.push(`${KEY.slice(5)}.`)]).toEqual(['', 'ABCDE', '[redacted].'])
  expect([masker.push(KEY.slice(0, -1)), masker.flush(), masker.flush()]).toEqual(['', '[redacted]', ''])
})
