// What a harness gives the adapter.
import type { Locale } from '@dsh-llm-acp/base'
import type {
  Conversation,
  HostTool,
  HostToolCall,
  Image,
  Message,
  PendingCall,
  ServerSettings,
  Todo,
  TurnEvent,
} from '@dsh-llm-acp/provider'

export interface AdapterOptions {
  /** Saves an agent's image. It has a `url` if the host's page can draw it. */
  storeImage(image: Image): Promise<{ path: string; url?: string }>
  /** The language of our own lines. By default, English. */
  locale?(): Locale
  /** The routes, or the models that they list, have changed. */
  onRoutes?(routes: string[]): void
  observer?: Observer
}

/** Follows work that is under way, which a log shows only once it has ended. The manager's `LiveWork` is one. */
export interface Observer {
  hear(serverId: string, conversation: { id: string; cwd: string }, event: TurnEvent): void
  /** The host has been given these calls. */
  showInCards(conversationId: string, calls: readonly ToolCallBlock[]): void
  /** Whether it shows the conversation's plain notices, which then stay out of the log. */
  isWatched(conversationId: string): boolean
  forget(conversationId: string): void
}

/** What the model picker holds. */
export interface Selection {
  route: string
  model: string
  effort?: string
}

/** One call of the model: a step of a conversation, or a call outside any. */
export interface StepRequest extends Selection {
  signal?: AbortSignal
  /** Absent for a call that is no step of the loop, such as a summary. That one is read-only and makes no cards. */
  conversation?: HostConversation
  /** The system prompt, without its sections on any tool but those that the agent is given. */
  system?(tools?: readonly HostTool[]): string | undefined
  /** The whole conversation. The `author` of an assistant message is its route. */
  messages(): readonly Message[]
  /** Whether the turn was begun by `HostConversation.wake`, with nothing for the agent to answer. */
  isWakeUp(): boolean
}

export interface ToolCallBlock {
  id: string
  name: string
  arguments: Record<string, unknown>
}

/** A conversation in the host's loop. */
export interface HostConversation extends Omit<Conversation, 'tools'> {
  /**
   * Returns the blocks to end the step with. The host must answer each with the call's `result`, and never run it.
   * If Stop closes a card without that result, `onSkipped` has the call shown again.
   */
  mirror(calls: readonly PendingCall[], onSkipped?: (call: PendingCall) => void): ToolCallBlock[]
  /**
   * Keeps the running turn, or the one about to be woken, on one model until the returned function is called.
   * Steering is passed to `offer` as soon as it is typed and before each step, and waits until that returns `true`.
   */
  holdTurn(selection: Selection, listeners: { offer(steering: Message): boolean; onTurnEnd(): void }): () => void
  whenIdle(): Promise<void>
  /** Starts a turn that no person asked for, with a line that says why. */
  wake(words: string): void

  /** Listens for as long as the host has the conversation open. Without it, the adapter never forgets one. */
  follow?(listeners: { onPolicyChange(): void; onGone(): void }): void
  /** Whether that steering is yet to be logged. */
  isWaiting?(messageId: string): boolean
  /** Whether any steering waits, as it may after Stop. */
  holdsSteering?(): boolean
  /** Adds a line that gives the running turn one more step, for a host that drops the text of a failed step. */
  tell?(words: string): boolean
  /** Names the conversation, unless the user has. */
  suggestTitle?(title: string): void
  /** Sets the model picker, and never rejects. `undefined` if it cannot be set. */
  select?(selection: Selection): Promise<unknown> | undefined
  /** The system prompt that the next turn is expected to have. */
  nextSystem?(tools: readonly HostTool[] | undefined): Promise<string | undefined>
  writeTodos?(todos: readonly Todo[]): void
  harnessTools?: {
    /** The host's own tools that a server's `harnessTools` setting selects. */
    offer(selection: ServerSettings['harnessTools']): HostTool[]
    /** Has the loop run the agent's calls of those tools, and returns the blocks to end the step with. */
    run(calls: readonly HostToolCall[]): ToolCallBlock[]
  }
}

/** A conversation that can take in one of the agent's own sessions. */
export interface ImportingConversation extends HostConversation {
  standing(): { isBlank: boolean }
  /** Runs one turn for each old message, on that model. */
  playPast(selection: Selection, player: PastPlayer): Promise<void>
}

/** Feeds an imported history to the host. */
export interface PastPlayer {
  /** The user's old messages, oldest first. */
  messages: Promise<readonly { id: string; text: string }[]>
  /** That message is in the log, and the next steps are its answer. */
  onLogged(index: number): void
}

/** The options, with their defaults. */
export type Host = AdapterOptions & Required<Pick<AdapterOptions, 'locale'>>
