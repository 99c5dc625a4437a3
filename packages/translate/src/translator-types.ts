import type { PromptResponse, RequestPermissionRequest, SessionUpdate, ToolKind } from '@agentclientprotocol/sdk'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { Failure, Finish, TurnEvent, Usage } from './turn-event.ts'

export interface TranslatorOptions {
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
  subagentNotes?: boolean
  /** The MCP server through which the host offers its tools. The agent's reports of those calls make no card. */
  bridge?: { server: string; tools: readonly string[] }
  /** Applied to everything in a card, an approval or a failure, before any cut. */
  mask?(text: string): string
  /** Called once for a call that reports having changed files, though no permission for it was granted. */
  onUnapprovedChange?(change: { title: string; paths: readonly string[] }): void
  onWarning?(message: string): void
}

/** A permission request, merged with all that is known of its call. */
export interface PermissionSubject {
  /** The id of the call's card, if it has one. */
  callId: string | undefined
  card: string
  kind: ToolKind
  /** What will run or change, for a person to read. */
  summary: string
  /** Every file that an edit would touch, unmasked, as the agent spells it. Empty unless the call is only an edit. */
  editedPaths: readonly string[]
  /** The tool's name, if the call goes to the host's bridge, where the host's own policy applies. */
  bridged: string | undefined
  /** Records the decision. A rejected call's card closes at once. */
  decide(decision: 'allowed' | 'rejected'): void
}

export type PromptOutcome = { response: PromptResponse; cancelledByHost: boolean } | { failure: Failure }

/** Translates one prompt. */
export interface Translator {
  update(update: SessionUpdate): void
  permission(request: RequestPermissionRequest): PermissionSubject
  extension(message: { method: string; params: unknown; isRequest: boolean }): void
  /** Closes an open card with a note that its call goes on; its real end is then told in reasoning. */
  release(callId: string): void
  /** Closes every open card. `empty` means that the agent sent no content at all. Later input is ignored. */
  end(outcome: PromptOutcome): { finish: Finish; usage: Usage | undefined; empty: boolean }
}
