import { action, type Extension } from '@dsh-llm-acp/manager'
import type { Offerings, Provider } from '@dsh-llm-acp/provider'
import * as z from 'zod/mini'
import type { Host, MenuCommand } from '../host/host.ts'

const PREFIX = 'acp-'

/** Fills each conversation's command menu from the agent that its picker shows. Only the browser knows which that is. */
export function commandMenus(host: Host, provider: Provider) {
  /** Server ids by conversation. */
  const picked = new Map<string, string>()

  async function refresh(sessionId: string): Promise<void> {
    const serverId = picked.get(sessionId)
    const server = serverId === undefined ? undefined : provider.server(serverId)
    const offerings = await server?.offerings()
    if (picked.get(sessionId) !== serverId) return
    const isOpen = host.setCommands(sessionId, menuOf(offerings?.commands ?? []))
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

/** dsh takes only lower-case letters, digits, `_` and `-` in a name, and no empty text. */
export function menuOf(commands: Offerings['commands']): MenuCommand[] {
  const menu = new Map<string, MenuCommand>()
  for (const { name, description, hint } of commands) {
    const plain =
      PREFIX +
      name
        .toLowerCase()
        .replaceAll(/[^\w-]+/g, '-')
        .replace(/^-/, '')
    let free = plain
    for (let count = 2; menu.has(free); count++) free = `${plain}-${count}`
    const line = `/${name}`
    menu.set(free, { name: free, description: description.trim() || line, hint: hint?.trim() || line, line })
  }
  return [...menu.values()]
}
