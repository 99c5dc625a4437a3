import * as z from 'zod/mini'
import { action, type Extension } from '../channel/action.ts'
import type { ConversationHost } from './host.ts'

/** Fills each conversation's command menu from the agent that its picker shows. Only the browser knows which that is. */
export function commandMenus(host: ConversationHost) {
  const { provider } = host
  /** Server ids by conversation. */
  const picked = new Map<string, string>()

  async function refresh(sessionId: string): Promise<void> {
    const serverId = picked.get(sessionId)
    const server = serverId === undefined ? undefined : provider.server(serverId)
    const offerings = await server?.offerings()
    if (picked.get(sessionId) !== serverId) return
    const isOpen = host.setCommands?.(sessionId, offerings?.commands ?? [])
    if (!isOpen) picked.delete(sessionId)
  }

  return {
    actions: {
      /** Without a server, the conversation has left for another provider. */
      pick: action({ sessionId: z.string(), serverId: z.optional(z.string()) }, ({ sessionId, serverId }) => {
        if (serverId === undefined) picked.delete(sessionId)
        else picked.set(sessionId, serverId)
        return refresh(sessionId)
      }),
    },
    close: provider.subscribe(({ kind }) => {
      if (kind === 'servers' || kind === 'offerings') for (const sessionId of picked.keys()) void refresh(sessionId)
    }),
  } satisfies Extension
}
