import type { Spawn } from '@dsh-llm-acp/connection'
import type { KnownAgent } from '@dsh-llm-acp/dialects'
import type { SandboxOptions } from '@dsh-llm-acp/sandbox'
import type { Bridge } from './host-tools.ts'
import type { Credentials } from './settings/references.ts'
import type { Settings } from './settings/settings.ts'
import type { Store } from './storage/store.ts'

/** What the host lends to a provider. */
export interface HostServices {
  /** Keeps conversations' bindings and the model catalogue. In memory by default. */
  store?: Store
  spawn?: Spawn
  /** Offers `Conversation.tools` to agents. */
  bridge?: Bridge
  /** Resolves each `${NAME}` in the settings. */
  credentials?: Credentials
  /** Dialects of your own, which are tried before the built-in ones. */
  dialects?: readonly KnownAgent[]
  sandbox?: SandboxOptions
  /** The folder for a dump of all traffic. */
  debugDir?: string
  onWarning?(message: string): void
}

/** What all servers of one provider share. */
export interface Environment extends HostServices {
  readonly settings: Settings
  store: Store
  /** Runs a probe when fewer than two others are running. */
  queueProbe(probe: () => Promise<void>): Promise<void>
  onChange(change: Change): void
  onWarning(message: string): void
}

export interface Change {
  /**
   * `servers`: the settings. `offerings`: a server's models, modes or commands. `status`: its process.
   * `conversation`: what an agent says of one conversation's session, such as its background jobs.
   */
  kind: 'servers' | 'offerings' | 'status' | 'conversation'
  server?: string
  conversation?: string
}
