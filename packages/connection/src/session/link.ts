import type { AgentCapabilities } from '@agentclientprotocol/sdk'
import type { Context } from '../context.ts'
import type { SecretSources } from '../diagnostics/find-secrets.ts'
import type { SignIn } from '../sign-in/sign-in.ts'
import type { Wire } from '../wire/wire.ts'
import type { Router } from './router.ts'
import type { AgentQuirks } from './types.ts'

/** The parts of a connection that its sessions use. */
export interface Link {
  context: Context
  wire: Wire
  signIn: SignIn
  router: Router
  capabilities: AgentCapabilities
  quirks: AgentQuirks
  /** Masks its secrets until the returned function is called or the process is gone. */
  holdSecret(source: SecretSources): () => void
}
