import type { Adapter } from '@dsh-llm-acp/adapter'
import { action, createManager, type Extensions, type Manager } from '@dsh-llm-acp/manager'
import { conversationExtensions } from '@dsh-llm-acp/manager/conversations'
import type { LiveWork } from '@dsh-llm-acp/manager/live'
import { routeOf, type Provider } from '@dsh-llm-acp/provider'
import type { Notice } from '@dsh-llm-acp/settings-ui'
import * as z from 'zod/mini'
import type { DshConversation, Host } from './host/host.ts'
import { warn } from './report-to-terminal.ts'

export interface Parts {
  host: Host
  provider: Provider
  adapter: Adapter
  live: LiveWork
}

const NOTICE_KINDS: Record<string, Notice['kind']> = {
  HOST_UNSUPPORTED: 'unsupported-host',
  SETTINGS_INVALID: 'settings',
  SETTINGS_FILE: 'settings',
}

/** What dsh's page can do and see beyond the settings. */
function pageExtensions({ host, provider, adapter: { warm, importSession }, live }: Parts, announce: () => void) {
  /** dsh's answer to an approval can only mean "once". This comes first, and widens it. */
  const allowForConversation = action({ sessionId: z.string(), callId: z.string() }, async ({ sessionId, callId }) =>
    (await host.conversation(sessionId))?.allowForConversation(callId),
  )
  return {
    ...conversationExtensions<DshConversation>({ ...host, provider, live, warm, importSession }, announce),
    approvals: { actions: { allowForConversation } },
  } satisfies Extensions
}

export type PageExtensions = ReturnType<typeof pageExtensions>

export function createPage(parts: Parts): Manager {
  const { host, provider } = parts
  return createManager({
    provider,
    storage: host.settings,
    credentials: host.credentials,
    directory: host.dataPath('registry'),
    notices: () =>
      host.limitations().map(({ code, text }) => ({ kind: NOTICE_KINDS[code] ?? 'feature-off', message: text })),
    onRemoved: (serverId) => host.settings.releaseDefaultModel(routeOf(serverId)),
    onWarning: warn,
    extend: (announce) => pageExtensions(parts, announce),
  })
}
