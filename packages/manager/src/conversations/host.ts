// What a harness gives the parts of the page that are about one conversation.
import type { Locale } from '@dsh-llm-acp/base'
import type { Conversation, Offerings, Provider } from '@dsh-llm-acp/provider'
import type { LiveWork } from '../live/live-work.ts'

export interface ConversationHost<Open extends OpenConversation = OpenConversation> {
  provider: Provider
  live: LiveWork
  locale(): Locale
  /** A conversation that the host has open. */
  conversation(id: string): Promise<Open | undefined>
  /** Listens for the start and the end of any conversation's turns, until the returned function is called. */
  onTurnChange(listener: (conversationId: string) => void): () => void
  /** Opens the conversation's agent session ahead of its next message. */
  warm(conversation: Open | undefined, selection: Selection): Promise<void>
  /** Makes an empty conversation the continuation of one of the agent's own sessions. */
  importSession(conversation: Open, selection: Selection, agentSessionId: string): Promise<void>
  /** Replaces the agent's entries in a conversation's command menu. `false` if no such menu is open. */
  setCommands?(conversationId: string, commands: Offerings['commands']): boolean
}

/** What the model picker holds. */
export interface Selection {
  route: string
  model: string
  effort?: string
}

/** It is the same object for as long as the host has the conversation open. */
export interface OpenConversation extends Conversation {
  /** Whether it has had no turn, and its latest turn if that failed. */
  standing(): { isBlank: boolean; failed?: FailedTurn }
  /** Starts a turn that answers the messages of the failed one, with a line that says so. */
  resend(words: string): void
  /** Sends a message as the user. */
  say(words: string): void
  /** Names the conversation, unless the user has. */
  suggestTitle?(title: string): void
}

export interface FailedTurn {
  /** Unique in its conversation. */
  id: number
  code: string
  route: string | undefined
  /** The messages that it was to answer. */
  messageIds: string[]
  /** Some of an answer is in the log. */
  hasWorked: boolean
}
