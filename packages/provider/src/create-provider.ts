import { AcpError } from '@dsh-llm-acp/base'
import pLimit from 'p-limit'
import { AgentConversation } from './conversation/agent-conversation.ts'
import { checkStore, readMessages } from './conversation/check-call.ts'
import { holdConversation, type ConversationOptions, type HeldConversation } from './conversation/hold-conversation.ts'
import type { Change, Environment, HostServices } from './environment.ts'
import { AgentServer, unknownServer, type Server } from './server/agent-server.ts'
import { parseSettings } from './settings/parse-settings.ts'
import type { SettingsInput } from './settings/settings-input.ts'
import type { Settings } from './settings/settings.ts'
import { createMemoryStore } from './storage/store.ts'
import { texts } from './texts.ts'
import type { TurnRequest } from './turn/turn-request.ts'
import type { Turn } from './turn/turn-types.ts'

export interface ProviderOptions extends HostServices {
  settings?: SettingsInput
}

export interface Provider {
  readonly settings: Settings
  /** Applies settings live. Later layers win. Bad input never throws: see `settings.problems` and each server's status. */
  configure(...layers: unknown[]): void
  servers(): Server[]
  server(id: string): Server | undefined
  /** A conversation to send single messages to. Holding one starts nothing. */
  conversation(options: ConversationOptions): HeldConversation
  /** A turn of a conversation whose messages the caller keeps. */
  startTurn(request: TurnRequest): Turn
  /** Returns a function that ends the subscription. */
  subscribe(listener: (change: Change) => void): () => void
  /** Resolves once the processes of removed and relaunched servers have stopped, so that their files can go. */
  drained(): Promise<void>
  /** Ends every turn and stops every process. */
  close(options?: { eofGraceMs?: number }): Promise<void>
}

const PROBES_AT_ONCE = 2

/** Runs conversations on ACP agents. Nothing starts until it is needed. */
export function createProvider(options: ProviderOptions = {}): Provider {
  if (options.store) checkStore(options.store)
  const listeners = new Set<(change: Change) => void>()
  /** By conversation, then by server. A turn outside any conversation has a key of its own. */
  const conversations = new Map<string | symbol, Map<string, AgentConversation>>()
  const leaving = new Set<AgentServer>()
  let servers = new Map<string, AgentServer>()
  let settings = parseSettings()
  let closed = false

  const environment: Environment = {
    ...options,
    get settings() {
      return settings
    },
    store: options.store ?? createMemoryStore(),
    queueProbe: pLimit(PROBES_AT_ONCE),
    onWarning: (message) => options.onWarning?.(message),
    onChange(change) {
      for (const listener of listeners) {
        try {
          listener(change)
        } catch (error) {
          environment.onWarning(`A change listener failed: ${String(error)}`)
        }
      }
    },
  }

  function configure(...layers: unknown[]): void {
    if (closed) return
    settings = parseSettings(...layers)
    const previous = servers
    servers = new Map(settings.servers.map((entry) => [entry.id, previous.get(entry.id) ?? createServer(entry)]))
    for (const entry of settings.servers) servers.get(entry.id)!.update(entry)
    for (const server of previous.values()) {
      if (servers.has(server.id)) continue
      leaving.add(server)
      void server.remove().then(() => leaving.delete(server))
    }
    environment.onChange({ kind: 'servers' })
  }

  function createServer(entry: Settings['servers'][number]): AgentServer {
    return new AgentServer(entry, environment, (id) => conversations.get(id)?.get(entry.id)?.link.live?.workHeldBy)
  }

  function conversationOf(serverId: string, id: string | undefined): AgentConversation {
    const key = id ?? Symbol()
    const byServer = conversations.get(key) ?? new Map<string, AgentConversation>()
    conversations.set(key, byServer)
    const conversation: AgentConversation =
      byServer.get(serverId) ??
      new AgentConversation({
        serverId,
        id,
        environment,
        name: () => servers.get(serverId)?.settings.name ?? serverId,
        server() {
          if (closed) throw providerClosed(serverId)
          const server = servers.get(serverId)
          if (!server) throw unknownServer(serverId)
          return server.context
        },
        onSpent() {
          if (byServer.get(serverId) !== conversation) return
          byServer.delete(serverId)
          if (byServer.size === 0) conversations.delete(key)
        },
      })
    byServer.set(serverId, conversation)
    return conversation
  }

  function refusalIfBusy(serverId: string, id: string | undefined): Turn | undefined {
    const busy =
      id === undefined ? undefined : [...(conversations.get(id)?.values() ?? [])].find(({ isBusy }) => isBusy)
    return busy?.refuse(new AcpError('TURN_IN_PROGRESS', texts.turnInProgress({ name: serverId })).failure)
  }

  configure(options.settings)
  return {
    get settings() {
      return settings
    },
    configure,
    servers: () => [...servers.values()],
    server: (id) => servers.get(id),
    conversation: (held) =>
      holdConversation(
        held,
        (id) => conversationOf(held.server, id),
        (id) => refusalIfBusy(held.server, id),
        () => [...conversations.values()].flatMap((byServer) => byServer.get(held.server) ?? []),
      ),
    startTurn: ({ server, messages, conversation, ...more }) =>
      refusalIfBusy(server, conversation?.id) ??
      conversationOf(server, conversation?.id).start(conversation, () => {
        const given = readMessages(messages)
        return { ...more, messages: () => given }
      }),
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    async drained() {
      await Promise.all([...servers.values(), ...leaving].map(({ pool }) => pool.drained()))
    },
    async close({ eofGraceMs } = {}) {
      closed = true
      listeners.clear()
      const closings = [...conversations.values()].flatMap((byServer) =>
        [...byServer].map(([name, conversation]) => conversation.close({ failure: providerClosed(name).failure })),
      )
      const stops = [...servers.values(), ...leaving].flatMap((server) => [
        server.pool.terminate(eofGraceMs),
        server.remove(),
      ])
      await Promise.all([...closings, ...stops])
    },
  }
}

function providerClosed(name: string): AcpError {
  return new AcpError('PROVIDER_CLOSED', texts.providerClosed({ name }))
}
