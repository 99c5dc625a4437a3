/** One piece of the conversation in a model request, whatever its API. */
export type HistoryItem = { kind: 'user' | 'assistant' | 'result'; text: string } | { kind: 'call' }

export interface Conversation {
  history: HistoryItem[]
  /** The names of the tools offered. */
  tools: string[]
  /** The argument names of each tool, where the API's parser reads them. */
  parameters?: Record<string, string[]>
}

export interface ToolCall {
  name: string
  /** A string is the input of a free-form tool. */
  input: object | string
}

export interface Reply {
  think?: string
  text?: string
  /** The pause after each word. */
  delayMs?: number
  call?: ToolCall
  truncated?: boolean
  /** Fails the request with this HTTP status. */
  status?: number
}

export interface Output {
  /** The reply's text, word by word, ending early if the client has gone. */
  words(text?: string): AsyncIterable<string>
  event(data: object | string, name?: string): void
}

/** One vendor's wire format. */
export interface ModelApi<Body> {
  parse(body: Body): Conversation
  /** Streams the reply, and returns the body for a request that did not ask for a stream. */
  send(reply: Reply, body: Body, out: Output): Promise<object>
}
