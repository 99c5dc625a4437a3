import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitNoisyLine } from './split-noisy-line.ts'

const FRAME = '{"method":"a","params":{"text":"} \\" {"},"jsonrpc":"2.0"}'

test.each([
  ['a spinner before it', `\u001b[2KLoading…\r${FRAME}`, [FRAME], '\u001b[2KLoading…\r'],
  ['text after it', `${FRAME}done`, [FRAME], 'done'],
  ['a second frame', FRAME + FRAME, [FRAME, FRAME], ''],
  ['a byte order mark', `\ufeff${FRAME}`, [FRAME], '\ufeff'],
  ['a log record before it', `{"level":30}${FRAME}`, [FRAME], '{"level":30}'],
  ['an unfinished log record before it', `{"level":"in${FRAME}`, [FRAME], '{"level":"in'],
  ['a log record around it', `{"sent":${FRAME}}`, [], `{"sent":${FRAME}}`],
])('a frame with %s', (_, line, frames, noise) => {
  expect(splitNoisyLine(line)).toEqual({ frames, noise })
})

test('recovers any frame from between any plain noise', async () => {
  const noise = fc.string().map((text) => text.replaceAll('{', '('))
  await fc.assert(
    fc.property(noise, fc.jsonValue(), noise, (before, params, after) => {
      const frame = JSON.stringify({ jsonrpc: '2.0', method: 'a', params })
      expect(splitNoisyLine(before + frame + after)).toEqual({ frames: [frame], noise: before + after })
    }),
    { seed: 3, numRuns: 500 },
  )
})

test('gets through a megabyte of objects that never close', () => {
  expect(splitNoisyLine('{"jsonrpc":'.repeat(100_000)).frames).toEqual([])
})
