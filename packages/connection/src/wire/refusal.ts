import type { RequestError } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { isRecord } from './parse-message.ts'

const MAX_REASON_LENGTH = 2000
const AUTHENTICATION_REQUIRED = -32000
const RESOURCE_NOT_FOUND = -32002
const SESSION_NOT_FOUND = /\bsession\b[^.\n]{0,80}\bnot found|\b(unknown|no such) session\b/i
/** Some agents pass on the status of their model's API as the error code. */
const HTTP_UNAUTHORIZED = 401

/** An agent's error response. The response itself is not kept, since it may hold secrets. */
export class Refusal extends AcpError {
  readonly rpcCode: number
  /** The agent's own words, masked. */
  readonly reason: string

  constructor({ options, secrets }: Context, method: string, error: RequestError) {
    const whole = secrets.mask(describe(error))
    const reason = whole.length > MAX_REASON_LENGTH ? `${whole.slice(0, MAX_REASON_LENGTH)}…` : whole
    super(
      'AGENT_ERROR',
      `${options.name} answered ${method} with an error: ${reason} (code ${error.code}). Fix the cause it names, or try again.`,
    )
    this.rpcCode = error.code
    this.reason = reason
  }

  get asksForSignIn(): boolean {
    return this.rpcCode === AUTHENTICATION_REQUIRED
  }

  /** Whether this answer to a request about a session says that the agent no longer has it. */
  losesSession(vendorWords?: RegExp): boolean {
    return (
      this.rpcCode === RESOURCE_NOT_FOUND || [SESSION_NOT_FOUND, vendorWords].some((words) => words?.test(this.reason))
    )
  }

  get rejectsCredentials(): boolean {
    return this.rpcCode === HTTP_UNAUTHORIZED
  }
}

function describe({ message, data }: RequestError): string {
  const details = isRecord(data) ? (data.details ?? data.message) : data
  if (details === undefined || details === null) return message
  const text = typeof details === 'string' ? details : JSON.stringify(details)
  return message.includes(text) ? message : `${message}: ${text}`
}
