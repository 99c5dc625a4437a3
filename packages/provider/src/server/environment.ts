import type { Spawn } from '@dsh-llm-acp/connection'
import type { Bridge } from '../host-tools.ts'
import type { Settings } from '../settings/settings.ts'
import type { Store } from '../storage/store.ts'

/** What all servers of one provider share. */
export interface Environment {
  readonly settings: Settings
  store: Store
  spawn: Spawn | undefined
  bridge: Bridge | undefined
  debugDir: string | undefined
  /** Runs a probe when fewer than two others are running. */
  queueProbe(probe: () => Promise<void>): Promise<void>
  onChange(change: Change): void
  onWarning(message: string): void
}

export interface Change {
  /** `servers`: the settings. `offerings`: a server's models, modes or commands. `status`: its process. */
  kind: 'servers' | 'offerings' | 'status'
  server?: string
}
