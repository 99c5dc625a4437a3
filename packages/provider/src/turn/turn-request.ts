import type { Message } from '@dsh-llm-acp/prompt'
import type { Conversation } from '../conversation.ts'
import type { Turn, TurnEvent } from './turn-types.ts'

/** A conversation that also listens between its turns. The latest one given for an id is the one that counts. */
export interface ListeningConversation extends Conversation {
  /** The agent has begun to work by itself, as when a background job ends. Unless this turn is read, it leads the next. */
  onTurn?(turn: Turn): void
  /** Hears each event of each turn as it happens, however far behind the turn's reader is. */
  onEvent?(event: TurnEvent): void
  /** The agent has given its session a title, or another one. Some agents only repeat the start of a prompt. */
  onTitle?(title: string): void
}

export interface TurnOptions {
  /** Without one, the agent's current model. */
  model?: string
  effort?: string
  system?: string
  /** Cancels the turn. One from `AbortSignal.timeout` ends it with `TIMED_OUT`. */
  signal?: AbortSignal
  /** Text that follows other text within this many milliseconds is merged with it, for a host that pays for each event. */
  mergeTextMs?: number
}

export interface TurnRequest extends TurnOptions {
  /** A server's id. It is also the `author` of the messages that this server wrote. */
  server: string
  /** The whole conversation, ending with what is to be answered. */
  messages: readonly Message[]
  /** Without one, the turn runs in a throwaway session that is read-only, has no MCP servers and is refused all. */
  conversation?: ListeningConversation
}
