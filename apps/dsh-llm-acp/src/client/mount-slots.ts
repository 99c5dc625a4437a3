import { defineElements, SettingsPage, translate } from '@dsh-llm-acp/settings-ui'
import { createElement, type FunctionComponent } from 'react'
import type { SlotEntry } from './client-context.ts'
import { ComposerDock, type DockProps } from './composer-dock.ts'
import type { Client } from './create-client.ts'
import { HARMLESS_NAMES } from './harmless-names.ts'
import { LitBridge } from './lit-bridge.ts'
import { ToolView, type ToolViewProps } from './tool-view/tool-view.ts'

const NAMESPACE = 'llm-acp'

export function mountSlots(client: Client): void {
  const { context, backend, locale } = client
  // dsh runs this bundle again in the open page when the plugin is upgraded.
  defineElements({ suffix: Date.now().toString(36) })
  // The elements bring their own texts; the namespace only has dsh redraw them when the language changes.
  context.effect(() => context.locale.register(NAMESPACE, { en: {}, zh: {} }))

  function mount<Props>(entry: SlotEntry, component: FunctionComponent<Props>): void {
    context.slots.inject(entry.name, () => context.slots.register({ ...entry, locale: NAMESPACE }, component))
  }

  mount({ name: 'settings.section', id: NAMESPACE, order: 12, label: () => translate(locale(), 'title') }, () =>
    createElement(LitBridge<SettingsPage>, { element: SettingsPage, properties: { backend, locale: locale() } }),
  )
  mount<DockProps>({ name: 'conversation.input.dock', id: NAMESPACE, order: -10 }, ({ sessionId, input }) =>
    createElement(ComposerDock, { client, sessionId, input }),
  )
  for (const card of Object.keys(HARMLESS_NAMES) as (keyof typeof HARMLESS_NAMES)[]) {
    mount<ToolViewProps>({ name: 'tool.call.toolview', key: HARMLESS_NAMES[card] }, ({ block, cwd, openFile }) =>
      createElement(ToolView, { card, block, cwd, openFile, locale: locale() }),
    )
  }
}
