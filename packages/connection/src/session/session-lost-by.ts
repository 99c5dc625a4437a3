import type { AcpError } from '@dsh-llm-acp/base'
import { Refusal } from '../wire/refusal.ts'
import type { Link } from './link.ts'

/** The error to give if `cause` says that the agent no longer has the session. */
export function sessionLostBy(cause: unknown, { context, quirks }: Link): AcpError | undefined {
  if (!(cause instanceof Refusal) || !cause.losesSession(quirks.sessionLost)) return undefined
  return context.error('SESSION_LOST', `lost this session: ${cause.reason}. Send a message to go on.`)
}
