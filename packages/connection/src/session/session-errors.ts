import { AcpError } from '@dsh-llm-acp/base'
import { Refusal } from '../protocol/refusal.ts'
import type { Link } from './link.ts'
import { texts } from './texts.ts'

/** The error to give if `cause` says that the agent no longer has the session. */
export function sessionLostBy(cause: unknown, { context, quirks }: Link): AcpError | undefined {
  if (!(cause instanceof Refusal) || !cause.losesSession(quirks.sessionLost)) return undefined
  return context.error('SESSION_LOST', texts.sessionLost({ name: context.name, reason: cause.reason }), cause.details)
}

export function sessionClosed({ context }: Link): AcpError {
  return context.error('SESSION_CLOSED', texts.sessionClosed({ name: context.name }))
}

export function undelivered({ code, text, details }: AcpError): AcpError {
  return new AcpError(code, text, { details, undelivered: true })
}
