import type { Text } from '@dsh-llm-acp/base'
import type { Timeouts } from '@dsh-llm-acp/connection'

export type McpServerSettings =
  | { name: string; command: string; args: string[]; env: Record<string, string> }
  | { name: string; url: string; headers: Record<string, string> }

export interface ServerSettings {
  id: string
  name: string
  command: string
  args: string[]
  /** Already merged over the shared `env`. Values may hold references: see `resolveReferences`. */
  env: Record<string, string>
  models: string[]
  customModels: { id: string; name: string }[]
  authMethod: string | undefined
  modeMap: Record<string, string>
  subagentMap: Record<string, 'notice' | 'silent'>
  mcpServers: McpServerSettings[]
  harnessTools: 'auto' | 'none' | string[]
  sandbox: 'auto' | 'always' | 'off'
  /** Absolute paths. */
  writablePaths: string[]
  approvals: 'ask' | 'sandboxed'
  /** By the id of the agent's config option. */
  options: Record<string, string | boolean>
}

/** A server that cannot be used. It is still listed, so that using it explains why. */
export interface InvalidServer {
  id: string
  name: string
  /** Names the key at fault and the fix. Never quotes a secret. */
  problem: string
  /** The same in each language. */
  text: Text
}

/** The keys that apply to all servers, but for `env`. */
export type Options = Omit<Timeouts, 'cancelGraceMs' | 'quietMs' | 'idleAfterMs' | 'restartDelayMs'> & {
  cwd: string | undefined
  emitReasoning: boolean
  emitToolCalls: boolean
  emitProgress: boolean
  includeHarnessPrompt: boolean
  defaultModelId: string
  defaultModelName: string | undefined
  idleTimeoutMs: number
  maxIdleSessions: number
  registryUrl: string | undefined
}

export interface Settings extends Options {
  servers: (ServerSettings | InvalidServer)[]
  /** Faults outside any one server. The keys at fault keep their defaults. */
  problems: string[]
  /** The same in each language. */
  problemTexts: Text[]
}
