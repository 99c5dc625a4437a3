import { action, type Extension } from '@dsh-llm-acp/manager'
import type { Provider } from '@dsh-llm-acp/provider'
import * as z from 'zod/mini'
import type { Host } from '../host/host.ts'

export function permissionsExtension(host: Host, provider: Provider) {
  return {
    actions: {
      /** dsh's answer to an approval can only mean "once". This comes first, and widens it. */
      allowForConversation: action({ sessionId: z.string(), callId: z.string() }, async ({ sessionId, callId }) => {
        const conversation = await host.conversation(sessionId)
        conversation?.allowForConversation(callId)
      }),
      /** Gives nothing if there is no preset to hold. */
      heldBy: action({ sessionId: z.string(), serverId: z.string() }, async ({ sessionId, serverId }) => {
        const conversation = await host.conversation(sessionId)
        return conversation && provider.server(serverId)?.heldBy(conversation)
      }),
    },
  } satisfies Extension
}
