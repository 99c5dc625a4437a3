import type { ToolKind } from '@agentclientprotocol/sdk'
import type { Failure, Text } from '@dsh-llm-acp/base'

/** A tool call of the agent, with its arguments final. The host shows it and must never run it. */
export interface ToolCall {
  /** Made by us: unique across turns, at most 40 of `[A-Za-z0-9_]`. */
  id: string
  /** The native card that fits, whose argument names `arguments` then uses; else `other`. */
  card: 'read' | 'edit' | 'write' | 'bash' | 'grep' | 'web_fetch' | 'other'
  kind: ToolKind
  title: string
  arguments: Record<string, unknown>
  /** The files that it names, as the agent spells them. */
  paths: string[]
  /** The id of the task that made the call, such as a subagent. */
  parent?: string
}

export interface FileDiff {
  path: string
  /** `null` for a new file. */
  oldText: string | null
  newText: string
}

export interface Image {
  mimeType: string
  /** Base64. */
  data: string
}

export interface ToolResult {
  /**
   * `unknown` is a command that ended with no word of its exit status or, with `isError`, a call that the agent never
   * finished. `background` is a call that goes on after its card.
   */
  outcome: 'succeeded' | 'failed' | 'unknown' | 'refused' | 'cancelled' | 'background'
  isError: boolean
  /** The call's own output. Where its middle was cut, `[…]` stands in its place. */
  text: string
  exitCode?: number
  diffs?: FileDiff[]
  images?: Image[]
  /** How much was left out. */
  cut?: { characters?: number; diffs?: number; images?: number }
}

/** Work that goes on beside the agent's answer: a subagent, or a call that outlives its card. */
export interface Task {
  /** Unique among the running tasks of an agent session. A task may end in a later turn than it began in. */
  id: string
  kind: 'subagent' | 'command'
  label: string
  state: 'running' | 'completed' | 'failed' | 'stopped'
  /** The card of the call that started it. A subagent's card comes only when that call ends. */
  callId?: string
  /** The host asked for no notes about it. */
  silent?: boolean
  /** The real result of a call whose card was closed before it ended. */
  result?: ToolResult
}

export interface Todo {
  content: string
  status: 'pending' | 'in_progress' | 'completed'
}

export interface TokenTotals {
  /** Fresh input, without the cached tokens. */
  input: number
  cachedRead: number
  cachedWrite: number
  output: number
}

export interface Usage {
  /** The tokens now in the agent's context. */
  inputTokens: number
  outputTokens: number
  contextWindow?: number
  /** The agent's own counts for this prompt. */
  totals?: TokenTotals
  /** The agent's own figure for its whole session so far. */
  cost?: { amount: number; currency: string }
}

export type Severity = 'info' | 'warning' | 'error'

export type Finish = { kind: 'stop' | 'max-tokens' } | { kind: 'aborted' | 'error'; failure: Failure }

/** Every `tool-call` is followed by one `tool-result`. `finish` comes once, last. */
export type TurnEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'image'; image: Image }
  | { type: 'notice'; severity: Severity; text: Text }
  | { type: 'tool-call'; call: ToolCall }
  /** More output of a call that has been shown and still runs. Its result repeats all of it. */
  | { type: 'tool-output'; id: string; text: string }
  | { type: 'tool-result'; id: string; result: ToolResult }
  /** Replaces any earlier task of that id. */
  | { type: 'task'; task: Task }
  | { type: 'plan'; todos: Todo[] }
  | { type: 'usage'; usage: Usage }
  | { type: 'finish'; finish: Finish; usage?: Usage }

/** The events that stand beside the answer. */
export type NoteEvent = Extract<TurnEvent, { type: 'notice' | 'task' }>
