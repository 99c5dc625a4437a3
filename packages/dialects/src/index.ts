export { clientCapabilities } from './client-capabilities.ts'
export type {
  Answer,
  AskedQuestions,
  Dialect,
  Env,
  KnownAgent,
  LaunchPlace,
  Permissions,
  Preset,
  Question,
  RulesPlace,
  SignIn,
  VendorRequest,
} from './dialect.ts'
export type { CallFacts, CallReport, ChunkFacts, Json, Subagent } from './facts.ts'
export { type AgentLaunch, findDialect } from './find-dialect.ts'
export { asArray, asInteger, asObject, asString } from './json.ts'
