import { isDeepStrictEqual } from 'node:util'
import { AcpError, type AgentStatus, type TrafficEntry } from '@dsh-llm-acp/connection'
import { enforcesPresets } from '../permissions/modes.ts'
import type { InvalidServer, ServerSettings } from '../settings/settings.ts'
import { AgentRuntime } from './agent-runtime.ts'
import { Catalogue, type Offerings } from './catalogue.ts'
import type { Environment } from './environment.ts'
import { describeModel, listModels, type Model, type ModelSources } from './list-models.ts'
import { probe } from './probe.ts'

export interface ServerStatus extends AgentStatus {
  /** `false` for an agent with no dialect, unless `modeMap` names a mode for both restricted presets. */
  enforcesPresets: boolean
  /** How a person signs in to this agent, if its dialect knows. */
  signInHint?: string
}

/** One configured agent. */
export interface Server {
  readonly id: string
  readonly settings: ServerSettings | InvalidServer
  readonly status: ServerStatus
  /** All that the agent is known to offer, whatever `models` exposes. Read from the cache; starts nothing. */
  offerings(): Promise<Offerings | undefined>
  /** Never waits for a process. With nothing cached it starts a probe, whose result is announced as a change. */
  listModels(): Promise<Model[]>
  describeModel(id: string): Promise<Model>
  /** Starts the agent, signs in if it asks, and refreshes what it offers. Rejects with the reason if it cannot. */
  discover(): Promise<void>
  /** Starts the agent ahead of a message. A failure shows only in `status`. */
  warm(): Promise<void>
  /** Stops the process once its running turns end, and starts another. */
  restart(): Promise<void>
  signIn(methodId: string): Promise<void>
  signOut(): Promise<void>
  traffic(): TrafficEntry[]
}

export class AgentServer implements Server {
  readonly id: string
  settings: ServerSettings | InvalidServer
  readonly #environment: Environment
  readonly #retiring = new Set<AgentRuntime>()
  #runtime: AgentRuntime | undefined
  #probed: AgentRuntime | undefined
  #warming: Promise<void> | undefined
  #removed = false

  constructor(settings: ServerSettings | InvalidServer, environment: Environment) {
    this.id = settings.id
    this.settings = settings
    this.#environment = environment
  }

