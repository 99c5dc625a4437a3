import { isDeepStrictEqual } from 'node:util'
import { AcpError, type Text } from '@dsh-llm-acp/base'
import type { AgentConnection, AgentStatus, TrafficEntry } from '@dsh-llm-acp/connection'
import { findDialect } from '@dsh-llm-acp/dialects'
import { limitOf, policyOf, type Conversation } from '../conversation.ts'
import type { Environment } from '../environment.ts'
import { Conduct } from '../permissions/conduct.ts'
import { isSandboxFault, type HeldBy } from '../permissions/confinement.ts'
import { isHarmlessOption } from '../permissions/is-harmless-option.ts'
import { Pool } from '../pool/pool.ts'
import type { InvalidServer, ServerSettings } from '../settings/settings.ts'
import { texts } from '../texts.ts'
import { Catalogue, type Offerings } from './catalogue.ts'
import { describeModel, listModels, type Model, type ModelSources } from './list-models.ts'
import { listSessions } from './list-sessions.ts'
import { probe } from './probe.ts'
import { heldBy, reachShared } from './reach-agent.ts'
import type { ServerContext } from './server-context.ts'

export interface ServerStatus extends AgentStatus {
  /** What holds the agent to the restricted presets. A workspace's own rules can change it: see `Server.heldBy`. */
  heldBy?: HeldBy
  /** `false` if nothing holds it to them. */
  enforcesPresets: boolean
  /** How a person signs in to this agent, if its dialect knows. */
  signInHint?: string
  signInHintText?: Text
  /** Set if the host's tools cannot reach this agent. */
  withoutHostTools?: Text
}

/** One configured agent. */
export interface Server {
  readonly id: string
  readonly settings: ServerSettings | InvalidServer
  readonly status: ServerStatus
  /**
   * What holds a conversation's running turn or jobs to its policy, or else what will hold its next message. Under full
   * access there is nothing to hold.
   */
  heldBy(conversation: Pick<Conversation, 'id' | 'cwd' | 'policy'>): HeldBy | undefined
  /** All that the agent is known to offer, whatever `models` exposes. Read from the cache; starts nothing. */
  offerings(): Promise<Offerings | undefined>
  /** Never waits for a process. With nothing cached it starts a probe, whose result is announced as a change. */
  listModels(): Promise<Model[]>
  describeModel(id: string): Promise<Model>
  /** One page of the agent's own sessions in a workspace. It is empty if the agent lists none. */
  listSessions(query: { cwd: string; cursor?: string }): ReturnType<AgentConnection['listSessions']>
  /** Starts the agent, signs in if it asks, and refreshes what it offers. Rejects with the reason if it cannot. */
  discover(): Promise<void>
  /** Starts the agent ahead of a message. A failure shows only in `status`. */
  warm(): Promise<void>
  /** Stops its processes once their running turns end, and starts another. */
  restart(): Promise<void>
  signIn(methodId: string): Promise<void>
  signOut(): Promise<void>
  traffic(): TrafficEntry[]
}

type WorkHeldBy = (conversationId: string) => HeldBy | undefined

const RESTRICTED = ['read-only', 'workspace-write'] as const

export class AgentServer implements Server {
  readonly id: string
  settings: ServerSettings | InvalidServer
  readonly pool: Pool
  readonly #environment: Environment
  readonly #workHeldBy: WorkHeldBy
  #context: ServerContext | undefined
  #probed: ServerContext | undefined
  #runningProbes = 0
  #warming: Promise<void> | undefined
  #trouble: Pick<AgentStatus, 'state' | 'error'> | undefined
  #withoutTools: Text | undefined
  #removed = false

  constructor(settings: ServerSettings | InvalidServer, environment: Environment, workHeldBy: WorkHeldBy) {
    this.id = settings.id
    this.settings = settings
    this.#environment = environment
    this.#workHeldBy = workHeldBy
    this.pool = new Pool(
      environment,
      () => this.settings.name,
      () => this.#announce('status'),
    )
  }

