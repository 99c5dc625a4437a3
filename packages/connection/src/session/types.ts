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
import type { AcpError } from '@dsh-llm-acp/base'

export interface SessionRequest {
  cwd: string
  /** Those whose transport the agent does not advertise are left out, with a note. */
  mcpServers?: readonly McpServer[]
  /** Appended to the agent's own. Sent only if `AgentConnection.takesSystemPrompt`. */
  systemPrompt?: string
  /** Sent as `_meta`, for an agent's own options. */
  meta?: Record<string, unknown>
  /** `false` fails with `AUTH_REQUIRED` instead of starting a sign-in. */
  signIn?: boolean
  /** Ends the wait; a session that arrives afterwards is closed. */
  signal?: AbortSignal
  /** Called when any of the session's fields but `state` and `usable` changes, in a turn or outside one. */
  onChange?(session: AgentSession): void
  /** Without them, work between prompts is only logged and its questions are refused. */
  handlers?: SessionHandlers
}

export interface SessionHandlers {
  /** Called synchronously and in order, from open to close. The replay of a load never comes here. */
  onEvent(event: SessionEvent): void
  /** During a prompt or between prompts. The signal aborts when the answer is no longer needed. */
  onPermission(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionResponse>
  /** Without a handler it is declined. */
  onElicitation?(request: CreateElicitationRequest, signal: AbortSignal): Promise<CreateElicitationResponse>
}

export type SessionEvent =
  /** With `prompted: false` the agent began by itself. This comes before that work's first update or request. */
  | { type: 'state'; state: 'running'; prompted: boolean }
  | { type: 'state'; state: 'idle' }
  /** While the session is idle, an update describes it or trails earlier work. */
  | { type: 'update'; update: SessionUpdate }
  | { type: 'extension'; method: string; params: unknown; isRequest: boolean }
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
  /** Matches the error with which it says that a session is gone. */
  sessionLost?: RegExp
  /** Its commands go on after their prompt has ended or been cancelled, until their session is closed. */
  commandsOutlivePrompt?: boolean
}

export interface Choice {
  id: string
  name: string
  description?: string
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

export interface PromptHandlers {
  /** Called synchronously, in order, for this prompt only. Only the envelope has been validated. */
  onUpdate(update: SessionUpdate): void
  /** The signal aborts on cancel, and the agent is then answered `cancelled` without waiting. */
  onPermission(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionResponse>
  /** Form elicitation. Without a handler it is declined. */
  onElicitation?(request: CreateElicitationRequest, signal: AbortSignal): Promise<CreateElicitationResponse>
  /** A vendor's notification, or its request, which has been answered with -32601. */
  onExtension?(message: { method: string; params: unknown; isRequest: boolean }): void
  /** Cancels the prompt. */
  signal?: AbortSignal
}

export interface AgentSession {
  readonly id: string
  readonly config: SessionConfig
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
  /**
   * Runs one prompt; a second one meanwhile is refused. After a cancel it resolves as `cancelled` within
   * `cancelGraceMs`. No handler is called once it has settled. If it rejects with `AcpError.undelivered`,
   * the agent did not act on the prompt. Unprompted work that is running becomes part of it.
   */
  prompt(content: readonly ContentBlock[], handlers?: Partial<PromptHandlers>): Promise<PromptResponse>
  /** Cancels a prompt or unprompted work. Resolves once the session is idle or closed, within `cancelGraceMs`. */
  cancel(): Promise<void>
  /** Stops one of `backgroundTasks`, if it is `stoppable`. */
  stopTask(id: string): Promise<void>
  /** Frees the session in the agent, where it can; `forget` also deletes it from the agent's list. Never rejects. */
  close(options?: { forget?: boolean }): Promise<void>
}