  /** The runtime for the current settings. Making one starts no process. */
  get runtime(): AgentRuntime {
    const { settings } = this
    if (this.#removed) throw unknownServer(this.id)
    if ('problem' in settings)
      throw new AcpError('INVALID_SERVER', `${settings.name} cannot be used. ${settings.problem}`)
    return (this.#runtime ??= this.#createRuntime(settings))
  }

  get status(): ServerStatus {
    if ('problem' in this.settings) {
      return {
        state: 'failed',
        error: { code: 'INVALID_SERVER', message: this.settings.problem },
        enforcesPresets: true,
      }
    }
    if (this.#removed) return { state: 'stopped', enforcesPresets: true }
    const { status, dialect, server } = this.runtime
    return {
      ...status,
      signInHint: dialect.signIn?.hint,
      enforcesPresets: enforcesPresets({ permissions: dialect.permissions, modeMap: server.modeMap }),
    }
  }

  update(settings: ServerSettings | InvalidServer): void {
    this.settings = settings
    const runtime = this.#runtime
    if (!runtime) return
    if ('problem' in settings) return void this.#retire()
    const same = (...keys: (keyof ServerSettings)[]): boolean =>
      keys.every((key) => isDeepStrictEqual(settings[key], runtime.server[key]))
    if (same('command', 'args', 'env', 'authMethod')) {
      runtime.server = settings
      return
    }
    void this.#retire()
    if (same('command', 'args')) this.#runtime = this.#createRuntime(settings, runtime.catalogue)
  }

  /** Resolves once its running turns have ended and its processes have stopped. */
  async remove(): Promise<void> {
    this.#removed = true
    void this.#retire()
    await this.drained()
  }

  /** Resolves once the processes of earlier settings have stopped. */
  async drained(): Promise<void> {
    await Promise.all([...this.#retiring].map((runtime) => runtime.retire()))
  }

  /** Stops every process now, running turns or not. */
  async terminate(eofGraceMs: number | undefined): Promise<void> {
    const stops = [this.#runtime, ...this.#retiring].map((runtime) => runtime?.stop(eofGraceMs))
    await Promise.all([...stops, this.remove()])
  }

  async offerings(): Promise<Offerings | undefined> {
    if (!this.#isUsable()) return undefined
    const { catalogue, dialect } = this.runtime
    await catalogue.loaded
    const { offerings } = catalogue
    const commands = offerings?.commands.filter(({ name }) => !dialect.brokenCommands?.includes(name)) ?? []
    return offerings && { ...offerings, commands }
  }

  async listModels(): Promise<Model[]> {
    const sources = await this.#modelSources()
    if (!sources.offerings && this.#isUsable()) this.#probeInBackground(this.runtime)
    return listModels(sources)
  }

  async describeModel(id: string): Promise<Model> {
    return describeModel(id, await this.#modelSources())
  }

  async discover(): Promise<void> {
    await probe(this.runtime, { signIn: true })
  }

  warm(): Promise<void> {
    const start = async (): Promise<void> => {
      const { runtime } = this
      // Only opening a session shows whether the agent needs a sign-in.
      if (runtime.status.state === 'ready') await runtime.use(async () => {})
      else await probe(runtime, { signIn: false })
    }
    if (this.#warming) return this.#warming
    const warming = start()
      .catch(() => {})
      .finally(() => {
        if (this.#warming === warming) this.#warming = undefined
      })
    return (this.#warming = warming)
  }

  async restart(): Promise<void> {
    const { server, catalogue } = this.runtime
    void this.#retire()
    this.#runtime = this.#createRuntime(server, catalogue)
    this.#environment.onChange({ kind: 'status', server: this.id })
    await probe(this.#runtime, { signIn: false }).catch(() => {})
  }

  async signIn(methodId: string): Promise<void> {
    const { runtime } = this
    await runtime.use(async () => (await runtime.connect()).signIn(methodId))
    runtime.noteTrouble(undefined)
  }

  async signOut(): Promise<void> {
    const { runtime } = this
    await runtime.use(async () => (await runtime.connect()).signOut())
  }

  traffic(): TrafficEntry[] {
    return this.#runtime?.client.traffic() ?? []
  }

  #isUsable(): boolean {
    return !this.#removed && !('problem' in this.settings)
  }

  async #modelSources(): Promise<ModelSources> {
    const server = { models: [], customModels: [], ...this.settings }
    return { server, settings: this.#environment.settings, offerings: await this.offerings() }
  }

  /** Once per launch configuration, so that a broken agent is not started each time the picker opens. */
  #probeInBackground(runtime: AgentRuntime): void {
    if (this.#probed === runtime) return
    this.#probed = runtime
    void this.#environment.queueProbe(async () => {
      if (runtime.retired || runtime.catalogue.offerings) return
      await runtime.useBriefly(() => probe(runtime, { signIn: false }).catch(() => {}))
    })
  }

  #createRuntime(settings: ServerSettings, catalogue?: Catalogue): AgentRuntime {
    const environment = this.#environment
    const announce = (): void => environment.onChange({ kind: 'offerings', server: this.id })
    return new AgentRuntime(settings, catalogue ?? new Catalogue(settings, environment.store, announce), environment)
  }

  async #retire(): Promise<void> {
    const runtime = this.#runtime
    if (!runtime) return
    this.#runtime = this.#warming = undefined
    this.#retiring.add(runtime)
    await runtime.retire()
    this.#retiring.delete(runtime)
  }
}

export function unknownServer(id: string): AcpError {
  return new AcpError(
    'UNKNOWN_SERVER',
    `No ACP server "${id}" is configured. Add it under "servers", or pick another model.`,
  )
}
