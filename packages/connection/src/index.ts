export { AcpError, type ErrorCode, type ErrorDetails, type Failure, type Locale, type Text } from '@dsh-llm-acp/base'
export { createAgentClient } from './create-agent-client.ts'
export { DEFAULT_TIMEOUTS } from './default-timeouts.ts'
export { isSecretName } from './diagnostics/classify.ts'
export { createRedactor, type Redactor } from './diagnostics/create-redactor.ts'
export { findSecrets, type SecretSources } from './diagnostics/find-secrets.ts'
export { hideKeys, locateKeys, type Span } from './diagnostics/locate-keys.ts'
export { MASK as REDACTED } from './diagnostics/secrets.ts'
export { guardAgainstOrphans } from './launch/guard-against-orphans.ts'
export { loadDefaultSpawn } from './launch/load-default-spawn.ts'
export type {
  AgentClient,
  AgentClientOptions,
  AgentConnection,
  AgentProcess,
  AgentSession,
  AgentStatus,
  Choice,
  Launch,
  PromptHandlers,
  Selector,
  SessionConfig,
  SessionRequest,
  SignInMethod,
  SignInPolicy,
  SignInState,
  Spawn,
  SpawnRequest,
  StreamMasker,
  Timeouts,
  TrafficEntry,
} from './types.ts'
