import type { QuotaMeter } from '@dsh-llm-acp/base'
import type { Context } from './context.ts'

/** The account's limits, as one process has reported them. */
export class Quota {
  readonly #context: Context
  #meters: readonly QuotaMeter[] = []

  constructor(context: Context) {
    this.#context = context
  }

  replace(meters: readonly QuotaMeter[]): void {
    this.#meters = meters
    this.#context.report({ quota: meters.length > 0 ? meters : undefined })
  }

  /** Takes the news of one meter, and keeps the others. */
  update(meter: QuotaMeter): void {
    this.replace([...new Map([...this.#meters, meter].map((each) => [each.id, each])).values()])
  }
}
