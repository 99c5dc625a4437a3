import type { Provider } from '@dsh-llm-acp/provider'
import type { Host } from '../host/host.ts'
import type { AgentLibrary } from './agent-library.ts'
import type { CommandMenus } from './command-menus.ts'
import type { ServerStore } from './server-store.ts'

export interface PageParts {
  host: Host
  provider: Provider
  store: ServerStore
  library: AgentLibrary
  menus: CommandMenus
}
