import { action, createManager, type Extension, type Extensions, type Manager } from '@dsh-llm-acp/manager'
import { routeOf, type Provider } from '@dsh-llm-acp/provider'
import type { Notice } from '@dsh-llm-acp/settings-ui'
import * as z from 'zod/mini'
import type { AcpAdapter } from '../adapter/create-adapter.ts'
import type { Host } from '../host/host.ts'
import { warn } from '../report-to-terminal.ts'
import { commandMenus } from './command-menus.ts'
import { conversationExtension } from './conversation-extension.ts'
import { liveExtension } from './live-extension.ts'
import { permissionsExtension } from './permissions-extension.ts'

const NOTICE_KINDS: Record<string, Notice['kind']> = {
  HOST_UNSUPPORTED: 'unsupported-host',
  SETTINGS_INVALID: 'settings',
  SETTINGS_FILE: 'settings',
}

/** What dsh's page can do and see beyond the settings. */
function pageExtensions(host: Host, provider: Provider, adapter: AcpAdapter, announce: () => void) {
  return {
    menus: commandMenus(host, provider),
    warming: warmConversation(adapter),
    conversation: conversationExtension(host, provider, adapter, announce),
    permissions: permissionsExtension(host, provider),
    live: liveExtension(adapter.live, announce),
  } satisfies Extensions
}

export type PageExtensions = ReturnType<typeof pageExtensions>

export function createPage(host: Host, provider: Provider, adapter: AcpAdapter): Manager {
  return createManager({
    provider,
    storage: host.settings,
    credentials: host.credentials,
    directory: host.dataPath('registry'),
    notices: () =>
      host.limitations().map(({ code, text }) => ({ kind: NOTICE_KINDS[code] ?? 'feature-off', message: text })),
    onRemoved: (serverId) => host.settings.releaseDefaultModel(routeOf(serverId)),
    onWarning: warn,
    extend: (announce) => pageExtensions(host, provider, adapter, announce),
  })
}

/** Only the browser knows that the user is typing, and which model the picker shows. */
function warmConversation(adapter: AcpAdapter) {
  const shape = { sessionId: z.string(), route: z.string(), model: z.string(), effort: z.optional(z.string()) }
  return {
    actions: {
      warmConversation: action(shape, ({ sessionId, route, model, effort }) =>
        adapter.warm(sessionId, { route, model, effort }),
      ),
    },
  } satisfies Extension
}
