import type { Provider } from '@dsh-llm-acp/provider'
import type { AgentLibrary } from './library/agent-library.ts'
import type { Downloads } from './library/downloads.ts'
import type { ManagerOptions } from './options.ts'
import type { ServerStore } from './servers/server-store.ts'

export interface Parts {
  options: ManagerOptions
  provider: Provider
  store: ServerStore
  library: AgentLibrary
  downloads: Downloads
}
