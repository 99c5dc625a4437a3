import type { Readable, Writable } from 'node:stream'
import type { AuthMethod } from '@agentclientprotocol/sdk'
import type { Failure, QuotaMeter, Text } from '@dsh-llm-acp/base'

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
  /** Treat any failure to open a session as a reason for one sign-in round. */
  onAnySessionError?: boolean
  /** How a person signs in to this agent; appended to the error. */
  hint?: string | Text
  /** Finds a login URL in a vendor's notification or request. */
  loginUrl?(method: string, params: unknown): string | undefined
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
  /** The account's limits, where the agent reports them. They are kept after a stop. */
  quota?: readonly QuotaMeter[]
  error?: Failure
}

export interface TrafficEntry {
  /** Rises by one per entry, across restarts. */
  seq: number
  time: number
  kind: 'sent' | 'received' | 'stderr' | 'noise' | 'note'
  /** Masked, and cut to a bounded length. */
  text: string
}

/** Masks text that comes in pieces. Of a secret that is split, at most the first three characters show. */
export interface StreamMasker {
  /** What can be shown now. An end that matches more of a secret than that is kept back. */
  push(piece: string): string
  /** What has been kept back. */
  flush(): string
}
