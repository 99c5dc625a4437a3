import type { ReactiveControllerHost } from 'lit'

export interface Failure {
  code: string | undefined
  message: string
}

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
      const { code, message = String(error) } = Object(error) as Partial<Failure>
      this.show(false, { code, message })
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
