import type { InitializeResponse } from '@agentclientprotocol/sdk'
import {
  AcpError,
  createAgentClient,
  findSecrets,
  type AgentClient,
  type AgentConnection,
  type AgentStatus,
  type SignInPolicy,
} from '@dsh-llm-acp/connection'
import { clientCapabilities, findDialect, type Dialect } from '@dsh-llm-acp/dialects'
import type { ServerSettings } from '../settings/settings.ts'
import type { Catalogue } from './catalogue.ts'
import type { Environment } from './environment.ts'
import type { OpenSession } from './open-session.ts'

/** One launch configuration of a server: its process, the sessions open in it, and when they stop. */
export class AgentRuntime {
  readonly client: AgentClient
  readonly catalogue: Catalogue
  readonly environment: Environment
  /** Replaced on edits that leave the launch as it is. */
  server: ServerSettings
  dialect: Dialect
  /** The settings have moved on; the process stops once no prompt runs in it. */
  retired = false
  readonly #parked = new Map<string, { open: OpenSession; timer: NodeJS.Timeout | undefined }>()
  readonly #stopped = Promise.withResolvers<void>()
  #users = 0
  #uses = 0
  #prompts = 0
  #idleTimer: NodeJS.Timeout | undefined
  #trouble: Pick<AgentStatus, 'state' | 'error'> | undefined

  constructor(server: ServerSettings, catalogue: Catalogue, environment: Environment) {
    this.server = server
    this.catalogue = catalogue
    this.environment = environment
    const { command, args, env } = server
    this.dialect = findDialect({ command, args })
    const recognise = (handshake: InitializeResponse): Dialect =>
      (this.dialect = findDialect({ command, args, handshake }))
    const name = (): string => this.server.name
    this.client = createAgentClient({
      get name() {
        return name()
      },
      get timeouts() {
        return environment.settings
      },
      launch: {
        command,
        args: [...args, ...(this.dialect.launchArgs ?? [])],
        env: { ...env, ...this.dialect.launchEnv?.(env) },
        get cwd() {
          return environment.settings.cwd
        },
      },
      spawn: environment.spawn,
      debugDir: environment.debugDir,
      capabilities: clientCapabilities,
      requiredEnv: (handshake) => recognise(handshake).launchEnv?.(env) ?? {},
      signIn: (handshake) => signInPolicy(recognise(handshake), server),
      onStatus: () => environment.onChange({ kind: 'status', server: server.id }),
      onWarning: environment.onWarning,
    })
  }

  /** An agent that starts but opens no session is not healthy, and does not become so by being stopped. */
  get status(): AgentStatus {
    const { status } = this.client
    return status.state === 'ready' || status.state === 'stopped' ? { ...status, ...this.#trouble } : status
  }

  /** Records why a probe failed, or that this is over. */
  noteTrouble(error: AcpError | undefined): void {
    if (!error && !this.#trouble) return
    if (error?.code.startsWith('AUTH_')) this.#trouble = { state: 'needs-sign-in' }
    else this.#trouble = error && { state: 'failed', error: { code: error.code, message: error.message } }
    this.environment.onChange({ kind: 'status', server: this.server.id })
  }

  /** Nothing would stop a process that started after the runtime was retired. */
  async connect(signal?: AbortSignal): Promise<AgentConnection> {
    if (!this.retired) return this.client.connect(signal)
    throw new AcpError('SERVER_CHANGED', `The settings of ${this.server.name} changed as it was starting. Try again.`)
  }

  get openPrompts(): number {
    return this.#prompts
  }

  /** Masks the secrets of the server's MCP servers, which the agent is about to be given. */
  maskMcpSecrets(): (() => void)[] {
    return this.server.mcpServers.flatMap(findSecrets).map((value) => this.client.addSecret(value))
  }

  /** Keeps the process from its idle stop while `work` runs. */
  async use<T>(work: () => Promise<T>): Promise<T> {
    this.#users++
    this.#uses++
    clearTimeout(this.#idleTimer)
    try {
      return await work()
    } finally {
      if (--this.#users === 0 && !this.retired) this.#idleTimer = this.#whenIdle(() => this.stop())
    }
  }

  /** Keeps a retired process running while `work` does. */
  async prompting<T>(work: () => Promise<T>): Promise<T> {
    this.#prompts++
    try {
      return await work()
    } finally {
      if (--this.#prompts === 0 && this.retired) this.#stopped.resolve(this.stop())
    }
  }

  /** Keeps a conversation's session for its next turn. */
  park(conversation: string, open: OpenSession): void {
    if (this.retired || !open.session.usable) return void open.close()
    const close = (): Promise<void> => {
      this.#parked.delete(conversation)
      return open.close()
    }
    // Such a session would come back with a closed bridge, so it stays until the process stops.
    const timer = this.dialect.fixedMcpServers ? undefined : this.#whenIdle(close)
    this.#parked.set(conversation, { open, timer })
  }

  take(conversation: string): OpenSession | undefined {
    const parked = this.#parked.get(conversation)
    this.#parked.delete(conversation)
    clearTimeout(parked?.timer)
    return parked?.open
  }

  /** Runs `work`, which calls `use` once, then stops a process that nobody else has wanted. */
  async useBriefly(work: () => Promise<void>): Promise<void> {
    const wasUnused = this.#users === 0 && this.client.status.state === 'stopped'
    const uses = this.#uses
    await work()
    const { state, signIn } = this.client.status
    // A login link works only while its process runs.
    if (wasUnused && this.#uses === uses + 1 && state !== 'failed' && !signIn?.url) await this.stop()
  }

  stop(eofGraceMs?: number): Promise<void> {
    clearTimeout(this.#idleTimer)
    for (const open of this.#unparkAll()) open.release()
    return this.client.stop({ eofGraceMs })
  }

  /** Resolves once the process has stopped. */
  retire(): Promise<void> {
    this.retired = true
    // A prompt that waits for a sign-in has not begun, and would hold the process for minutes.
    if (this.#prompts > 0) this.client.cancelSignIn()
    else this.#stopped.resolve(this.stop())
    // The next process is about to restore them.
    for (const open of this.#unparkAll()) void open.close()
    return this.#stopped.promise
  }

  #unparkAll(): OpenSession[] {
    const parked = [...this.#parked.values()]
    this.#parked.clear()
    for (const { timer } of parked) clearTimeout(timer)
    return parked.map(({ open }) => open)
  }

  #whenIdle(action: () => Promise<void>): NodeJS.Timeout {
    return setTimeout(() => void action(), this.environment.settings.idleTimeoutMs).unref()
  }
}

function signInPolicy({ signIn, tested }: Dialect, { authMethod, env }: ServerSettings): SignInPolicy {
  return { ...signIn, eager: signIn?.eager?.(env), method: authMethod, onAnySessionError: !tested }
}
