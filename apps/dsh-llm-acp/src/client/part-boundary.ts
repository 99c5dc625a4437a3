import { messageOf } from '@dsh-llm-acp/base'
import { Component, createElement, type ReactNode } from 'react'
import type { Client } from './create-client.ts'
import type { BrowserPart } from './protocol.ts'
import { texts } from './texts.ts'

const STYLE = { margin: 0, textAlign: 'center', fontSize: 12, color: 'var(--dsw-alias-label-secondary)' } as const

/** dsh draws nothing for a slot component that throws. This says so, in its place and in the terminal. */
export class PartBoundary extends Component<{ client: Client; part: BrowserPart; children?: ReactNode }> {
  override state: { cause?: string } = {}

  static getDerivedStateFromError(error: unknown): PartBoundary['state'] {
    return { cause: messageOf(error) }
  }

  override componentDidCatch(error: unknown): void {
    this.props.client.reportFailure(this.props.part, error)
  }

  override render(): ReactNode {
    const { cause } = this.state
    if (cause === undefined) return this.props.children
    return createElement('p', { role: 'alert', style: STYLE }, texts.partCrashed({ cause })[this.props.client.locale()])
  }
}
