import { asInteger, asObject, asString, type Json } from '@dsh-llm-acp/dialects'
import { clipTitle } from './clip.ts'
import type { SessionMemory } from './session-memory.ts'
import type { TokenTotals, Usage } from './turn-event.ts'

/** Gathers one prompt's usage: how full the agent's context is, and the tokens that it counted. */
export class UsageMeter {
  readonly #onChange: (usage: Usage) => void
  #used: number | undefined
  /** The input of the latest model call, or else of the whole prompt. It stands in for a missing `used`. */
  #lastInput = 0
  #contextWindow: number | undefined
  #totals: TokenTotals | undefined
  #cost: Usage['cost']
  #shown: string | undefined

  constructor(onChange: (usage: Usage) => void) {
    this.#onChange = onChange
  }

  get usage(): Usage | undefined {
    const inputTokens = this.#used ?? this.#lastInput
    const outputTokens = this.#totals?.output ?? 0
    if (!inputTokens && !outputTokens && !this.#cost?.amount) return undefined
    return {
      inputTokens,
      outputTokens,
      ...(this.#contextWindow && { contextWindow: this.#contextWindow }),
      ...(this.#totals && { totals: this.#totals }),
      ...(this.#cost && { cost: this.#cost }),
    }
  }

  update({ used, size, cost }: Json): void {
    const { amount, currency } = asObject(cost)
    const unit = asString(currency)
    this.#used = count(used) ?? this.#used
    this.#contextWindow = count(size) || this.#contextWindow
    if (typeof amount === 'number' && amount >= 0 && unit) this.#cost = { amount, currency: clipTitle(unit, String) }
    // A report with the same figures still tells of one more call of the model.
    this.#shown = undefined
    this.#announce()
  }

  /** Takes the usage of one model call. That of a subagent counts in the totals, but is not the agent's context. */
  addCall(reported: unknown, isSubagent: boolean): void {
    const totals = readTotals(reported)
    if (!totals) return
    if (!isSubagent) this.#lastInput = inputOf(totals)
    this.#totals = this.#totals ? combine(this.#totals, totals, 1) : totals
    this.#announce()
  }

  /** Takes the usage in the prompt's response. With `session`, it is a running total of that whole session. */
  finish(reported: unknown, session: SessionMemory | undefined): void {
    const totals = readTotals(reported)
    if (!totals) return
    const added = session?.totals ? combine(totals, session.totals, -1) : totals
    // A total that has fallen was started afresh.
    this.#totals = Object.values(added).some((tokens) => tokens < 0) ? totals : added
    this.#lastInput ||= inputOf(this.#totals)
    if (session) session.totals = totals
    this.#announce()
  }

  #announce(): void {
    const { usage } = this
    const key = JSON.stringify(usage)
    if (!usage || key === this.#shown) return
    this.#shown = key
    this.#onChange(usage)
  }
}

/** Agents differ in whether input includes cached tokens, and output includes thoughts. Their total tells which. */
function readTotals(reported: unknown): TokenTotals | undefined {
  const usage = asObject(reported)
  const read = (key: string): number => count(usage[key]) ?? 0
  const [input, output, thoughts] = [read('inputTokens'), read('outputTokens'), read('thoughtTokens')]
  const [cachedRead, cachedWrite] = [read('cachedReadTokens'), read('cachedWriteTokens')]
  const cached = cachedRead + cachedWrite
  if (input + output + cached === 0) return undefined
  const rest = read('totalTokens') - input - output
  const includesCached = rest !== cached && (rest === 0 || rest === thoughts) && input >= cached
  const addsThoughts = rest === thoughts + (includesCached ? 0 : cached)
  return {
    input: includesCached ? input - cached : input,
    cachedRead,
    cachedWrite,
    output: addsThoughts ? output + thoughts : output,
  }
}

function combine(first: TokenTotals, second: TokenTotals, sign: 1 | -1): TokenTotals {
  const sum = (key: keyof TokenTotals): number => first[key] + sign * second[key]
  return { input: sum('input'), cachedRead: sum('cachedRead'), cachedWrite: sum('cachedWrite'), output: sum('output') }
}

function inputOf({ input, cachedRead, cachedWrite }: TokenTotals): number {
  return input + cachedRead + cachedWrite
}

function count(value: unknown): number | undefined {
  const tokens = asInteger(value)
  return tokens !== undefined && tokens >= 0 ? tokens : undefined
}
