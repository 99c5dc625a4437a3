export {
  AcpError,
  type ErrorCode,
  type ErrorDetails,
  type Failure,
  type Locale,
  type QuotaMeter,
  type Text,
} from '@dsh-llm-acp/base'
export type { AgentClient, AgentClientOptions, AgentConnection } from './client-types.ts'
export { createAgentClient } from './create-agent-client.ts'
export { DEFAULT_TIMEOUTS } from './default-timeouts.ts'
export { isSecretName } from './diagnostics/classify.ts'
export { createRedactor, type Redactor } from './diagnostics/create-redactor.ts'
export { findSecrets, type SecretSources } from './diagnostics/find-secrets.ts'
export { hideKeys, locateKeys, type Span } from './diagnostics/locate-keys.ts'
export { MASK as REDACTED } from './diagnostics/secrets.ts'
export { guardAgainstOrphans, loadDefaultSpawn } from './launch/guard-against-orphans.ts'
export { fitOption } from './session/fit-option.ts'
export type {
  AgentQuirks,
  AgentSession,
  BackgroundTask,
  Choice,
  PromptHandlers,
  Selector,
  SessionConfig,
  SessionEvent,
  SessionHandlers,
  SessionList,
  SessionOption,
  SessionRequest,
  SessionUsage,
  TerminalCommand,
  TerminalHost,
} from './session-types.ts'
export type {
  AgentProcess,
  AgentStatus,
  Launch,
  SignInMethod,
  SignInPolicy,
  SignInState,
  Spawn,
  SpawnRequest,
  StreamMasker,
  Timeouts,
  TrafficEntry,
} from './types.ts'
