import type {
  ContentBlock,
  InitializeResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk'
import type { Text } from '@dsh-llm-acp/base'
import type { CallFacts, CallReport, ChunkFacts, Json } from './facts.ts'

export type Preset = 'read-only' | 'workspace-write' | 'danger-full-access'

export type Env = Readonly<Record<string, string>>

/** What a dialect needs in order to read the agent's own config files. */
export interface LaunchPlace {
  /** The workspace. */
  cwd: string
  home: string
  /** The host's environment, which the agent inherits. */
  env: Readonly<Record<string, string | undefined>>
  /** `undefined` if there is no such file. */
  readFile(path: string): string | undefined
}

/** Where an agent's own rules are looked for. `env` is all that the agent gets. */
export interface RulesPlace extends LaunchPlace {
  args: readonly string[]
  /** The paths of the files in a folder, or none if there is no such folder. */
  filesIn(folder: string): string[]
}

/** How an agent is held to a preset. */
export interface Permissions {
  /** It is tested to ask before every change that the preset does not allow, or to sandbox it itself. */
  heldByApprovals?: boolean
  /** It runs commands in a sandbox of its own, which needs a writable `/tmp` and cannot start inside every other. */
  hasOwnSandbox?: boolean
  /** Recognises a request to start a subagent that would not ask. Only the sandbox can hold that to a preset. */
  startsUnaskingSubagent?(request: RequestPermissionRequest): boolean
  /** Mode ids per preset, best first. Empty where the agent has no such mode to set. */
  modes: Readonly<Record<Preset, readonly string[]>>
  /** The agent's plan mode, named only if it is at least as strict as its `read-only` mode. */
  planMode?: string
  /** In its `workspace-write` mode the agent asks about every edit, so the client allows those in the workspace. */
  asksAboutEdits?: boolean
  /** A mode set during a prompt binds only the next one. */
  fixedDuringPrompt?: boolean
  /** The id of the option that allows one call and leaves the mode strict, where several are `allow_once`. */
  allowOption?: string
  /** Names of the agent's own config files, which are never edited unasked. */
  configFiles?: readonly string[]
}

export interface Question {
  id: string
  question: string
  header?: string
  /** Markdown that is shown below the question. */
  detail?: string
  options?: readonly { label: string; description?: string }[]
  multiSelect?: boolean
}

export interface Answer {
  id: string
  /** The labels of the chosen options. */
  selected: readonly string[]
  /** Free text. */
  custom?: string
}

export interface AskedQuestions {
  questions: Question[]
  respond(answers: readonly Answer[]): RequestPermissionResponse
}

/** What a vendor's request asks of the client. `respond` and `response` give the request's result. */
export type VendorRequest =
  | { questions: Question[]; respond(answers: readonly Answer[] | undefined): unknown }
  | { /** Markdown. */ plan: string; respond(approved: boolean): unknown }
  | { update?: SessionUpdate; response: unknown }

export interface SignIn {
  /** The command with which a person signs in, in a terminal. */
  command?: string
  /** The variables from which it reads a key, the usual one first. */
  keyVariables?: readonly string[]
  /** How to sign in, in English. */
  hint?: string
  /** The same in each language. */
  hintText?: Text
  /** The method to call right after the handshake, given the server's env. */
  eager?(env: Env): { methodId: string; meta?: Record<string, unknown> } | undefined
  /** Methods that overwrite a stored login, and so are used only when the user names them. */
  needsConsent?: readonly string[]
  /** Finds a login link in a vendor's notification or request. */
  loginUrl?(method: string, params: unknown): string | undefined
}

export interface Dialect {
  id: string
  /** Whether it has been run against the real agent. If not, all that it says was read in the agent's docs or source. */
  tested: boolean
  /** Absent where the agent's modes are unknown, or say nothing about what it may do. */
  permissions?: Permissions
  /** Where it keeps its sessions and login, which stay writable in the sandbox. Paths are relative to the home folder. */
  state?: {
    folders: readonly string[]
    /** Those of an earlier version. They are never created, or the agent would find something to migrate. */
    formerFolders?: readonly string[]
    /** Its own variable that moves the first of the folders. */
    variable?: string
    /** Hooks, allow rules and the like, which would later take effect outside the sandbox. End a folder with `/`. */
    readOnly?: readonly string[]
  }
  /** What must differ so that the user's own allow rules, which beat an agent's mode, do not beat the preset. */
  underOwnRules?(place: RulesPlace): { permissions?: Partial<Permissions>; sessionMeta?: Json }
  /** Env that makes the agent ask, given the server's own. It is laid over the server's. */
  launchEnv?(env: Env, place?: LaunchPlace): Env
  /** Arguments that take away what it cannot be made to ask about. Only a recognised command line can get them. */
  launchArgs?: readonly string[]
  /** The `_meta` with which its sessions are opened and restored. */
  sessionMeta?: Json
  signIn?: SignIn
  /** The command line that continues one of its sessions in the agent's own terminal, in the session's folder. */
  resumeCommand?(sessionId: string): readonly string[]
  /** `session`: the usage in a prompt's response is the session's running total, and not the turn's. */
  usage?: 'session'
  /** Whether the model that the agent chose by itself is a free one that its vendor hosts. Both are given as ids. */
  isFreeFallback?(current: string, models: readonly string[]): boolean
  /** It gives up on an MCP call after this long, whatever progress is reported. */
  mcpTimeLimitMs?: number
  /** It takes MCP servers without an error, but never offers their tools to its model. */
  ignoresMcpServers?: boolean
  /** The request that adds input to a running prompt, if the handshake offers one. */
  steering?: {
    request(sessionId: string, prompt: readonly ContentBlock[]): { method: string; params: Record<string, unknown> }
    /** Whether the response says that the running prompt took the input. */
    accepted(response: unknown): boolean
  }
  /** How its sessions live and end. It is what the connection package takes as `quirks`. */
  quirks?: {
    /** Reads a notification that says whether the agent is at work, or lists all its background jobs. */
    readSignal?(
      method: string,
      params: unknown,
    ): { working?: boolean; tasks?: { id: string; label: string; stoppable: boolean }[] } | undefined
    /** Reads one limit of the account from the `_meta` of a usage update. */
    readQuota?(
      meta: Json,
    ):
      | { id: string; label?: string; usedPercent?: number; resetsAt?: number; state?: 'ok' | 'warning' | 'exceeded' }
      | undefined
    /** Matches the error with which it says that a session is gone. */
    sessionLost?: RegExp
    /** Its commands go on after their prompt has ended or been cancelled. */
    commandsOutlivePrompt?: boolean
    /** Closing a session ends its commands and jobs, and the session can then be restored. */
    closeEndsJobs?: boolean
  }
  /** The variable in which each command that it runs finds the id of its own session. */
  sessionVariable?: string
  /** It drops a cancelled prompt from its session, along with what it did for it. */
  forgetsCancelledPrompt?: boolean
  /** A session that its process still holds keeps the MCP servers that it began with, whatever a restore says. */
  fixedMcpServers?: boolean
  /** Its process holds on to a session that was closed: it keeps others out of it, or misses what they add. */
  keepsClosedSessions?: boolean
  /** An MCP server given to one session serves every session in that folder, and replaces any of its name. */
  sharesMcpServers?: boolean
  /** Recognises a question to the user that arrives as a permission request. */
  questions?(request: RequestPermissionRequest): AskedQuestions | undefined
  /** Reads a vendor's request, or a notification of the same name. `memory` lasts as long as the session. */
  readRequest?(method: string, params: unknown, memory: Map<string, unknown>): VendorRequest | undefined
  /** Rewrites a prompt that the agent would take for an unknown slash command. */
  guardPrompt?(text: string): string
  /** Slash commands that it advertises but cannot finish over ACP. They reach the model as text. */
  brokenCommands?: readonly string[]
  /** What one report of a tool call says beyond the protocol's own fields. */
  readCall?(report: CallReport): CallFacts
  /** Recognises a message or thought chunk that is more than the agent's own words. Runs for every chunk. */
  readChunk?(text: string, meta: Json | undefined): ChunkFacts | undefined
  /** The text of a vendor's progress notification. */
  progress?(method: string, params: Json): string | undefined
  /** Requests that the agent carries on without, so that refusing them is not worth a note. */
  optionalRequests?: readonly string[]
}

/** A dialect, and the marks by which its agent is recognised. */
export interface KnownAgent {
  /** Matches `agentInfo.name` in the handshake. */
  agentName?: RegExp
  /** The id of a sign-in method that only this agent offers. */
  authMethod?: string
  /** Its names on npm or PyPI. */
  packages?: readonly string[]
  /** The base names of its programs, in lower case and without an ending. */
  programs?: readonly string[]
  dialect: Dialect
  /** The parts of the dialect that depend on the handshake. */
  refine?(handshake: InitializeResponse): Partial<Dialect>
}
