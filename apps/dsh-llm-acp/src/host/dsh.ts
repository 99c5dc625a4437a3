// The parts of dsh that the plugin touches. They are spelt out here because no one release's types fit all others.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Readable, Writable } from 'node:stream'
import type { Answer, Preset, Question } from '@dsh-llm-acp/provider'
import type { SettingsEdit } from './settings-edits.ts'

export type Dispose = () => void

/** The plugin's inline config, which is volatile. */
export interface DshConfig {
  get(): unknown
}

export interface DshEffect {
  label: string
  children: DshEffect[]
}

/** A running plugin. `entry` is the loader row that it comes from. */
export interface DshFiber {
  entry?: { options: { id: string; name: string; config?: unknown } }
  getEffects(): DshEffect[]
}

export interface DshContext {
  /** Where the loader resolves packages from. */
  baseUrl: string
  fiber: DshFiber
  registry: { values(): Iterable<{ fibers: Iterable<DshFiber> }> }
  get<Name extends keyof DshServices>(name: Name): DshServices[Name] | undefined
  on<Name extends keyof DshEvents>(name: Name, listener: DshEvents[Name], options?: { prepend?: boolean }): Dispose
  inject(services: (keyof DshServices)[], callback: (ctx: DshContext) => void): unknown
  effect(setup: () => () => unknown): unknown
}

export interface DshServices {
  agentDefaultModel: { currentSelection(): { provider: string; model: string } }
  agents: { get(sessionId: string): DshAgent | undefined }
  /** Before 0.1.2, in the web profile. */
  apiProxy: {
    sessions: {
      selectModel(request: {
        rpcId: string
        payload: DshCallConfig & { sessionId: string }
      }): Promise<{ result: { ok: boolean } }>
    }
  }
  approval: {
    request(request: {
      agent: DshAgent
      toolName: string
      callId?: string
      reason: string
      signal: AbortSignal
    }): Promise<string>
  }
  attachments: { readImage(attachment: DshAttachment): Promise<{ data: Uint8Array }> }
  commands: { register(command: unknown): Dispose; find(agent: DshAgent, name: string): unknown }
  connection: {
    rpc: {
      handle(
        channel: string,
        handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{ ok: true; value: unknown }>,
        options: { authority: 'loopback' },
      ): unknown
    }
    /** From 0.1.3. */
    fetch?: {
      register(route: {
        path: string
        methods: string[]
        requestBody: 'buffered'
        fetch(request: Request): Promise<Response>
      }): unknown
    }
  }
  credentials: {
    resolve(name: string): Promise<{ value: string } | undefined>
    describe(name: string): Promise<{ writable: boolean }>
    set(name: string, value: string): Promise<void>
    unset(name: string): Promise<void>
  }
  dshHomePath(...segments: string[]): string
  llm: { registerAdapter(routes: string[], adapter: object): { replace(routes: string[]): void } }
  loader: { await(): Promise<unknown> }
  /** `confine` throws where no sandbox works. Later releases return a promise. */
  sandbox: { confine(argv: string[], policy: DshSandboxPolicy): Promise<{ argv: string[] }> | { argv: string[] } }
  sandboxPolicy: { resolve(request: { session: DshSession }): DshSandboxPolicy }
  sessionQuery: {
    observeSession(id: string, options: { projectionMode: 'none' }): Promise<{ events: DshEvent[] } & Disposable>
  }
  sessionTitle: { get(of: DshSession): { title: string; messageSeqs: number[]; source: { kind: string } } | undefined }
  settings: {
    /** Before 0.1.7. */
    register?(namespace: string, schema: unknown): { get(): unknown; watch(listener: () => void): Dispose }
    get?(namespace: string): unknown
    documentPath?: string
    /** The settings of every plugin. */
    describe?(): unknown
    /** From 0.1.7. */
    configure?(presentation: { auto: boolean }, owner: DshContext['fiber']): Dispose
    mutate(namespace: string, edits: readonly SettingsEdit[]): Promise<void>
    replace(namespace: string, section: object): Promise<void>
  }
  subprocess: {
    spawn(spec: {
      argv: readonly string[]
      cwd: string
      env: Readonly<Record<string, string>>
      graceMs: number
      stdio: Record<'stdin' | 'stdout' | 'stderr', 'pipe'>
    }): DshSubprocess
  }
  systemPrompt: { assemble(context: { agent: DshAgent; scope: DshAgent }): Promise<DshAssembly> }
  tools: DshTools
  userQuestions: {
    ask(request: {
      agent: DshAgent
      questions: readonly DshQuestion[]
      signal: AbortSignal
    }): Promise<{ answers: Answer[] }>
  }
  webServer: {
    port: number | undefined
    /** Where dsh can serve TLS. */
    getOrigin?(): string
    register(route: {
      kind: 'prefix'
      path: string
      handler(request: IncomingMessage, response: ServerResponse): Promise<void>
    }): Dispose
  }
}

export interface DshSandboxPolicy {
  mode: Preset
  workspaceRoot: string
  additionalWritableRoots?: readonly string[]
}

type Waterfall<Args extends unknown[], Result> = (...args: [...Args, next: () => Promise<Result>]) => Promise<Result>

