import { startTimer } from '../wait.ts'

/** If an agent keeps talking, the wait ends after this many times `quietMs`. */
const MAX_EXTENSIONS = 20

/** Ends after a stretch of silence, or at a bound. */
export class QuietPeriod {
  readonly #over = Promise.withResolvers<void>()
  readonly #silence: NodeJS.Timeout
  readonly #bound: NodeJS.Timeout
  #heard = false

  constructor(quietMs: number) {
    this.#bound = startTimer(quietMs * MAX_EXTENSIONS, () => this.end())
    this.#silence = startTimer(quietMs, () => {
      // On a busy host the timer fires before input that has long been waiting is read.
      this.#heard = false
      setImmediate(() => this.#heard || this.end())
    })
  }

  get over(): Promise<void> {
    return this.#over.promise
  }

  extend(): void {
    this.#heard = true
    this.#silence.refresh()
  }

  end(): void {
    clearTimeout(this.#silence)
    clearTimeout(this.#bound)
    this.#over.resolve()
  }
}
