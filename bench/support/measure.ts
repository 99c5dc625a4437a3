import assert from 'node:assert/strict'
import type { Client } from '../clients/client.ts'

const FIRST_GAP_MS = 10
/** A collection is slow, so long work is sampled less and less often. */
const GAP_GROWTH = 1.1

/** How long a real agent on the mock model takes from the prompt to its first text. */
export async function timeFirstText(prompt: Client['prompt']): Promise<{ ms: number }> {
  let ms = 0
  let answer = ''
  const start = performance.now()
  await prompt('[[say Hello]]', (text) => {
    if (!answer) ms = performance.now() - start
    answer += text
  })
  assert.equal(answer, 'Hello')
  return { ms }
}

/** The CPU time that `work` costs this process, on all its threads. */
export async function measureCpu(work: () => Promise<unknown>): Promise<{ cpuMs: number }> {
  gc!()
  const start = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(start)
  return { cpuMs: (user + system) / 1000 }
}

/** The most memory that `work` holds at once. Resident memory would mostly show how long V8 puts off collecting. */
export async function measureMemory(work: () => Promise<unknown>): Promise<{ memoryMb: number }> {
  const start = liveBytes()
  let peak = start
  let gapMs = FIRST_GAP_MS
  let sampler = setTimeout(function sample() {
    peak = Math.max(peak, liveBytes())
    sampler = setTimeout(sample, (gapMs *= GAP_GROWTH))
  }, gapMs)
  await work()
  clearTimeout(sampler)
  return { memoryMb: (Math.max(peak, liveBytes()) - start) / 2 ** 20 }
}

function liveBytes(): number {
  // Buffers that one collection finds are only subtracted by the next.
  gc!()
  gc!({ type: 'minor' })
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}
