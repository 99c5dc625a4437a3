import type { ClientCapabilities, Implementation, InitializeResponse } from '@agentclientprotocol/sdk'
import type { AcpError, Text } from '@dsh-llm-acp/base'
import type { SecretSources } from './diagnostics/find-secrets.ts'
import type { AgentQuirks, AgentSession, SessionList, SessionRequest } from './session-types.ts'
import type { AgentStatus, Launch, SignInPolicy, Spawn, StreamMasker, Timeouts, TrafficEntry } from './types.ts'

/** `name`, `timeouts` and `launch.cwd` are read at each use, so getters can change them without a restart. */
export interface AgentClientOptions {
  /** Names the agent in error messages. */
  name: string
  /** A variable that is `undefined` is left out, and one that is a number becomes text. */
  launch: Omit<Launch, 'env'> & { env?: Readonly<Record<string, string | number | undefined>> }
  spawn?: Spawn
  timeouts?: Partial<Timeouts>
  capabilities?: ClientCapabilities
  /** Offers to run the agent's commands, for each session that has a `terminal`. */
  terminals?: boolean
  /** Names the host to the agent. The default names this package. */
  clientInfo?: Implementation
  /** Decided per process, from its handshake. */
  signIn?(handshake: InitializeResponse): SignInPolicy
  /** Decided per process, from its handshake. */
  quirks?(handshake: InitializeResponse): AgentQuirks | undefined
  /** Env that the handshake shows to be needed. If the process lacks any of it, it is restarted once with it. */
  requiredEnv?(handshake: InitializeResponse): Readonly<Record<string, string>>
  /** Lets `npx -y <package>` be replaced by an installed program of that package. On by default. */
  preferInstalled?: boolean
  /** Further values to mask, or settings that hold some. */
  secrets?: readonly (string | SecretSources | undefined)[]
  /** The folder for a dump of all traffic. */
  debugDir?: string
  onStatus?(status: AgentStatus): void
  onWarning?(message: string, text: Text): void
}

/** One agent command. Nothing starts until `connect`. */
export interface AgentClient {
  readonly status: AgentStatus
  /** The running process, started first if need be, with backoff after crashes. The signal ends only this wait. */
  connect(signal?: AbortSignal): Promise<AgentConnection>
  /** Stops the process and forgets any backoff. A later `connect` starts a new one. Never rejects. */
  stop(options?: { eofGraceMs?: number }): Promise<void>
  /** Fails a pending sign-in, and the calls that wait for it, with `AUTH_CANCELLED`. */
  cancelSignIn(): void
  traffic(): TrafficEntry[]
  /** Adds a line to the traffic log and the dump. */
  note(text: string): void
  /** Masks one more value, or the secrets of some settings, from now on, until the returned function is called. */
  addSecret(secret: string | SecretSources): () => void
  mask(text: string): string
  maskStream(): StreamMasker
}

/** One process, after its handshake. */
export interface AgentConnection {
  readonly handshake: InitializeResponse
  readonly takesSystemPrompt: boolean
  readonly canListSessions: boolean
  readonly alive: boolean
  /** Resolves, with the reason, once the process is gone. */
  readonly closed: Promise<AcpError>
  newSession(request: SessionRequest): Promise<AgentSession>
  /** Resumes, else loads with the replay discarded. `undefined` if the agent cannot bring the session back. */
  restoreSession(id: string, request: SessionRequest): Promise<AgentSession | undefined>
  /** One page of the agent's own sessions. Rejects with `NOT_OFFERED` unless `canListSessions`. */
  listSessions(filter?: { cwd?: string; cursor?: string }): Promise<SessionList>
  /** What a new session there would offer, without opening one. `undefined` if the agent cannot say. */
  readOptions(cwd: string): Promise<Pick<AgentSession, 'config' | 'options'> | undefined>
  /** Asks for the account's limits, if the agent reports them, and puts them in the client's status. */
  refreshQuota(): Promise<void>
  /** Signs in at a person's request, so consent is given. It shares a pending sign-in, or replaces one by another method. */
  signIn(methodId: string): Promise<void>
  /** Cancels a pending sign-in first. */
  signOut(): Promise<void>
  /** A vendor's request, bounded by `sessionTimeoutMs`. */
  request(method: string, params: Record<string, unknown>): Promise<unknown>
  /** The masked end of stderr. */
  stderrTail(): string
}
