import { randomUUID } from 'node:crypto'
import type { InitializeResponse } from '@agentclientprotocol/sdk'
import { createAgentClient, type AgentClient, type SecretSources, type SignInPolicy } from '@dsh-llm-acp/connection'
import { clientCapabilities, findDialect, type Dialect } from '@dsh-llm-acp/dialects'
import type { Environment } from '../environment.ts'
import type { Confinement } from '../permissions/confinement.ts'
import type { ServerSettings } from '../settings/settings.ts'
import { anchorPath, launchFolder } from './launch-folder.ts'
import { launchPlace } from './launch-place.ts'
import { ProcessJobs } from './process-jobs.ts'

/** What sets one process of a server apart from its others. */
export interface Placement {
  confinement: Confinement
  folder: string
  /** The workspace whose config files the launch may depend on, and what sets that launch apart. */
  place: { cwd: string; key: string }
}

/** One agent process, across its restarts. */
export interface PooledProcess extends Placement {
  readonly client: AgentClient
  /** By the handshake once there has been one, and until then by the command line. */
  readonly dialect: Dialect
  /** How many prompts are open in it. */
  openPrompts: number
  readonly jobs: ProcessJobs
}

interface ProcessOptions extends Placement {
  /** With its references resolved. */
  server: ServerSettings
  secrets: readonly (string | SecretSources)[]
  environment: Environment
  name(): string
  onStatus(): void
}

/** Starts nothing until its client connects. */
export function createProcess(options: ProcessOptions): PooledProcess {
  const { server, confinement, folder, place, environment } = options
  const { command, args, env } = server
  const origin = launchFolder(environment.settings.cwd)
  const anchored = (word: string): string => (folder === origin ? word : anchorPath(word, origin))
  let dialect = findDialect({ command, args }, environment.dialects)
  const recognise = (handshake: InitializeResponse): Dialect =>
    (dialect = findDialect({ command, args, handshake }, environment.dialects))
  const tag = randomUUID()
  const client = createAgentClient({
    get name() {
      return options.name()
    },
    get timeouts() {
      return environment.settings
    },
    launch: {
      command: /[\\/]/.test(command) ? anchored(command) : command,
      args: [...args.map(anchored), ...(dialect.launchArgs ?? [])],
      env: { ...env, ...dialect.launchEnv?.(env, launchPlace(place.cwd)), ACP_PROCESS_TAG: tag },
      cwd: folder,
    },
    spawn: confinement.spawn ?? environment.spawn,
    secrets: options.secrets,
    debugDir: environment.debugDir,
    capabilities: clientCapabilities,
    terminals: true,
    requiredEnv: (handshake) => recognise(handshake).launchEnv?.(env, launchPlace(place.cwd)) ?? {},
    signIn: (handshake) => signInPolicy(recognise(handshake), server),
    quirks: (handshake) => recognise(handshake).quirks,
    onStatus: options.onStatus,
    onWarning: environment.onWarning,
  })
  const pooled: PooledProcess = {
    client,
    confinement,
    folder,
    place,
    openPrompts: 0,
    jobs: new ProcessJobs(`ACP_PROCESS_TAG=${tag}`, () => pooled),
    get dialect() {
      return dialect
    },
  }
  return pooled
}

function signInPolicy({ signIn, tested }: Dialect, { authMethod, env }: ServerSettings): SignInPolicy {
  return {
    ...signIn,
    hint: signIn?.hintText ?? signIn?.hint,
    eager: signIn?.eager?.(env),
    method: authMethod,
    onAnySessionError: !tested,
  }
}
