import type { Locale } from '@dsh-llm-acp/base'
import type { CredentialStore, SettingsStorage } from '@dsh-llm-acp/manager'
import type { openSettingsFile } from '@dsh-llm-acp/manager/settings-file'
import type { ErrorCode, Text } from '@dsh-llm-acp/base'
import type {
  Conversation,
  HostTool,
  HostToolCall,
  Image,
  Message,
  Model,
  PendingCall,
  ServerSettings,
  Spawn,
  Todo,
} from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate'

/** All that the plugin needs of dsh. Nothing outside this folder knows how a release provides it. */
export interface Host {
  settings: SettingsStorage & {
    /**
     * Calls the listener now and on each edit, with the inline config and then the user's section. It also gets their
     * fingerprint, once all of them have been read without a fault. The caller brings the YAML reader, which is heavy.
     */
    watch(openFile: typeof openSettingsFile, listener: (layers: unknown[], fingerprint?: string) => void): void
    /** A digest of the settings as they are written now. It needs no parser. */
    fingerprint(): string
    /** Until `watch` is called, tells of each edit. */
    whenEdited(listener: () => void): void
    /** If dsh's default model is on this route, goes back to the one that dsh came with. */
    releaseDefaultModel(route: string): Promise<void>
  }
  /** dsh's credentials, to which settings refer as `${NAME}`. */
  credentials: CredentialStore
  /** The user's language: the one chosen in dsh, else the one that the page last spoke, else English. */
  locale(): Locale
  /** Takes note of the page's language, which follows the browser's until the user chooses one. */
  notePageLocale(locale: Locale): void
  /** What does not work in this dsh, and why. */
  limitations(): Limitation[]
  /** A path in the plugin's own folder under the dsh home. */
  dataPath(...segments: string[]): string
  spawn: Spawn
  /** The path of dsh's Landlock launcher, if dsh itself uses it. */
  landlockLauncher(): Promise<string | undefined>
  /** Returns the function that sets the adapter's routes, which also makes the picker ask for their models again. */
  registerAdapter(adapter: Adapter): (routes: string[]) => void
  /** A conversation that dsh has open. */
  conversation(sessionId: string): Promise<HostConversation | undefined>
  /** Listens for the start and the end of any conversation's turns, until the returned function is called. */
  onTurnChange(listener: (sessionId: string) => void): () => void
  /** Answers the browser half's calls, if this dsh has a page. dsh refuses those from other origins. */
  serve(channel: string, handle: (method: string, params: unknown, signal: AbortSignal) => Promise<unknown>): void
  /** Replaces the plugin's entries in a conversation's command menu. `false` if dsh has no such menu open. */
  setCommands(sessionId: string, commands: readonly MenuCommand[]): boolean
  /** Saves an agent's image. It has a `url` if dsh's page can draw it. */
  storeImage(image: Image): Promise<{ path: string; url: string | undefined }>
  onDispose(dispose: () => Promise<void>): void
}

export interface MenuCommand {
  name: string
  description: string
  hint: string
  /** Sent as the user's message, followed by what they typed after the name. */
  line: string
}

export interface Limitation {
  code: ErrorCode
  /** In English. */
  message: string
  text: Text
}

export interface Adapter {
  routeName(route: string): string
  listModels(route: string): Promise<Model[]>
  describeModel(route: string, model: string): Promise<Model>
  /** Makes a model's efforts known, if they can be. Unlike the calls above, it may wait for a process. */
  learnEfforts(route: string, model: string): Promise<void>
  /** Whether the conversation's agent session has room, so that dsh must not compact the conversation. */
  hasRoom(route: string, conversation: HostConversation): Promise<boolean>
  stream(request: HostRequest): AsyncIterable<StreamChunk>
}

/** What the model picker holds. */
export interface Selection {
  route: string
  model: string
  effort: string | undefined
}

/** One call of the model: a step of a conversation, or a call outside any. */
export interface HostRequest extends Selection {
  purpose: 'compaction' | 'session-title' | undefined
  signal: AbortSignal | undefined
  /** Absent for titles, compaction and every other call that is not a step of dsh's loop. */
  conversation: HostConversation | undefined
  /** The system prompt, without its sections on any tool but those that the agent is given. */
  system(tools?: readonly HostTool[]): string | undefined
  /** The `author` of an assistant message is its route. */
  messages(): Message[]
  /** Whether the turn was begun by `HostConversation.wake`, with nothing for the agent to answer. */
  isWakeUp(): boolean
}

export interface ToolCallBlock {
  id: string
  name: string
  arguments: Record<string, unknown>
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

/** Feeds an imported history to dsh. */
export interface PastPlayer {
  /** The user's old messages, oldest first. */
  messages: Promise<readonly { id: string; text: string }[]>
  /** That message is in the log, and the next steps are its answer. */
  onLogged(index: number): void
  /** Runs before any new message can. Fewer than all are logged if the user has stopped a turn. */
  onEnd(logged: number): Promise<void>
}

export interface HostConversation extends Conversation {
  /** The folders besides `cwd` that dsh lets the conversation write to under `workspace-write`. */
  readonly additionalDirectories: readonly string[]
  /** Listens for as long as dsh has the conversation open. */
  follow(listeners: { onPolicyChange(): void; onGone(): void }): void
  /**
   * Keeps the running dsh turn, or the one about to be woken, on one model until the returned function is called.
   * Steering is passed to `offer` as soon as it is typed and before each step, and waits until that returns `true`.
   */
  holdTurn(selection: Selection, listeners: { offer(steering: Message): boolean; onTurnEnd(): void }): () => void
  /** Whether that steering is yet to be logged. */
  isWaiting(messageId: string): boolean
  /** Whether any steering waits, as it does after Stop. */
  holdsSteering(): boolean
  whenIdle(): Promise<void>
  /** Starts a turn that no person asked for, with a line that says why. */
  wake(words: string): void
  /** Adds a line to the conversation, which gives a running turn one more step. `false` if this dsh cannot. */
  tell(words: string): boolean
  standing(): { isBlank: boolean; failed?: FailedTurn }
  /** Starts a turn that answers the messages of the failed one, with a line that says so. */
  resend(words: string): void
  /** Sends a message as the user. */
  say(words: string): void
  /** Runs one turn for each old message, on that model. */
  playPast(selection: Selection, player: PastPlayer): Promise<void>
  /** Names the conversation, unless the user has. */
  suggestTitle(title: string): void
  /** Sets the model picker, and never rejects. `undefined` if this dsh has no way to. */
  select(selection: Selection): Promise<unknown> | undefined
  /** The system prompt that the next turn is expected to have. */
  nextSystem(tools: readonly HostTool[] | undefined): Promise<string | undefined>
  /** Makes this step's calls cards that dsh cannot execute, and returns the blocks to end the step with. */
  mirror(calls: readonly PendingCall[], onSkipped?: (call: PendingCall) => void): ToolCallBlock[]
  /** The tools of dsh that a server's `harnessTools` selects. */
  offeredTools(selection: ServerSettings['harnessTools']): HostTool[]
  /** Has dsh run the agent's calls of those tools, and returns the blocks to end the step with. */
  runCalls(calls: readonly HostToolCall[]): ToolCallBlock[]
  /** Makes a yes to this call's open approval hold for the rest of the conversation. */
  allowForConversation(callId: string): void
  writeTodos(todos: readonly Todo[]): void
}
