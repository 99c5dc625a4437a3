import type { AcpError, ErrorCode } from '@dsh-llm-acp/base'
import type { Secrets } from './diagnostics/secrets.ts'
import type { TrafficLog } from './diagnostics/traffic-log.ts'
import type { AgentClientOptions, AgentStatus, Timeouts } from './types.ts'

/** What the parts of one process share with the client that started it. */
export interface Context {
  options: AgentClientOptions
  timeouts: Timeouts
  secrets: Secrets
  log: TrafficLog
  /** Builds an error whose message is the agent's name followed by the masked `text`. */
  error(code: ErrorCode, text: string): AcpError
  warn(text: string): void
  /** Changes the client's status, unless a later process has taken over. */
  report(change: Partial<AgentStatus>): void
  /** The process has finished a prompt, so it is not in a crash loop. */
  markHealthy(): void
}
