import type { Readable, Writable } from 'node:stream'
import type {
  AuthMethod,
  AvailableCommand,
  ContentBlock,
  McpServer,
  PromptResponse,
  SessionConfigOption,
} from '@agentclientprotocol/sdk'
import type { Peer, RpcMessage } from './peer.ts'
import type { Step } from './script.ts'

/** Plain data, so that it can also be given to a real process. */
export interface ScriptedAgentOptions {
  /** `agentInfo.name`. Default: `scripted-agent`. */
  name?: string
  version?: string
  /** Ids to choose from; a new or restored session starts on the first of each. */
  models?: string[]
  modes?: string[]
  efforts?: string[]
  /** Offers models and modes through the legacy fields instead of config options. */
  legacyConfig?: boolean
  authMethods?: AuthMethod[]
  /** The method that fails with "authentication required" until `authenticate` is called. */
  authRequiredAt?: 'session/new' | 'session/prompt'
  /** The ways in which a session can be brought back. Default: none. */
  restore?: ('resume' | 'load')[]
  /** A restore of an unknown id succeeds, and each prompt there ends as `refusal` with no update. */
  restoresLostIds?: boolean
  /** A restore answers with no config options. */
  restoresWithoutConfig?: boolean
  /** Further config options, with the values that a new or restored session starts on. */
  configOptions?: SessionConfigOption[]
  /** Offers `session/list`, with this many sessions a page. */
  listPageSize?: number
  /** Sessions that were begun elsewhere. They can be listed and restored. */
  sessions?: { id: string; cwd: string; title?: string; prompts?: string[] }[]
  /** Offers `quota/status`, which answers with these pools. */
  quota?: object[]
  images?: boolean
  systemPrompt?: boolean
  mcpHttp?: boolean
  commands?: AvailableCommand[]
  /** Methods that are never answered. */
  neverAnswers?: string[]
  /** Takes messages that break ACP. By default the first one is an uncaught error. */
  unchecked?: boolean
  /** Keeps running after stdin closes. */
  ignoreEof?: boolean
  /** Played for a prompt that carries no script. Default: a greeting. */
  steps?: Step[]
}

/** Behaviour written as code, for an agent that runs in the test's own process. */
export interface Behaviour {
  /** Answers prompts in place of their scripts. A cancel ends the prompt only once this returns. */
  onPrompt?(turn: Turn): Promise<PromptResponse | void>
  /** Adds or replaces the handler of a method; `next` runs the built-in one. */
  methods?: Record<string, (params: RpcMessage['params'], next: () => unknown, client: Peer) => unknown>
}

export interface ScriptedSession {
  id: string
  cwd: string
  mcpServers: McpServer[]
  model?: string
  mode?: string
  effort?: string
  title?: string
  /** The values that the client has set among `configOptions`. */
  values?: Record<string, string | boolean>
  /** The text of each prompt so far. */
  prompts: string[]
}

export interface Turn {
  session: ScriptedSession
  prompt: ContentBlock[]
  /** The prompt's text blocks, joined by newlines. */
  text: string
  /** Aborts on `session/cancel` and when the agent exits. */
  signal: AbortSignal
  client: Peer
  /** Rejects at the next step after a cancel, which ends the prompt as `cancelled`. */
  play(...steps: Step[]): Promise<void>
  /** Sends any `session/update`, also after a cancel or the end of the prompt. */
  update(update: unknown): Promise<void>
  /** Asks permission for a tool call and tells whether it was given. */
  ask(toolCall: { toolCallId: string; [field: string]: unknown }): Promise<boolean>
}

/** What the agent needs of the process that it runs in. */
export interface AgentHost {
  stdin: Readable
  stdout: Writable
  stderr: Writable
  env: Readonly<Record<string, string | undefined>>
  /** Aborts when the process is gone. */
  signal?: AbortSignal
  /** Sessions that outlive the process. */
  store: {
    get(id: string): ScriptedSession | undefined
    set(id: string, session: ScriptedSession): void
    delete(id: string): void
    values(): Iterable<ScriptedSession>
  }
  /** Resolves once the test has pulled this trigger. */
  triggered?(name: string): Promise<void>
  record(message: RpcMessage): void
  exit(code: number): void
}
