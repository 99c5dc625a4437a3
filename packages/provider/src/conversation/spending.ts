import type { TokenTotals } from '@dsh-llm-acp/translate'

export interface Money {
  amount: number
  currency: string
}

/** An agent reports a running total for one session, and a conversation can have had many. */
export interface Costs {
  /** The totals that have ended, one for each currency. */
  earlier: Money[]
  /** The total that is still running. */
  latest?: Money & { session: string }
}

/** Some agents carry a session's total over a restart, and others begin again. A total that falls has begun again. */
export function withReport(costs: Costs, report: Money & { session: string }): Costs {
  const { latest } = costs
  const goesOn = latest?.session === report.session && latest.currency === report.currency
  return { earlier: goesOn && report.amount >= latest.amount ? costs.earlier : totalOf(costs), latest: report }
}

/** One amount for each currency. Agents report zero for a model whose price they do not know, so that is left out. */
export function totalOf({ earlier, latest }: Costs): Money[] {
  const sums = new Map<string, number>()
  for (const { currency, amount } of latest ? [...earlier, latest] : earlier) {
    if (amount > 0) sums.set(currency, (sums.get(currency) ?? 0) + amount)
  }
  return Array.from(sums, ([currency, amount]) => ({ amount, currency }))
}

export function addTokens(before: TokenTotals | undefined, more: TokenTotals): TokenTotals {
  const sum = (key: keyof TokenTotals): number => (before?.[key] ?? 0) + more[key]
  return { input: sum('input'), cachedRead: sum('cachedRead'), cachedWrite: sum('cachedWrite'), output: sum('output') }
}
