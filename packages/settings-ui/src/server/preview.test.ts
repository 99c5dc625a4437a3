import { expect, test } from 'vitest'
import { preview } from './preview.ts'

test.each([
  ['{"jsonrpc":"2.0","id":0,"method":"initialize","params":{}}', '#0 initialize'],
  ['{"jsonrpc":"2.0","id":4,"result":{"stopReason":"end_turn"}}', '#4 {"stopReason":"end_turn"}'],
  ['{"id":"a-1","error":{"code":-32000}}', '#a-1 "error":{"code":-32000}'],
  [
    '{"method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"plan","entr',
    'session/update plan',
  ],
  ['{"level":"warn"}', '{"level":"warn"}'],
  ['npm warn "method":"x"', 'npm warn "method":"x"'],
])('%s reads as %s', (line, shown) => expect(preview(line)).toBe(shown))
