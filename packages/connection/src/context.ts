import type { AcpError, ErrorCode, ErrorDetails, Text } from '@dsh-llm-acp/base'
import type { AgentClientOptions } from './client-types.ts'
import type { Secrets } from './diagnostics/secrets.ts'
import type { TrafficLog } from './diagnostics/traffic-log.ts'
import type { AgentStatus, Launch, Timeouts } from './types.ts'

/** What the parts of one process share with the client that started it. */
export interface Context {
  /** Names the agent in messages. */
  name: string
  options: AgentClientOptions
  /** Checked, and with every value as text, unlike `options.launch`. */
  launch: Launch
  timeouts: Timeouts
  secrets: Secrets
  log: TrafficLog
  /** Builds an error whose message is masked. */
  error(code: ErrorCode, text: Text, details?: ErrorDetails): AcpError
  warn(text: string | Text): void
  /** Changes the client's status, unless a later process has taken over. */
  report(change: Partial<AgentStatus>): void
  /** The process has finished a prompt, so it is not in a crash loop. */
  markHealthy(): void
}
