import type { BackgroundTask } from '@dsh-llm-acp/connection'

/** How long an agent may take to wake after its last job has ended. */
const WAKE_MS = 30_000

/** A session's jobs, as last reported. A session that has closed reports none, so they are remembered here. */
export class BackgroundJobs {
  labels: readonly string[] = []
  readonly #onRested: () => void
  #afterLast: NodeJS.Timeout | undefined

  /** `onRested` is called when `keepsSession` has become false by itself. */
  constructor(onRested: () => void) {
    this.#onRested = onRested
  }

  get areRunning(): boolean {
    return this.labels.length > 0
  }

  /** Whether a job runs, or has only just ended. */
  get keepsSession(): boolean {
    return this.areRunning || this.#afterLast !== undefined
  }

  update(tasks: readonly BackgroundTask[], longestWaitMs: number): void {
    const hasEnded = this.areRunning && tasks.length === 0
    this.labels = tasks.map(({ label }) => label)
    if (!hasEnded) return
    clearTimeout(this.#afterLast)
    const rest = (): void => {
      this.#afterLast = undefined
      this.#onRested()
    }
    this.#afterLast = setTimeout(rest, Math.min(WAKE_MS, longestWaitMs)).unref()
  }
}
