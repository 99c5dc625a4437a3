import { AcpError, type Failure } from '@dsh-llm-acp/base'
import { texts } from './texts.ts'

export function toFailure(error: unknown, name: string): Failure {
  return (AcpError.is(error) ? error : new AcpError('INTERNAL', texts.unexpected({ name, cause: String(error) })))
    .failure
}
