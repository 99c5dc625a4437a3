import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'

vi.setConfig({ testTimeout: 180_000 })

/** Runs a flood between two ordinary turns, in a host whose heap is smaller than the flood. */
async function flood(name) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--max-old-space-size=64',
    // The young generation is otherwise sized by the machine's memory.
    '--max-semi-space-size=4',
    join(import.meta.dirname, 'host.ts'),
    name,
  ])
  const { turns, trafficSize } = JSON.parse(stdout)
  const [before, flooded, after] = turns
  expect([before.ending, after.ending]).toEqual(['stop', 'stop'])
  expect(trafficSize).toBeLessThan(2_500_000)
  // Buffers lie outside the heap, so the resident size is checked as well.
  return { ...flooded, growthMiB: flooded.peakMiB - before.peakMiB }
}

test('a line that never ends is refused at the limit', async () => {
  const { ending, growthMiB } = await flood('endless line')
  expect(ending).toBe('FRAME_TOO_LARGE')
  expect(growthMiB).toBeLessThan(256)
})

test.each(['stderr', 'stdout'])('300 MB of noise on %s is not kept', async (stream) => {
  const { ending, growthMiB } = await flood(stream)
  expect(ending).toBe('stop')
  expect(growthMiB).toBeLessThan(128)
})

test('twenty tool outputs of 10 MB are cut and not kept', async () => {
  const { ending, results, growthMiB } = await flood('tool output')
  expect([ending, results.length]).toEqual(['stop', 20])
  for (const length of results) expect(length).toBeLessThan(51_000)
  expect(growthMiB).toBeLessThan(160)
})
