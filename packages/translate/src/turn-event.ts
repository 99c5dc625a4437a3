import type { ToolKind } from '@agentclientprotocol/sdk'

/** A tool call of the agent, with its arguments final. The host shows it and must never run it. */
export interface ToolCall {
  /** Made by us: unique across turns, at most 40 of `[A-Za-z0-9_]`. */
  id: string
  /** The native card that fits, whose argument names `arguments` then uses; else `other`. */
  card: 'read' | 'edit' | 'write' | 'bash' | 'grep' | 'web_fetch' | 'other'
  kind: ToolKind
  title: string
  arguments: Record<string, unknown>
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
  isError: boolean
  /** Bounded. A command's failing exit status is its last line, `[exit code: N]`. */
  text: string
  exitCode?: number
  diffs?: FileDiff[]
  images?: Image[]
}

export interface Todo {
  content: string
  status: 'pending' | 'in_progress' | 'completed'
}

export interface Usage {
  /** The tokens now in the agent's context. */
  inputTokens: number
  outputTokens: number
}

export interface Failure {
  code: string
  message: string
}

export type Finish = { kind: 'stop' | 'max-tokens' } | { kind: 'aborted' | 'error'; failure: Failure }

/** Every `tool-call` is followed by one `tool-result`. `finish` comes once, last. */
export type TurnEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'image'; image: Image }
  | { type: 'tool-call'; call: ToolCall }
  | { type: 'tool-result'; id: string; result: ToolResult }
  | { type: 'plan'; todos: Todo[] }
  | { type: 'finish'; finish: Finish; usage?: Usage }
