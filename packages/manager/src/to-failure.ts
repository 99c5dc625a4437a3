import { AcpError, type Failure } from '@dsh-llm-acp/base'
import type { Server } from '@dsh-llm-acp/provider'
import { maskFailure, redactorOf } from './secrets/redactor-of.ts'
import { TEXTS } from './texts.ts'

/** An error as the page gets it. One that concerns a server may quote the agent, so it is masked. */
export function toFailure(error: unknown, server?: Server): Failure {
  const known = AcpError.is(error) ? error : new AcpError('INTERNAL', TEXTS.unexpected({ error: String(error) }))
  return server ? maskFailure(known.failure, redactorOf(server)) : known.failure
}
