import type { ReactiveController } from 'lit'
import type { Backend } from '../backend.ts'
import type { PageState } from '../views.ts'
import type { AcpElement } from './acp-element.ts'

/** Follows the state of an element's backend while the element is in the page. */
export class StateController implements ReactiveController {
  value: PageState | undefined
  private subscription: { backend: Backend; end(): void } | undefined
  private readonly host: AcpElement

  constructor(host: AcpElement) {
    this.host = host
    host.addController(this)
  }

  hostConnected(): void {
    this.host.requestUpdate()
  }

  hostUpdate(): void {
    const { backend, isConnected } = this.host
    if (!isConnected || backend === this.subscription?.backend) return
    this.hostDisconnected()
    if (!backend) return
    const end = backend.subscribe((state) => {
      this.value = state
      this.host.requestUpdate()
    })
    this.subscription = { backend, end }
  }

  hostDisconnected(): void {
    this.subscription?.end()
    this.subscription = undefined
  }
}
