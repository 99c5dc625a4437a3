import type { PromptResponse, RequestPermissionRequest, SessionUpdate, ToolKind } from '@agentclientprotocol/sdk'
import type { Failure, Text } from '@dsh-llm-acp/base'
import type { Dialect, Json } from '@dsh-llm-acp/dialects'
import type { FileDiff, Finish, ToolCall, TurnEvent, Usage } from './turn-event.ts'

export interface TranslatorSettings {
  dialect: Dialect
  /** Names the agent in failures. */
  name: string
  /** Receives every event but `finish`, synchronously. */
  emit(event: TurnEvent): void
  /** `false` turns tool calls into the reasoning text `[tool: <title>]`, or into nothing without `emitToolCalls`. */
  cards?: boolean
  emitReasoning?: boolean
  emitToolCalls?: boolean
  emitProgress?: boolean
  /** `false` marks the tasks of subagents as `silent`. */
  subagentNotes?: boolean
  /** The MCP server through which the host offers its tools. The agent's reports of those calls make no card. */
  bridge?: { server: string; tools: readonly string[] }
  /** Applied to everything in a card, a notice, an approval's summary or a failure, before any cut. */
  mask?(text: string): string
  /** Masks a command's output as it comes. With only `mask`, output is shown by whole lines. */
  maskStream?(): { push(piece: string): string }
  /** Called once for a call that reports having changed files, wherever they are, with no permission granted. */
  onUnapprovedChange?(change: { title: string; paths: readonly string[] }): void
  onWarning?(message: string): void
}

/** A permission request, merged with all that is known of its call. Only `summary` and `plan` are masked. */
export interface PermissionSubject {
  /** The id of the call's card, if it has one. */
  callId: string | undefined
  card: ToolCall['card']
  /** The most harmful kind that any report gave. */
  kind: ToolKind
  /** All that will run or change, for a person to read. Invisible characters are spelt out. */
  summary: string
  /** The summary in each language. */
  summaryText: Text
  /** `false` if the call is too large to be shown in full, so that a person could not know what they approve. */
  isWhole: boolean
  /** The command line, as the agent's arguments give it. Several commands are on a line each. */
  command?: string
  /** The folder that the command's arguments name, as the agent spells it. */
  folder?: string
  /** Every file that any report named, as the agent spells it. */
  paths: readonly string[]
  diffs: readonly FileDiff[]
  input: Json
  /** The Markdown of a plan that the agent asks to carry out. */
  plan?: string
  /** `paths`, if the call is only an edit and they are complete. Otherwise empty. */
  editedPaths: readonly string[]
  /** The tool's name, if the call goes to the host's bridge, where the host's own policy applies. */
  bridged: string | undefined
  /**
   * Some agents report an overwrite as a new file. Given the present text of such files by path, this returns the
   * subject with the real change. The call's result then has it too. For a file that cannot be compared, give its size
   * in bytes, and the summary says that it is replaced.
   */
  against(files: ReadonlyMap<string, string | number>): PermissionSubject
  /** The subject again, with all that the agent has reported since. */
  reread(): PermissionSubject
  /** Records the decision. A rejected call's card closes at once. */
  decide(decision: 'allowed' | 'rejected'): void
}

export type PromptOutcome = { response: PromptResponse; cancelledByHost: boolean } | { failure: Failure }

/** Translates one prompt, or one stretch of work that the agent began by itself. */
export interface Translator {
  update(update: SessionUpdate): void
  /** Takes an update that comes while the agent is idle. Only notices and news of unfinished calls count. */
  trail(update: SessionUpdate): void
  permission(request: RequestPermissionRequest): PermissionSubject
  extension(message: { method: string; params: unknown; isRequest: boolean }): void
  /** Takes more output, or the exit code, of a terminal that the client runs for the agent. */
  terminal(terminalId: string, report: { output?: string; exitCode?: number }): void
  /** Makes the next text a new paragraph, if it follows other text of this session. */
  breakParagraph(): void
  /** Closes an open card as `background`, unless it awaits a decision. The call goes on as a task. */
  release(callId: string): void
  /** Closes every open card as `cancelled`, with its output so far, without waiting for the agent. */
  interrupt(): void
  /** Closes every open card. `empty` means that the agent sent no content at all. Later input is ignored. */
  end(outcome: PromptOutcome): { finish: Finish; usage: Usage | undefined; empty: boolean; calledTools: boolean }
}
