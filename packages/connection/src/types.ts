import type { Readable, Writable } from 'node:stream'
import type { AuthMethod, ClientCapabilities, Implementation, InitializeResponse } from '@agentclientprotocol/sdk'
import type { AcpError } from '@dsh-llm-acp/base'
import type { AgentQuirks, AgentSession, SessionRequest } from './session/types.ts'
import type { SecretSources } from './diagnostics/find-secrets.ts'

export interface Launch {
  command: string
  args?: readonly string[]
  /** Added to what the spawner inherits. Values with secret-like names are masked in all output. */
  env?: Readonly<Record<string, string>>
  cwd?: string
}

export interface SpawnRequest {
  /** Ready to run without a shell. */
  argv: readonly string[]
  cwd: string
  /** Added to the parent's environment, from which the spawner must drop secrets. */
  env: Readonly<Record<string, string>>
  /** The wait between SIGTERM and SIGKILL. */
  graceMs: number
}

export interface AgentProcess {
  pid: number | undefined
  stdin: Writable
  stdout: Readable
  stderr: Readable
  /** Rejects only if the process could not be started. */
  exited: Promise<{ code: number | null; signal: string | null }>
  /** Ends the whole process tree, also after its root has exited. */
  terminate(): Promise<void>
}

export interface Spawn {
  (request: SpawnRequest): AgentProcess
  /** Variables that it lays over each request's, as a sandbox does to move the cache of `npx`. */
  env?: Readonly<Record<string, string>>
}

export interface Timeouts {
  initTimeoutMs: number
  sessionTimeoutMs: number
  authTimeoutMs: number
  interactiveAuthTimeoutMs: number
  disposeEofGraceMs: number
  disposeGraceMs: number
  /** How long a cancelled prompt may stay unanswered before its session is abandoned. */
  cancelGraceMs: number
  /** The silence awaited after a prompt's response, for chunks that trail it. */
  quietMs: number
  /** The silence that ends work between prompts, where the agent does not signal its end. */
  idleAfterMs: number
  /** The wait before a restart after the second crash in a row. It doubles with each further one. */
  restartDelayMs: number
}

/** How to sign in to one agent. */
export interface SignInPolicy {
  /** The user's choice among several advertised methods. */
  method?: string
  /** Signs in right after the handshake. */
  eager?: { methodId: string; meta?: Record<string, unknown> }
  /** Methods that overwrite a stored login, and so are used only when `method` names them. */
  needsConsent?: readonly string[]
  /** Treat any `session/new` error as a reason for one sign-in round. */
  onAnySessionError?: boolean
  /** How a person signs in to this agent; appended to the error. */
  hint?: string
  /** Finds a login URL in a vendor's notification or request. */
  loginUrl?(method: string, params: unknown): string | undefined
}

/** `name`, `timeouts` and `launch.cwd` are read at each use, so getters can change them without a restart. */
export interface AgentClientOptions {
  /** Names the agent in error messages. */
  name: string
  launch: Launch
  spawn?: Spawn
  timeouts?: Partial<Timeouts>
  capabilities?: ClientCapabilities
  /** Names the host to the agent. */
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
  secrets?: readonly (string | SecretSources)[]
  /** The folder for a dump of all traffic. */
  debugDir?: string
  onStatus?(status: AgentStatus): void
  onWarning?(message: string): void
}

export interface SignInState {
  methods: readonly SignInMethod[]
  /** An http(s) page on which a person finishes the pending sign-in. */
  url?: string
}

export interface SignInMethod extends Pick<AuthMethod, 'id' | 'name'> {
  description?: string
  /** For a terminal method, the command line that the person runs. */
  command?: string
}

export interface AgentStatus {
  state: 'stopped' | 'starting' | 'ready' | 'needs-sign-in' | 'failed'
  /** From the latest handshake; kept after a stop. */
  agent?: { name: string; version: string }
  signIn?: SignInState
  canSignOut?: boolean
  error?: { code: string; message: string }
}

export interface TrafficEntry {
  /** Rises by one per entry, across restarts. */
  seq: number
  time: number
  kind: 'sent' | 'received' | 'stderr' | 'noise' | 'note'
  /** Masked, and cut to a bounded length. */
  text: string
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

/** Masks text that comes in pieces. Of a secret that is split, at most the first three characters show. */
export interface StreamMasker {
  /** What can be shown now. An end that matches more of a secret than that is kept back. */
  push(piece: string): string
  /** What has been kept back. */
  flush(): string
}

/** One process, after its handshake. */
export interface AgentConnection {
  readonly handshake: InitializeResponse
  readonly takesSystemPrompt: boolean
  readonly alive: boolean
  /** Resolves, with the reason, once the process is gone. */
  readonly closed: Promise<AcpError>
  newSession(request: SessionRequest): Promise<AgentSession>
  /** Resumes, else loads with the replay discarded. `undefined` if the agent cannot bring the session back. */
  restoreSession(id: string, request: SessionRequest): Promise<AgentSession | undefined>
  /** Signs in at a person's request, so consent is given. */
  signIn(methodId: string): Promise<void>
  signOut(): Promise<void>
  /** A vendor's request, bounded by `sessionTimeoutMs`. */
  request(method: string, params: Record<string, unknown>): Promise<unknown>
  /** The masked end of stderr. */
  stderrTail(): string
}
