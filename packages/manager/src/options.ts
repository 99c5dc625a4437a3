import type { Provider } from '@dsh-llm-acp/provider'
import type { Notice } from '@dsh-llm-acp/settings-ui'
import type { Extensions } from './channel/action.ts'

/** Settings as people type them: `servers` and the keys beside it. */
export type Section = Readonly<Record<string, unknown>>

/** Where the host keeps settings. */
export interface SettingsStorage {
  /** The layer that `update` edits, and the read-only one below it, if there is one. */
  layers(): { user: unknown; inline?: unknown }
  /**
   * Saves what `change` makes of the latest user layer. It may call `change` again if the layer was edited meanwhile.
   * When it resolves, `layers` and the provider have the new settings.
   */
  update(change: (user: Section) => Section): Promise<void>
}

/** Where the host keeps the values that settings refer to as `${NAME}`. */
export interface CredentialStore {
  resolve(name: string): Promise<string | undefined>
  canStore(name: string): Promise<boolean>
  store(name: string, value: string): Promise<void>
  remove(name: string): Promise<void>
  /** Whether the host itself reads that credential. A key that is typed for a server is never stored under it. */
  isHostsOwn?(name: string): Promise<boolean>
}

export interface ManagerOptions {
  provider: Provider
  storage: SettingsStorage
  /** The manager's own folder, for the registry's cache, downloaded agents and its notes on them. */
  directory: string
  /** Takes the keys that are typed in the page. Without it they are saved in the settings. */
  credentials?: CredentialStore
  /** The host's own messages for the top of the page. */
  notices?(): Notice[]
  onRemoved?(serverId: string): Promise<void>
  onWarning?(message: string): void
  /** Adds the host's own actions and state. Call `announce` whenever that state has changed. */
  extend?(announce: () => void): Extensions
}
