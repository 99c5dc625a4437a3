import type { AgentCapabilities } from '@agentclientprotocol/sdk'
import type { Context } from '../context.ts'
import type { SecretSources } from '../diagnostics/find-secrets.ts'
import type { RemoteAgent } from '../protocol/remote-agent.ts'
import type { Quota } from '../quota.ts'
import type { AgentQuirks } from '../session-types.ts'
import type { SignIn } from '../sign-in/sign-in.ts'
import type { Lifeline } from '../transport/transport.ts'
import type { Spawn, SpawnRequest } from '../types.ts'
import type { Router } from './router.ts'

/** The parts of a connection that its sessions use. */
export interface Link {
  context: Context
  agent: RemoteAgent
  life: Lifeline
  signIn: SignIn
  quota: Quota
  router: Router
  /** How the agent itself was started. Commands that run for it start in the same way. */
  launch: { spawn: Spawn; env: SpawnRequest['env'] }
  capabilities: AgentCapabilities
  quirks: AgentQuirks
  /** Masks its secrets until the returned function is called or the process is gone. */
  holdSecret(source: SecretSources): () => void
}
