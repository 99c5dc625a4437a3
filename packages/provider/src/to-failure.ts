import { AcpError } from '@dsh-llm-acp/connection'
import type { Failure } from '@dsh-llm-acp/translate'

export function toFailure(error: unknown, name: string): Failure {
  if (AcpError.is(error)) return { code: error.code, message: error.message }
  return {
    code: 'INTERNAL',
    message: `The turn on ${name} failed unexpectedly: ${String(error)}. Send a new message; if this repeats, report it.`,
  }
}
