import type { ToolCallStatus, ToolKind } from '@agentclientprotocol/sdk'
import type { Text } from '@dsh-llm-acp/base'

/** An object from the agent, none of whose fields has been checked. */
export type Json = Readonly<Record<string, unknown>>

/** One message about a tool call. `name`, `kind` and `status` carry over from earlier ones; the rest is this one's. */
export interface CallReport {
  source: 'tool_call' | 'tool_call_update' | 'permission'
  id: string
  name: string | undefined
  kind: ToolKind
  status: ToolCallStatus
  title: string | undefined
  input: Json
  rawOutput: unknown
  /** The text of its `content`. */
  text: string | undefined
  meta: Json
}

export interface Subagent {
  label: string | undefined
  /** Set where the call tells of only one end of the subagent's work. By default it spans both. */
  marks?: 'start' | 'end'
  /** The agent's id for the subagent, where its start and its end are separate calls. */
  id?: string
}

/** What a dialect reads from a report. A fact that is left out keeps its earlier value. */
export interface CallFacts {
  /** The agent's own name for the tool. */
  name?: string
  title?: string
  kind?: ToolKind
  /** Arguments that `rawInput` lacks, under the names of the native cards. */
  input?: Json
  /** No further arguments will come, whatever the status says. */
  inputIsFinal?: boolean
  /** `<server>__<tool>` for an MCP call. It may skip an approval, so it never comes from text that a model writes. */
  mcpTool?: string
  /** Replaces the output so far. */
  output?: string
  exitCode?: number
  /** The call failed, though its status may say otherwise. */
  failed?: boolean
  /** The command is known to have succeeded, though no exit code says so. */
  succeeded?: boolean
  /** The command goes on after the call has completed. */
  background?: boolean
  /** The Markdown of a plan that the call puts up for approval. */
  plan?: string
  /** What else the user grants by approving the call. */
  caveat?: string | Text
  subagent?: Subagent
  /** The id of the subagent that made the call. */
  parent?: string
  /** The entries of a todo tool call. */
  todos?: readonly unknown[]
}

export interface ChunkFacts {
  /** A `notice` is shown apart from the answer; `hidden` text, such as a subagent's, is not shown. */
  role?: 'notice' | 'hidden'
  /** A notice's severity. By default it is `info`. */
  severity?: 'info' | 'warning' | 'error'
  /** A notice's words, without the marks around them. */
  text?: string
}
