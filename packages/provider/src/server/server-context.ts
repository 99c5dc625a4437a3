import type { AcpError, Text } from '@dsh-llm-acp/base'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { Environment } from '../environment.ts'
import type { Conduct } from '../permissions/conduct.ts'
import type { Pool } from '../pool/pool.ts'
import type { ServerSettings } from '../settings/settings.ts'
import type { Catalogue } from './catalogue.ts'

/** What a server lends to its sessions. A change of the launch settings makes a new one. */
export interface ServerContext {
  /** Follows edits that leave the launch as it is. */
  settings: ServerSettings
  /** The dialect that the latest handshake showed, or else that of the command line. */
  dialect: Dialect
  /** Whether `dialect` is known to be the agent's. */
  isRecognised: boolean
  /** The server has other launch settings by now, or is gone. */
  isOutdated: boolean
  readonly pool: Pool
  readonly catalogue: Catalogue
  readonly conduct: Conduct
  readonly environment: Environment
  /** Records why the agent opens no session, or that it does again. */
  noteTrouble(error: AcpError | undefined): void
  /** Records why its latest session has none of the host's tools, or that it has them. */
  noteWithoutTools(reason: Text | undefined): void
}
