export {
  AcpError,
  guardAgainstOrphans,
  locateKeys,
  REDACTED,
  type AgentProcess,
  type Choice,
  type Span,
  type Spawn,
  type TrafficEntry,
} from '@dsh-llm-acp/connection'
export type { Answer, Preset, Question } from '@dsh-llm-acp/dialects'
export type { Message, Part } from '@dsh-llm-acp/prompt'
export type { Failure, Finish, Image, Task, Todo, ToolCall, ToolResult, Usage } from '@dsh-llm-acp/translate'
export type { Approval, ApprovalRequest, Conversation, PlanReview, Policy } from './conversation.ts'
export { createProvider, type Provider, type ProviderOptions } from './create-provider.ts'
export type { ConversationOptions, HeldConversation } from './conversation/hold-conversation.ts'
export type { PastTurn } from './conversation/read-replay.ts'
export type { ConversationDetails, ConversationStatus } from './conversation/read-status.ts'
export type { Change } from './environment.ts'
export type { Bridge, HostTool, HostToolCall, HostToolResult } from './host-tools.ts'
export type { HeldBy } from './permissions/confinement.ts'
export type { Server, ServerStatus } from './server/agent-server.ts'
export type { Offerings } from './server/catalogue.ts'
export type { Model } from './server/list-models.ts'
export { parseSettings, routeOf } from './settings/parse-settings.ts'
export { escapeReferences, referencesIn, resolveReferences, type Credentials } from './settings/references.ts'
export type { McpServerInput, ServerInput, SettingsInput } from './settings/settings-input.ts'
export type { InvalidServer, McpServerSettings, ServerSettings, Settings } from './settings/settings.ts'
export { splitCommandLine } from './settings/split-command-line.ts'
export { isMap } from './settings/values.ts'
export { createFileStore } from './storage/file-store.ts'
export type { Store } from './storage/store.ts'
export type { ListeningConversation, TurnOptions, TurnRequest } from './turn/turn-request.ts'
export type {
  EventReader,
  PendingCall,
  ProviderEvent,
  StepEvent,
  Turn,
  TurnEvent,
  TurnResult,
} from './turn/turn-types.ts'
