import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { LineFramer } from './line-framer.ts'

function frameAll(bytes, cuts, limit?) {
  const framer = new LineFramer(limit)
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length]
  const lines = edges.slice(1).flatMap((end, index) => framer.push(bytes.subarray(edges[index], end)))
  return { lines, rest: framer.flush(), overflowed: framer.overflowed }
}

test('lines split at any bytes decode the same', async () => {
  const line = fc.string({ unit: 'grapheme' }).map((text) => JSON.stringify(text))
  await fc.assert(
    fc.property(fc.array(line), fc.array(fc.nat(), { maxLength: 60 }), (lines, cuts) => {
      const bytes = Buffer.from(lines.map((each) => `${each}\n`).join(''))
      expect(frameAll(bytes, cuts)).toEqual({ lines, rest: '', overflowed: false })
      expect(frameAll(bytes, [...bytes.keys()]).lines).toEqual(lines)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('arbitrary bytes give exactly the lines before the first that is too long', async () => {
  const byte = fc.oneof({ weight: 6, arbitrary: fc.nat(255) }, { weight: 1, arbitrary: fc.constant(10) })
  const input = fc.array(byte, { maxLength: 200, size: 'max' })
  await fc.assert(
    fc.property(input, fc.array(fc.nat()), fc.integer({ min: 1, max: 40 }), (values, cuts, limit) => {
      const bytes = Buffer.from(values)
      const raw = bytes.toString('latin1').split('\n')
      const tooLong = raw.findIndex((line) => line.length > limit)
      const expected = raw.slice(0, tooLong).map((line) => Buffer.from(line, 'latin1').toString())
      expect(frameAll(bytes, cuts, limit)).toMatchObject({ lines: expected, overflowed: tooLong >= 0 })
    }),
    { seed: 2, numRuns: 2000 },
  )
})

test('takes 64 MiB, and refuses the next byte without waiting for the end of the line', () => {
  const framer = new LineFramer()
  const mebibyte = Buffer.alloc(2 ** 20, 'x')
  for (let count = 0; count < 64; count++) framer.push(mebibyte)
  expect(framer.overflowed).toBe(false)
  framer.push(Buffer.from('x'))
  expect(framer.overflowed).toBe(true)
  expect(framer.flush()).toBe('')
})
