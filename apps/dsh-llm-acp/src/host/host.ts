import type { Adapter, AdapterOptions, ImportingConversation, StepRequest } from '@dsh-llm-acp/adapter'
import type { ErrorCode, Locale, Text } from '@dsh-llm-acp/base'
import type { CredentialStore, SettingsStorage } from '@dsh-llm-acp/manager'
import type { ConversationHost, OpenConversation } from '@dsh-llm-acp/manager/conversations'
import type { openSettingsFile } from '@dsh-llm-acp/manager/settings-file'
import type { Spawn } from '@dsh-llm-acp/provider'

/** All that the plugin needs of dsh. Nothing outside this folder knows how a release provides it. */
export interface Host
  extends
    Pick<ConversationHost<DshConversation>, 'conversation' | 'onTurnChange' | 'setCommands'>,
    Pick<AdapterOptions, 'storeImage'> {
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
  registerAdapter(adapter: HostAdapter): (routes: string[]) => void
  /** Answers the browser half's calls, if this dsh has a page. dsh refuses those from other origins. */
  serve(channel: string, handle: (method: string, params: unknown, signal: AbortSignal) => Promise<unknown>): void
  onDispose(dispose: () => Promise<void>): void
}

export interface Limitation {
  code: ErrorCode
  /** In English. */
  message: string
  text: Text
}

/** The adapter as dsh calls it. */
export interface HostAdapter extends Omit<Adapter, 'routes' | 'stream' | 'warm' | 'importSession'> {
  stream(request: HostRequest): ReturnType<Adapter['stream']>
}

export interface HostRequest extends StepRequest {
  purpose: 'compaction' | 'session-title' | undefined
}

export interface DshConversation extends ImportingConversation, Omit<OpenConversation, 'standing'> {
  standing: OpenConversation['standing']
  /** Makes a yes to this call's open approval hold for the rest of the conversation. */
  allowForConversation(callId: string): void
}
