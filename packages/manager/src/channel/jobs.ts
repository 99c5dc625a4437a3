import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { AcpError } from '@dsh-llm-acp/base'
import { TEXTS } from '../texts.ts'
import type { Outcome } from './protocol.ts'

const PATIENCE_MS = 500
/** For an outcome whose tab was closed before it could collect it. */
const KEEP_MS = 600_000

/** Lets slow calls go on after their request has been answered. */
export class Jobs {
  readonly running = new Set<string>()
  readonly #ended = new Map<string, Outcome>()
  readonly #onChange: () => void

  constructor(onChange: () => void) {
    this.#onChange = onChange
  }

  /** The outcome if it comes quickly, else a job to collect later. `work` must not reject. */
  async run(work: Promise<Outcome>): Promise<Outcome> {
    const quick = await Promise.race([work, delay(PATIENCE_MS, undefined, { ref: false })])
    if (quick) return quick
    const job = randomUUID()
    this.running.add(job)
    this.#onChange()
    void work.then((outcome) => {
      this.running.delete(job)
      this.#ended.set(job, outcome)
      setTimeout(() => this.#ended.delete(job), KEEP_MS).unref()
      this.#onChange()
    })
    return { job }
  }

  collect(job: string): Outcome {
    if (this.running.has(job)) return { job }
    const outcome = this.#ended.get(job)
    this.#ended.delete(job)
    return outcome ?? { error: new AcpError('JOB_LOST', TEXTS.jobLost()).failure }
  }
}
