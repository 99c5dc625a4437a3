import { defineElements, SettingsPage, translate } from '@dsh-llm-acp/settings-ui'
import { createElement, type FunctionComponent, type ReactElement } from 'react'
import type { SlotEntry } from './client-context.ts'
import { ComposerDock, type DockProps } from './composer-dock.ts'
import { ConversationDock } from './conversation-dock.ts'
import type { Client } from './create-client.ts'
import { LitBridge } from './lit-bridge.ts'
import { LiveDock } from './live/live-dock.ts'
import { CardOutput } from './live/live-output.ts'
import { PartBoundary } from './part-boundary.ts'
import { ApprovalPanel, selectApproval, type PendingApproval } from './permissions/approval-panel.ts'
import { HeldByLabel, type HeldByProps } from './permissions/held-by-label.ts'
import { HARMLESS_NAMES, type BrowserPart } from './protocol.ts'
import { addCardStyles } from './tool-view/tool-view.styles.ts'
import { ToolView, type ToolViewProps } from './tool-view/tool-view.ts'

const NAMESPACE = 'llm-acp'

export function mountSlots(client: Client): void {
  const { context, backend, locale, loadImage } = client
  // dsh runs this bundle again in the open page when the plugin is upgraded.
  defineElements({ suffix: Date.now().toString(36) })
  // The elements bring their own texts; the namespace only has dsh redraw them when the language changes.
  context.effect(() => context.locale.register(NAMESPACE, { en: {}, zh: {} }))

  function mount<Props extends object>(part: BrowserPart, entry: SlotEntry, view: FunctionComponent<Props>): void {
    const guarded = (props: Props): ReactElement =>
      createElement(PartBoundary, { client, part }, createElement(view, props))
    context.slots.inject(entry.name, () => {
      try {
        return context.slots.register({ ...entry, locale: NAMESPACE }, guarded)
      } catch (error) {
        client.reportFailure(part, error)
        return () => {}
      }
    })
  }

  mount('page', { name: 'settings.section', id: NAMESPACE, order: 12, label: () => translate(locale(), 'title') }, () =>
    createElement(LitBridge<SettingsPage>, { element: SettingsPage, properties: { backend, locale: locale() } }),
  )
  // They read the same model picker, so they share one entry and a fault in it is told once.
  mount<DockProps>('dock', { name: 'conversation.input.dock', id: NAMESPACE, order: -10 }, ({ sessionId, input }) =>
    [LiveDock, ComposerDock, ConversationDock].map((part, key) =>
      createElement(part, { key, client, sessionId, input }),
    ),
  )
  mount<HeldByProps>('dock', { name: 'conversation.input.left', id: NAMESPACE }, (props) =>
    createElement(HeldByLabel, { ...props, client }),
  )
  // After dsh's questions, and ahead of its own approval panel.
  const approvals = { name: 'conversation.composer', select: selectApproval, priority: 0.5 }
  mount<{ matched: PendingApproval }>('dock', approvals, ({ matched }) =>
    createElement(ApprovalPanel, { client, approval: matched, key: matched.key }),
  )
  context.effect(addCardStyles)
  for (const card of Object.keys(HARMLESS_NAMES) as (keyof typeof HARMLESS_NAMES)[]) {
    mount<ToolViewProps>('cards', { name: 'tool.call.toolview', key: HARMLESS_NAMES[card] }, (props) =>
      createElement(ToolView, {
        ...props,
        card,
        locale: locale(),
        loadImage,
        live: createElement(CardOutput, { client, callId: props.callId }),
      }),
    )
  }
}
