import { expect, test } from 'vitest'
import { createStepEncoder } from './create-step-encoder.ts'

test('gives each run of content a block, and closes it before a call or a finish', () => {
  const encoder = createStepEncoder()
  const finish = { kind: 'error', failure: { code: 'X', message: 'x' } }
  expect([
    ...encoder.content({ type: 'text', text: 'a' }),
    ...encoder.content({ type: 'reasoning', text: '' }),
    ...encoder.content({ type: 'text', text: 'b' }),
    ...encoder.toolCall({ id: 'c', name: 'read', arguments: {} }),
    ...encoder.content({ type: 'reasoning', text: 'r' }),
    ...encoder.finish(finish, { inputTokens: 1, outputTokens: 2 }),
  ]).toEqual([
    { type: 'block-start', index: 0, blockType: 'text' },
    { type: 'text-delta', index: 0, text: 'a' },
    { type: 'text-delta', index: 0, text: 'b' },
    { type: 'block-end', index: 0, block: { type: 'text', text: 'ab' } },
    { type: 'block-start', index: 1, blockType: 'tool-call' },
    { type: 'tool-call-delta', index: 1, id: 'c', name: 'read', argumentsDelta: '{}' },
    { type: 'block-end', index: 1, block: { type: 'tool-call', id: 'c', name: 'read', arguments: '{}' } },
    { type: 'block-start', index: 2, blockType: 'reasoning' },
    { type: 'reasoning-delta', index: 2, text: 'r' },
    { type: 'block-end', index: 2, block: { type: 'reasoning', text: 'r' } },
    { type: 'usage', usage: { inputTokens: 1, outputTokens: 2 } },
    { type: 'finish', reason: finish },
  ])
})
