import type { LiveCall } from '@dsh-llm-acp/manager/live'
import { createElement as h, useSyncExternalStore, type ReactElement, type ReactNode } from 'react'
import type { Client } from '../create-client.ts'
import { terminalLines } from '../tool-view/to-lines.ts'

const SHOWN_LINES = 10

/** The last lines of a running call's output. The whole of it comes with its result. */
export function liveOutput({ id, output }: LiveCall, heading?: string): ReactElement {
  const rows = terminalLines(output)
    .slice(-SHOWN_LINES)
    .map(({ spans }) => spans.map(({ style, text }) => h('span', { style }, text)))
    .map((spans) => h('div', { className: 'acp-line' }, h('span', null, ...spans)))
  return h(
    'div',
    { key: id, className: 'acp-panel acp-live-output' },
    heading && h('code', { className: 'acp-banner' }, heading),
    h('div', { className: 'acp-lines' }, ...rows),
  )
}

/** Mounted only while a card of ours is running, so an old conversation makes no request for it. */
export function CardOutput({ client: { link }, callId }: { client: Client; callId: string }): ReactNode {
  const views = useSyncExternalStore(link.subscribe, () => link.snapshot)?.extensions.live ?? {}
  const call = Object.values(views)
    .flatMap((view) => view?.calls ?? [])
    .find(({ id }) => id === callId)
  return call ? liveOutput(call) : null
}
