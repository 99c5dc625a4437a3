import { expect, test } from 'vitest'
import { UsageLedger } from './usage-ledger.ts'

/** Plays a turn of model calls, each `[fresh, cached, output]`, for an agent that counts output into its context or not. */
function play(ledger: UsageLedger, calls: number[][], countsOutput: boolean) {
  const total = (index: number) => calls.reduce((sum, call) => sum + call[index], 0)
  const totals = { input: total(0), cachedRead: total(1), cachedWrite: 0, output: total(2) }
  return calls.map(([fresh, cached, output], index) => {
    const usage = { inputTokens: fresh + cached + (countsOutput ? output : 0), outputTokens: 0 }
    ledger.note(usage)
    return index < calls.length - 1 ? ledger.step() : ledger.end({ ...usage, outputTokens: totals.output, totals })
  })
}

const sumOf = (steps, key: string) => steps.reduce((sum, step) => sum + (step?.[key] ?? 0), 0)

test.each([true, false])(
  'the ring follows the context, and the totals and the cache rate are the agent’s to a hundredth (output in the context: %s)',
  (countsOutput) => {
    const ledger = new UsageLedger()
    let context = 20_000
    const turns = [12, 1, 30, 4, 8].map((length) =>
      Array.from({ length }, (_, index) => {
        const [fresh, cached] = [500 + 400 * (index % 5), context]
        context += fresh + 200
        return [fresh, cached, 200]
      }),
    )
    const steps = turns.flatMap((calls) => play(ledger, calls, countsOutput))
    const calls = turns.flat()

    for (const [index, step] of steps.entries()) {
      const shown = step.inputTokens + (step.cacheReadTokens ?? 0)
      expect(shown - calls[index][0] - calls[index][1]).toSatisfy((excess) => excess >= -200 && excess <= 200)
      expect(Math.min(...Object.values(step))).toBeGreaterThanOrEqual(0)
    }
    const truth = (index: number) => calls.reduce((sum, call) => sum + call[index], 0)
    const input = sumOf(steps, 'inputTokens') + sumOf(steps, 'cacheReadTokens')
    expect(input / (truth(0) + truth(1))).toBeCloseTo(1, 2)
    expect(sumOf(steps, 'cacheReadTokens') / input).toBeCloseTo(truth(1) / (truth(0) + truth(1)), 2)
    expect(sumOf(steps, 'outputTokens')).toBe(truth(2))
  },
)

test('a step that is no new call of the model adds nothing, and an agent without totals has its context as input', () => {
  const ledger = new UsageLedger()
  ledger.note({ inputTokens: 900, outputTokens: 0 })
  expect([ledger.step(), ledger.step()]).toEqual([{ inputTokens: 900, outputTokens: 0 }, undefined])
  expect(ledger.end({ inputTokens: 950, outputTokens: 0 })).toEqual({ inputTokens: 950, outputTokens: 0 })
})
