import type {
  AvailableCommand,
  ContentBlock,
  CreateElicitationRequest,
  CreateElicitationResponse,
  McpServer,
  PromptResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk'
import type { AcpError, QuotaMeter } from '@dsh-llm-acp/base'
import type { Spawn } from './types.ts'

export interface SessionRequest {
  cwd: string
  /** Further workspace folders. Sent only if the agent takes them. */
  additionalDirectories?: readonly string[]
  /** Those whose transport the agent does not advertise are left out, with a note. */
  mcpServers?: readonly McpServer[]
  /** Appended to the agent's own. Sent only if `AgentConnection.takesSystemPrompt`. */
  systemPrompt?: string
  /** Sent as `_meta`, for an agent's own options. */
  meta?: Record<string, unknown>
  /** `false` fails with `AUTH_REQUIRED` instead of starting a sign-in, unless the chosen method only reads a key. */
  signIn?: boolean
  /** Ends the wait; a session that arrives afterwards is closed. */
  signal?: AbortSignal
  /** Called when any of the session's fields but `state` and `usable` changes, in a turn or outside one. */
  onChange?(session: AgentSession): void
  /** Without them, work between prompts is only logged and its questions are refused. */
  handlers?: SessionHandlers
  /** Runs the agent's commands, if the client offers `terminals`. Without it they are refused. */
  terminal?: TerminalHost
  /** For a restore: the choices to assume if the agent describes none. Their current values are then unknown. */
  knownConfig?: SessionConfig
  /** For a restore: loads the session, and hands over its history before the restore resolves. */
  onReplay?(update: SessionUpdate): void
}

export interface TerminalHost {
  /** Whether the command may run. It is asked like any other question of the agent's. */
  allow(command: TerminalCommand, signal: AbortSignal): Promise<boolean>
  /** The default is the spawner that started the agent, so that its sandbox holds the command too. */
  spawn?: Spawn
}

export interface TerminalCommand {
  /** The agent's tool call that it must be for, if only one is waiting for a command. */
  toolCallId?: string
  /** Exactly what the shell is given. */
  line: string
  /** The program and its arguments, if the agent gave those and not a line. */
  argv?: readonly string[]
  /** Laid over the agent's own environment. */
  env: Readonly<Record<string, string>>
  cwd: string
}

export interface SessionHandlers {
  /** Called synchronously and in order, from open to close. The replay of a load never comes here. */
  onEvent(event: SessionEvent): void
  /** During a prompt or between prompts. The signal aborts when the answer is no longer needed. */
  onPermission(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionResponse>
  /** A form, or an http(s) link that needs the person's consent. Without a handler it is declined. */
  onElicitation?(request: CreateElicitationRequest, signal: AbortSignal): Promise<CreateElicitationResponse>
  /** Answers a vendor's request. With `undefined` the agent gets -32601, and an `extension` event follows. */
  onRequest?(method: string, params: unknown, signal: AbortSignal): Promise<unknown> | undefined
}

export type SessionEvent =
  /** With `prompted: false` the agent began by itself. This comes before that work's first update or request. */
  | { type: 'state'; state: 'running'; prompted: boolean }
  | { type: 'state'; state: 'idle' }
  /** Updates of an earlier call can come at any time. While the session is idle, so can its state and trailing text. */
  | { type: 'update'; update: SessionUpdate }
  | { type: 'extension'; method: string; params: unknown; isRequest: boolean }
  /** More output of a command that runs for the agent, or its end. A signal ends it with the code `null`. */
  | { type: 'terminal'; terminalId: string; output?: string; exitCode?: number | null }
  /** The person has finished on the page that an elicitation linked to. */
  | { type: 'elicitation-complete'; elicitationId: string }
  /** The last event. Unprompted work that it cuts short gets no `idle`. */
  | { type: 'closed'; reason: AcpError }

export interface BackgroundTask {
  id: string
  label: string
  stoppable: boolean
}

/** What one agent does in its own way. */
export interface AgentQuirks {
  /** Reads a vendor's notification that says whether the agent is at work, or lists all its background jobs. */
  readSignal?(method: string, params: unknown): { working?: boolean; tasks?: readonly BackgroundTask[] } | undefined
  /** Reads one limit from the `_meta` of a state update. It is used only if the agent has no quota method. */
  readQuota?(meta: Record<string, unknown>): QuotaMeter | undefined
  /** Matches the error with which it says that a session is gone. */
  sessionLost?: RegExp
  /** Its commands go on after their prompt has ended or been cancelled. */
  commandsOutlivePrompt?: boolean
  /** Closing a session ends its commands and jobs, and the session can then be restored. */
  closeEndsJobs?: boolean
}

export interface Choice {
  id: string
  name: string
  description?: string
  /** The heading under which the agent lists it. */
  group?: string
}

export interface Selector {
  /** Empty if the agent offers no choice. */
  choices: readonly Choice[]
  current: string | undefined
}

/** Config options by category, else the legacy `models` and `modes` fields. */
export interface SessionConfig {
  model: Selector
  mode: Selector
  effort: Selector
}

/** A config option other than the model, the mode and the effort. */
export interface SessionOption {
  id: string
  name: string
  description?: string
  category?: string
  type: 'select' | 'boolean'
  current: string | boolean | undefined
  /** Empty for a boolean. */
  choices: readonly Choice[]
}

/** The latest of each figure that the agent has reported. */
export interface SessionUsage {
  /** Tokens in the context. */
  used?: number
  size?: number
  /** The running total. */
  cost?: { amount: number; currency: string }
}

export interface SessionList {
  /** `updatedAt` is in milliseconds since the epoch. */
  sessions: { id: string; cwd: string; title?: string; updatedAt?: number }[]
  /** Gives the next page, if there is one. */
  nextCursor?: string
}

export interface PromptHandlers {
  /** Called synchronously, in order, for this prompt only. Only the envelope has been validated. */
  onUpdate(update: SessionUpdate): void
  /** The signal aborts on cancel, and the agent is then answered `cancelled` without waiting. */
  onPermission(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionResponse>
  /** A form or a link. Without a handler it is declined. */
  onElicitation?(request: CreateElicitationRequest, signal: AbortSignal): Promise<CreateElicitationResponse>
  /** A vendor's notification, or its request, which has been answered with -32601. */
  onExtension?(message: { method: string; params: unknown; isRequest: boolean }): void
  /** Cancels the prompt. */
  signal?: AbortSignal
}

export interface AgentSession {
  readonly id: string
  readonly config: SessionConfig
  readonly options: readonly SessionOption[]
  readonly usage: SessionUsage | undefined
  readonly commands: readonly AvailableCommand[]
  readonly title: string | undefined
  /** The latest positive integer in `usage_update.size`. */
  readonly contextWindow: number | undefined
  readonly state: 'running' | 'idle'
  /** The known jobs that still run. */
  readonly backgroundTasks: readonly BackgroundTask[]
  /** `false` once closed, lost, abandoned after an unanswered cancel, or its process is gone. */
  readonly usable: boolean
  /** Always sends the request; rejects if the agent refuses or reports another value. */
  select(selector: keyof SessionConfig, id: string): Promise<void>
  /** Sets one of `options`, and rejects as `select` does. */
  setOption(id: string, value: string | boolean): Promise<void>
  /**
   * Runs one prompt; a second one meanwhile is refused. After a cancel it resolves as `cancelled` within
   * `cancelGraceMs`. No handler is called once it has settled. If it rejects with `AcpError.undelivered`,
   * the agent did not act on the prompt. Unprompted work that is running becomes part of it.
   */
  prompt(content: string | readonly ContentBlock[], handlers?: Partial<PromptHandlers>): Promise<PromptResponse>
  /** Cancels a prompt or unprompted work. Resolves once the session is idle or closed, within `cancelGraceMs`. */
  cancel(): Promise<void>
  /** Stops one of `backgroundTasks`, if it is `stoppable`. With some agents that closes the session, to be restored. */
  stopTask(id: string): Promise<void>
  /** Frees the session in the agent, where it can; `forget` also deletes it from the agent's list. Never rejects. */
  close(options?: { forget?: boolean }): Promise<void>
}
