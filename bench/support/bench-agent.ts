import assert from 'node:assert/strict'
import { join } from 'node:path'
import type { Client, Launch } from '../clients/client.ts'

export const BENCH_AGENT: Launch = {
  command: process.execPath,
  args: [join(import.meta.dirname, '../programs/agent.ts')],
  // Most servers have a key, which all text is searched for. Its first character is common in the agent's text.
  env: { BENCH_API_KEY: '7c1e-not-a-real-key-0123456789abcdef' },
  sandbox: 'off',
}

/** The length of `0 1 2 … `, which is what the agent and the mock model say. */
export function lengthOfChunks(count: number): number {
  let length = 2 * count
  for (let power = 10; power < count; power *= 10) length += count - power
  return length
}

/** Fails unless all of the answer arrives, so that a broken client cannot win. */
export async function readAnswer(prompt: Client['prompt'], verb: string, count: number): Promise<void> {
  let length = 0
  await prompt(`[[${verb} ${count}]]`, (text) => (length += text.length))
  assert.equal(length, lengthOfChunks(count), "the answer's length")
}
