import type { ReactiveControllerHost } from 'lit'
import type { Failure } from '../views.ts'

/** The progress and outcome of a backend call. When runs overlap, only the latest counts. */
export class Action {
  busy = false
  failure: Failure | undefined
  private latest = 0
  private readonly host: ReactiveControllerHost

  constructor(host: ReactiveControllerHost) {
    this.host = host
  }

  /** Never rejects. */
  async run<Result>(work: () => Promise<Result>, onDone?: (result: Result) => void): Promise<void> {
    const run = ++this.latest
    this.show(true)
    try {
      const result = await work()
      if (run !== this.latest) return
      this.show(false)
      onDone?.(result)
    } catch (error) {
      if (run !== this.latest) return
      const failure: Partial<Failure> = Object(error)
      this.show(false, { ...failure, message: failure.message ?? String(error) })
    }
  }

  reset(): void {
    this.latest++
    this.show(false)
  }

  private show(busy: boolean, failure?: Failure): void {
    this.busy = busy
    this.failure = failure
    this.host.requestUpdate()
  }
}
