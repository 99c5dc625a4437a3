import type { Locale } from '@dsh-llm-acp/base'
import type { CredentialStore, SettingsStorage } from '@dsh-llm-acp/manager'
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
    /** Calls the listener now and on each edit, with the inline config and then the user's section. */
    watch(listener: (layers: unknown[]) => void): void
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
  /** Returns the function that sets the adapter's routes, which also makes the picker ask for their models again. */
  registerAdapter(adapter: Adapter): (routes: string[]) => void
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
  stream(request: HostRequest): AsyncIterable<StreamChunk>
}

/** One call of the model: a step of a conversation, or a call outside any. */
export interface HostRequest {
  route: string
  model: string
  effort: string | undefined
  purpose: 'compaction' | 'session-title' | undefined
  signal: AbortSignal | undefined
  /** Absent for titles, compaction and every other call that is not a step of dsh's loop. */
  conversation: HostConversation | undefined
  /** The system prompt, without its sections on any tool but those that the agent is given. */
  system(tools?: readonly HostTool[]): string | undefined
  /** The `author` of an assistant message is its route. */
  messages(): Message[]
  /** What has been added since the model last spoke, tool results aside, if any of it cannot wait for the next turn. */
  steering(): Message[]
}

export interface ToolCallBlock {
  id: string
  name: string
  arguments: Record<string, unknown>
}

export interface HostConversation extends Conversation {
  /** The folders besides `cwd` that dsh lets the conversation write to under `workspace-write`. */
  readonly additionalDirectories: readonly string[]
  /** Keeps the running dsh turn on this request's route, and uncompacted, until the returned function is called. */
  holdTurn(listeners: { onTurnEnd(): void; onPolicyChange(): void }): () => void
  /** Makes this step's calls cards that dsh cannot execute, and returns the blocks to end the step with. */
  mirror(calls: readonly PendingCall[]): ToolCallBlock[]
  /** The tools of dsh that a server's `harnessTools` selects. */
  offeredTools(selection: ServerSettings['harnessTools']): HostTool[]
  /** Has dsh run the agent's calls of those tools, and returns the blocks to end the step with. */
  runCalls(calls: readonly HostToolCall[]): ToolCallBlock[]
  writeTodos(todos: readonly Todo[]): void
}
