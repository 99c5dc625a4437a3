import type { QuotaMeter } from '@dsh-llm-acp/base'
import type { Context } from './context.ts'
import { forDisplay } from './diagnostics/for-display.ts'

/** The account's limits, as one process has reported them. */
export class Quota {
  readonly #context: Context
  #meters: readonly QuotaMeter[] = []

  constructor(context: Context) {
    this.#context = context
  }

  replace(meters: readonly QuotaMeter[]): void {
    this.#meters = meters
    // A meter's id never goes back to the agent, and is shown if it has no label.
    const shown = meters.map((meter) => ({ ...meter, id: forDisplay(meter.id, this.#context.secrets) }))
    this.#context.report({ quota: shown.length > 0 ? shown : undefined })
  }

  /** Takes the news of one meter, and keeps the others. */
  update(meter: QuotaMeter): void {
    this.replace([...new Map([...this.#meters, meter].map((each) => [each.id, each])).values()])
  }
}
