import type { Usage } from '@dsh-llm-acp/provider'
import type { StepUsage } from '@dsh-llm-acp/translate/chunks'

/** Input tokens: those that are fresh, those read from the cache, and those written to it. */
type Input = readonly [number, number, number]

/**
 * A host has one figure for each step. It takes the input of the latest as the context, and adds them all up for
 * its totals. An agent reports its context as it goes, but its totals only at the end. So each step's input is the
 * agent's context, and is split into fresh and cached tokens in the way that brings the totals closest to the agent's.
 */
export class UsageLedger {
  /** What the agent has counted, less what the host has been told. Later steps make up for it. */
  #owed: Input = [0, 0, 0]
  /** The agent's latest totals, whose proportions the next steps are expected to have. */
  #expected: Input | undefined
  /** How much of a context reported in mid-turn is the model's latest output, which the host adds by itself. */
  #overhang = 0
  #context: number | undefined
  #isNews = true
  #turn = { steps: 0, context: 0, told: [0, 0, 0] as Input }

  note({ inputTokens }: Usage): void {
    this.#context = inputTokens
    this.#isNews = true
  }

  /** For a step that ends in the middle of a turn. One that is no new call of the model reports nothing. */
  step(): StepUsage | undefined {
    const context = this.#context
    const isNews = this.#isNews
    this.#isNews = false
    if (!context || !isNews || sum(this.#owed) < -context) return undefined
    const input = Math.max(0, context - this.#overhang)
    const { steps, told } = this.#turn
    // Until the agent has reported totals, the input of the earlier calls is taken to be cached.
    const earlier = Math.min(input, steps === 0 ? 0 : sum(told) / steps)
    const expected = split(input, this.#expected ?? [input - earlier, earlier, 0])
    const parts = split(input, add(this.#owed, expected))
    this.#owed = add(add(this.#owed, expected), parts, -1)
    this.#turn = { steps: steps + 1, context: this.#turn.context + context, told: add(told, expected) }
    return toStepUsage(parts, 0)
  }

  /** For the step that ends a turn. */
  end(usage: Usage | undefined): StepUsage | undefined {
    const { steps, context: earlierContexts, told } = this.#turn
    this.#turn = { steps: 0, context: 0, told: [0, 0, 0] }
    this.#isNews = true
    if (!usage) return undefined
    const { inputTokens: context, outputTokens, totals } = usage
    this.#context = context
    if (!totals || totals.input + totals.cachedRead + totals.cachedWrite === 0) {
      this.#expected = [1, 0, 0]
      return { inputTokens: context, outputTokens }
    }
    const counted: Input = [totals.input, totals.cachedRead, totals.cachedWrite]
    const outputOfCall = Math.round(outputTokens / (steps + 1))
    const owed = add(add(this.#owed, counted), told, -1)
    const parts = split(clamp(sum(owed), Math.max(0, context - outputOfCall), context), owed, counted)
    this.#expected = counted
    if (steps > 0)
      this.#overhang = Math.round(clamp((earlierContexts + sum(parts) - sum(counted)) / steps, 0, outputOfCall))
    this.#owed = add(owed, parts, -1)
    return toStepUsage(parts, outputTokens)
  }
}

/** Divides whole tokens in proportion to the positive weights. */
function split(tokens: number, weights: Input, otherwise: Input = [1, 0, 0]): Input {
  const positive = weights.map((weight) => Math.max(0, weight))
  if (sum(positive) === 0) return split(tokens, otherwise)
  const [, read, written] = positive.map((weight) => Math.floor((tokens * weight) / sum(positive)))
  return [tokens - read! - written!, read!, written!]
}

function add(first: Input, second: Input, sign = 1): Input {
  return [first[0] + sign * second[0], first[1] + sign * second[1], first[2] + sign * second[2]]
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}

function toStepUsage([inputTokens, cacheReadTokens, cacheWriteTokens]: Input, outputTokens: number): StepUsage {
  return {
    inputTokens,
    outputTokens,
    ...(cacheReadTokens && { cacheReadTokens }),
    ...(cacheWriteTokens && { cacheWriteTokens }),
  }
}
