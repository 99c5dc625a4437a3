import type { Message } from '@dsh-llm-acp/prompt'
import type { Conversation } from '../conversation.ts'

export interface TurnRequest {
  /** A server's id. It is also the `author` of the messages that this server wrote. */
  server: string
  /** The whole conversation, ending with what is to be answered. */
  messages: readonly Message[]
  /** Without one, the turn runs in a throwaway session that is read-only, has no MCP servers and is refused all. */
  conversation?: Conversation
  /** Without one, the agent's current model. */
  model?: string
  effort?: string
  system?: string
  signal?: AbortSignal
}