interface DshEvents {
  'agent/disposed'(event: { agent: DshAgent }): void
  'agent/inbox/inserted'(event: { message: DshMessage }): void
  'agent/pre-step': Waterfall<
    [{ agent: DshAgent; messages: DshMessage[]; signal?: AbortSignal }],
    { kind: string; messages?: DshMessage[] }
  >
  'agent/request': Waterfall<[{ agent: DshAgent; signal: AbortSignal }], DshCallConfig>
  'agent/turn-stopping'(): void
  'internal/service'(name: string): unknown
  'loader/volatile-update'(): void
  'session/event'(session: DshSession, event: DshEvent): void
  'system-prompt/assemble': Waterfall<[DshAssembly, { agent?: DshAgent }], DshAssembly>
  'tools/execute': Waterfall<[DshExecution], { isError: boolean }>
  'tools/post-execute': Waterfall<[DshExecution, unknown], { kind: string }>
  'tools/pre-execute': Waterfall<[DshExecution], { kind: string }>
}

export type DshQuestion = Question & { intent?: { kind: 'plan-review'; approve: string } }

export interface DshAgent {
  ctx: DshContext
  session: DshSession
  status: 'idle' | 'running'
  /** What waits for the next step, as steering does. */
  inbox?: { nextStep: readonly DshMessage[] }
  /** Starts a turn with the message, after any that runs. */
  followup(message: DshMessage): void
  /** Adds the message to the next step. */
  inject(message: DshMessage): void
  whenIdle(): Promise<void>
  /** Only where the model is fixed before each step. */
  model?: { current(): DshCallConfig | undefined; select(config: DshCallConfig): unknown }
}

export interface DshSession {
  id: string
  header: { cwd?: string; origin?: 'subagent'; parentSession?: string }
  /** Before 0.1.2. */
  events?: readonly DshEvent[]
  /** From 0.1.2. */
  snapshotEvents?(from: number): readonly DshEvent[]
  append(type: string, data: unknown): unknown
  deriveMessages(): readonly DshMessage[]
  /** That of the latest request in the log. */
  requestHeader?(): { config: DshCallConfig } | undefined
}

export type DshEvent = { seq: number } & (
  | { type: 'turn/start' | 'step/end' | 'sandbox/mode' | 'command/done' | 'assistant/message' }
  | { type: 'turn/end'; data: { reason: { kind: string; error?: { code: string } } } }
  | { type: 'request/header'; data: { header?: { config?: DshCallConfig } } }
  | { type: 'user/message'; data: DshMessage }
  | { type: 'tool/result'; data: { message: DshMessage; error?: { code: string }; meta?: unknown } }
  | { type: 'plan/mode'; data: { active: boolean } }
  | { type: 'permission/preset'; data: { preset: string } }
)

export interface DshAttachment {
  mediaType: string
}

export type DshBlock =
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'image'; attachment: DshAttachment; offloaded?: true }
  | { type: 'tool-call'; id: string; name: string; arguments: string }
  | { type: 'tool-result'; toolCallId: string; content: DshBlock[]; isError?: boolean }

type DshSectionChange =
  | { name: string; state: 'active'; order: number; contentIndex: number }
  | { name: string; state: 'retired' }

export interface DshMessage {
  id: string
  /** Older releases use only `user`, tool results included, and `assistant`. */
  role: 'system' | 'developer' | 'user' | 'assistant' | 'tool'
  content: DshBlock[]
  source: {
    kind: string
    callId?: string
    plugin?: string
    provider?: string
    form?: string
    summary?: string
    sections?: DshSectionChange[]
    reset?: true
  }
  /** Only with the role `tool`. */
  toolCallId?: string
  isError?: boolean
}

/** In newer releases, what a call outside the loop adds to its request has no identity. */
export type DshRequestMessage = DshMessage | { id?: never; role: 'user'; content: DshBlock[]; source?: never }

export interface DshCallConfig {
  provider: string
  model: string
  reasoningEffort?: string
}

export interface DshRequest extends DshCallConfig {
  messages: DshRequestMessage[]
  system?: string
  sessionId?: string
  /** `compaction`, `session-title`, or whatever another plugin has added. */
  purpose?: string
  signal?: AbortSignal
}

export interface DshAssembly {
  sections: { name: string; text: string }[]
  variables: Record<string, string | undefined>
}

export interface DshExecution {
  callId: string
  signal: AbortSignal
}

export interface DshTool {
  name: string
  description: string
  parameters: Record<string, unknown>
  output: {
    schema: Record<string, unknown>
    render(args: unknown, value: never): DshBlock[]
    presentationMeta?(args: unknown, value: never): unknown
  }
  execute(args: unknown, execution: DshExecution): Promise<unknown>
  isConcurrencySafe?(): boolean
  presentCall?(args: unknown): unknown
  presentResult?(args: unknown, result: unknown): unknown
}

export interface DshTools {
  get(name: string, agent?: DshAgent): DshTool | undefined
  register(tool: DshTool): Dispose
  /** Adds every tool of another registry. From 0.2.3. */
  include?(registry: Pick<DshTools, 'get'>): Dispose
  /** Until 0.2.3, which has `getAll` instead. */
  schemas?(agent: DshAgent): Pick<DshTool, 'name' | 'description' | 'parameters'>[]
  getAll?(agent: DshAgent): readonly DshTool[]
  /** Throws if the scope has chosen a mode. It is gone from 0.2.1. */
  presentAs?(mode: 'native'): Dispose
}

export interface DshSubprocess {
  /** Before 0.1.3. */
  pid?: number
  stdin: Writable
  stdout: Readable
  stderr: Readable
  done: Promise<{ exitCode: number | null; signal: string | null }>
  terminate(): void
  waitForExit(): Promise<boolean>
}
