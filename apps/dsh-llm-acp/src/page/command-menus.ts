import type { Offerings, Provider } from '@dsh-llm-acp/provider'
import type { Host, MenuCommand } from '../host/host.ts'

const PREFIX = 'acp-'

/** Keeps each conversation's command menu on the agent that its picker shows, which dsh tells only the browser. */
export class CommandMenus {
  readonly #host: Host
  readonly #provider: Provider
  /** Server ids by conversation. */
  readonly #picked = new Map<string, string>()
  readonly close: () => void

  constructor(host: Host, provider: Provider) {
    this.#host = host
    this.#provider = provider
    this.close = provider.subscribe(({ kind }) => {
      if (kind !== 'status') for (const sessionId of this.#picked.keys()) void this.#refresh(sessionId)
    })
  }

  /** Without a server, the conversation has left for another provider. */
  pick(sessionId: string, serverId: string | undefined): Promise<void> {
    if (serverId === undefined) this.#picked.delete(sessionId)
    else this.#picked.set(sessionId, serverId)
    return this.#refresh(sessionId)
  }

  async #refresh(sessionId: string): Promise<void> {
    const serverId = this.#picked.get(sessionId)
    const server = serverId === undefined ? undefined : this.#provider.server(serverId)
    const offerings = await server?.offerings()
    if (this.#picked.get(sessionId) !== serverId) return
    const isOpen = this.#host.setCommands(sessionId, menuOf(offerings?.commands ?? []))
    if (!isOpen) this.#picked.delete(sessionId)
  }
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
