import { AcpError, type Spawn } from '@dsh-llm-acp/connection'
import pLimit from 'p-limit'
import type { Bridge } from './host-tools.ts'
import type { AgentRuntime } from './server/agent-runtime.ts'
import { AgentServer, unknownServer, type Server } from './server/agent-server.ts'
import type { Change, Environment } from './server/environment.ts'
import { parseSettings } from './settings/parse-settings.ts'
import type { SettingsInput } from './settings/settings-input.ts'
import type { Settings } from './settings/settings.ts'
import { createMemoryStore, type Store } from './storage/store.ts'
import { toFailure } from './to-failure.ts'
import type { TurnRequest } from './turn/turn-request.ts'
import { RunningTurn, type Turn } from './turn/turn.ts'

export interface ProviderOptions {
  settings?: SettingsInput
  /** Keeps conversations' bindings and the model catalogue. In memory by default. */
  store?: Store
  spawn?: Spawn
  /** Offers `Conversation.tools` to agents. */
  bridge?: Bridge
  /** The folder for a dump of all traffic. */
  debugDir?: string
  onWarning?(message: string): void
}

export interface Provider {
  readonly settings: Settings
  /** Applies settings live. Later layers win. Bad input never throws: see `settings.problems` and each server's status. */
  configure(...layers: unknown[]): void
  servers(): Server[]
  server(id: string): Server | undefined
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
  const listeners = new Set<(change: Change) => void>()
  const turns = new Set<RunningTurn>()
  const latestTurns = new Map<string, RunningTurn>()
  const leaving = new Set<AgentServer>()
  let servers = new Map<string, AgentServer>()
  let settings = parseSettings()
  let closed = false

  const environment: Environment = {
    get settings() {
      return settings
    },
    store: options.store ?? createMemoryStore(),
    spawn: options.spawn,
    bridge: options.bridge,
    debugDir: options.debugDir,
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
    servers = new Map(
      settings.servers.map((entry) => [entry.id, previous.get(entry.id) ?? new AgentServer(entry, environment)]),
    )
    for (const entry of settings.servers) servers.get(entry.id)!.update(entry)
    for (const server of previous.values()) {
      if (servers.has(server.id)) continue
      leaving.add(server)
      void server.remove().then(() => leaving.delete(server))
    }
    environment.onChange({ kind: 'servers' })
  }

  function startTurn(request: TurnRequest): Turn {
    const id = request.conversation?.id
    const previous = id === undefined ? undefined : latestTurns.get(id)
    const isBusy = previous !== undefined && !previous.isEnding
    const runtime = (): AgentRuntime => {
      if (closed) throw providerClosed(request.server)
      if (isBusy) {
        const message = `Nothing was sent to "${request.server}", because the conversation has a turn running. Steer or cancel that turn.`
        throw new AcpError('TURN_IN_PROGRESS', message)
      }
      const server = servers.get(request.server)
      if (!server) throw unknownServer(request.server)
      return server.runtime
    }
    const turn = new RunningTurn(request, runtime, isBusy ? undefined : previous?.settled)
    turns.add(turn)
    if (id !== undefined && !isBusy) latestTurns.set(id, turn)
    void turn.settled.then(() => {
      turns.delete(turn)
      if (id !== undefined && latestTurns.get(id) === turn) latestTurns.delete(id)
    })
    return turn
  }

  configure(options.settings)
  return {
    get settings() {
      return settings
    },
    configure,
    servers: () => [...servers.values()],
    server: (id) => servers.get(id),
    startTurn,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    async drained() {
      await Promise.all([...servers.values(), ...leaving].map((server) => server.drained()))
    },
    async close({ eofGraceMs } = {}) {
      closed = true
      listeners.clear()
      for (const turn of turns) turn.fail(toFailure(providerClosed(turn.server), turn.server))
      const stops = [...servers.values(), ...leaving].map((server) => server.terminate(eofGraceMs))
      await Promise.all([...stops, ...[...turns].map(({ settled }) => settled)])
    },
  }
}

function providerClosed(server: string): AcpError {
  return new AcpError(
    'PROVIDER_CLOSED',
    `The turn on "${server}" was stopped, because ACP support is shutting down. Its work may be partly done; check it before you go on.`,
  )
}