  /** For the current settings. Throws if they cannot be used, and starts nothing. */
  get context(): ServerContext {
    const { settings } = this
    if (this.#removed) throw unknownServer(this.id)
    if ('problem' in settings) {
      throw new AcpError('INVALID_SERVER', texts.invalidServer({ name: settings.name, problem: settings.text }))
    }
    return (this.#context ??= this.#createContext(settings))
  }

  get status(): ServerStatus {
    if ('problem' in this.settings) {
      const error = new AcpError('INVALID_SERVER', this.settings.text).failure
      return { state: 'failed', error, enforcesPresets: true }
    }
    if (this.#removed) return { state: 'stopped', enforcesPresets: true }
    const { dialect, settings } = this.context
    const { status } = this.pool
    const holders = RESTRICTED.map((preset) => heldBy(this.context, undefined, { preset }))
    const holder = holders.every((each) => each === 'approvals')
      ? 'approvals'
      : holders.find((each) => each !== 'approvals')
    return {
      ...status,
      // An agent that starts but opens no session is not healthy, and does not become so by being stopped.
      ...((status.state === 'ready' || status.state === 'stopped' || isSandboxFault(this.#trouble?.error)) &&
        this.#trouble),
      signInHint: dialect.signIn?.hint,
      signInHintText: dialect.signIn?.hintText,
      withoutHostTools: dialect.ignoresMcpServers
        ? texts.ignoresMcpServers({ name: settings.name })
        : this.#withoutTools,
      heldBy: holder,
      enforcesPresets: holder !== 'nothing',
    }
  }

  heldBy(conversation: Parameters<Server['heldBy']>[0]): HeldBy | undefined {
    const policy = policyOf(conversation)
    const isRestricted = this.#isUsable() && limitOf(policy) !== 'danger-full-access'
    if (!isRestricted) return undefined
    return this.#workHeldBy(conversation.id) ?? heldBy(this.context, conversation, policy)
  }

  update(settings: ServerSettings | InvalidServer): void {
    this.settings = settings
    const context = this.#context
    if (!context) return
    if ('problem' in settings) return this.#replace()
    const same = (...keys: (keyof ServerSettings)[]): boolean =>
      keys.every((key) => isDeepStrictEqual(settings[key], context.settings[key]))
    if (same('command', 'args', 'env', 'authMethod', 'sandbox', 'writablePaths', 'approvals')) {
      context.settings = settings
      return
    }
    this.#replace()
    if (same('command', 'args')) this.#context = this.#createContext(settings, context)
  }

  /** Resolves once its running turns have ended and its processes have stopped. */
  remove(): Promise<void> {
    this.#removed = true
    this.#replace({ endJobs: true })
    return this.pool.drained()
  }

  async offerings(): Promise<Offerings | undefined> {
    if (!this.#isUsable()) return undefined
    const { catalogue, dialect } = this.context
    await catalogue.loaded
    const { offerings } = catalogue
    const commands = offerings?.commands.filter(({ name }) => !dialect.brokenCommands?.includes(name)) ?? []
    const options = offerings?.options?.filter((option) => isHarmlessOption(option, dialect))
    return offerings && { ...offerings, commands, options }
  }

  async listModels(): Promise<Model[]> {
    const sources = await this.#modelSources()
    if (!sources.offerings && this.#isUsable()) this.#probeInBackground(this.context)
    return listModels(sources)
  }

  async describeModel(id: string): Promise<Model> {
    return describeModel(id, await this.#modelSources())
  }

  listSessions(query: { cwd: string; cursor?: string }): ReturnType<Server['listSessions']> {
    return listSessions(this.context, query)
  }

  async discover(): Promise<void> {
    await this.#probe(this.context, { signIn: true })
  }

  warm(): Promise<void> {
    // Only opening a session shows whether the agent needs a sign-in.
    const start = async (): Promise<void> =>
      this.status.state === 'ready'
        ? this.#using(async () => {})
        : this.#probe(this.context, { signIn: false, optional: !this.#trouble })
    if (this.#warming) return this.#warming
    const warming = start()
      .catch(() => {})
      .finally(() => {
        if (this.#warming === warming) this.#warming = undefined
      })
    return (this.#warming = warming)
  }

  async restart(): Promise<void> {
    const earlier = this.context
    this.#replace({ endJobs: true })
    this.#context = this.#createContext(earlier.settings, earlier)
    this.#announce('status')
    await this.#probe(this.#context, { signIn: false }).catch(() => {})
  }

  async signIn(methodId: string): Promise<void> {
    const { context } = this
    await this.#using((connection) => connection.signIn(methodId), { changesLogin: true })
    context.noteTrouble(undefined)
  }

  async signOut(): Promise<void> {
    this.pool.cancelSignIns()
    await this.#using((connection) => connection.signOut(), { changesLogin: true })
  }

  traffic(): TrafficEntry[] {
    return this.pool.traffic()
  }

  async #using<T>(work: (connection: AgentConnection) => Promise<T>, { changesLogin = false } = {}): Promise<T> {
    const { lease, connection } = await reachShared(this.context)
    try {
      const result = await work(connection)
      if (changesLogin) this.pool.afterSignIn(lease.process)
      return result
    } finally {
      lease.release()
    }
  }

  #probe(...call: Parameters<typeof probe>): Promise<void> {
    this.#runningProbes++
    return probe(...call).finally(() => this.#runningProbes--)
  }

  #isUsable(): boolean {
    return !this.#removed && !('problem' in this.settings)
  }

  async #modelSources(): Promise<ModelSources> {
    const server = { models: [], customModels: [], ...this.settings }
    return { server, settings: this.#environment.settings, offerings: await this.offerings() }
  }

  /** Once per launch configuration, so that a broken agent is not started each time the picker opens. */
  #probeInBackground(context: ServerContext): void {
    if (this.#probed === context) return
    this.#probed = context
    void this.#environment.queueProbe(async () => {
      if (context.isOutdated || context.catalogue.offerings) return
      await this.#probe(context, { signIn: false, briefly: true }).catch(() => {})
    })
  }

  /** `earlier` is a context of the same command line, whose knowledge of the agent still holds. */
  #createContext(settings: ServerSettings, earlier?: ServerContext): ServerContext {
    const environment = this.#environment
    const dialect =
      earlier?.dialect ?? findDialect({ command: settings.command, args: settings.args }, environment.dialects)
    const context: ServerContext = {
      settings,
      dialect,
      isRecognised: earlier?.isRecognised ?? dialect.id !== 'generic',
      isOutdated: false,
      pool: this.pool,
      catalogue: earlier?.catalogue ?? new Catalogue(settings, environment.store, () => this.#announce('offerings')),
      conduct: earlier?.conduct ?? new Conduct(this.id, environment.store, () => this.#announce('status')),
      environment,
      noteWithoutTools: (reason) => {
        if (context.isOutdated || isDeepStrictEqual(reason, this.#withoutTools)) return
        this.#withoutTools = reason
        this.#announce('status')
      },
      noteTrouble: (error) => {
        if (context.isOutdated || (!error && !this.#trouble)) return
        // A probe runs outside the sandbox, so its success says nothing about the sandbox.
        if (!error && this.#runningProbes > 0 && isSandboxFault(this.#trouble?.error)) return
        const needsSignIn = error?.code.startsWith('AUTH_')
        this.#trouble = needsSignIn ? { state: 'needs-sign-in' } : error && { state: 'failed', error: error.failure }
        this.#announce('status')
      },
    }
    return context
  }

  #replace(options?: { endJobs: boolean }): void {
    if (this.#context) this.#context.isOutdated = true
    this.#context = this.#warming = this.#trouble = this.#withoutTools = undefined
    this.pool.retireAll(options)
  }

  #announce(kind: 'status' | 'offerings'): void {
    this.#environment.onChange({ kind, server: this.id })
  }
}

export function unknownServer(id: string): AcpError {
  return new AcpError('UNKNOWN_SERVER', texts.unknownServer({ id }))
}
