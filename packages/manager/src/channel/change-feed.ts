import { randomUUID } from 'node:crypto'
import type { Stamp } from './protocol.ts'

/** Under the idle limits of common proxies. */
const LONGEST_WAIT_MS = 25_000

/** Counts changes, and lets long polls wait for the next one. */
export class ChangeFeed {
  readonly #run = randomUUID()
  readonly #waiting = new Set<() => void>()
  #version = 0

  get stamp(): Stamp {
    return { run: this.#run, version: this.#version }
  }

  readonly announce = (): void => {
    this.#version++
    for (const wake of this.#waiting) wake()
  }

  wait(seen: Stamp | undefined, signal: AbortSignal | undefined): Promise<void> {
    if (seen?.run !== this.#run || seen.version !== this.#version || signal?.aborted) return Promise.resolve()
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', wake)
        this.#waiting.delete(wake)
        resolve()
      }
      const timer = setTimeout(wake, LONGEST_WAIT_MS).unref()
      signal?.addEventListener('abort', wake)
      this.#waiting.add(wake)
    })
  }
}
