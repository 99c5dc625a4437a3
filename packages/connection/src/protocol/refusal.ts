import type { RequestError } from '@agentclientprotocol/sdk'
import { AcpError, type ErrorCode, type Text } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import type { Context } from '../context.ts'
import { isRecord } from '../transport/parse-message.ts'
import { listOf, maybe, WireTime } from './lenient.ts'
import { texts } from './texts.ts'

const MAX_REASON_LENGTH = 2000
const AUTHENTICATION_REQUIRED = -32000
const RESOURCE_NOT_FOUND = -32002
const QUOTA_EXCEEDED = -32003
const UNSUPPORTED_VERSION = -32022
/** Some agents pass on the status of their model's API as the error code. */
const HTTP_UNAUTHORIZED = 401

// ACP has no code for an overflow, and many agents use none for the other two, so their words are all there is.
const OVERFLOW =
  /(prompt|input) is too long|context[ _](length|window|size)[ _](is |was )?exceeded|maximum context length|exceeds? the (model's |available )?context|token count .{0,30}exceeds the maximum/i
const SESSION_NOT_FOUND = /\bsession:? (["'`]?[\w-]{2,}["'`]? )?(was |is )?not found|\b(unknown|no such) session\b/i
const ABOUT_CREDENTIALS =
  /authenticat|unauthori[sz]ed|credential|api[ _-]?key|\b(log|sign)(ged|ed)?[ -]?in\b|(access|auth|expired|invalid) token|\b401\b/i

const WireData = z.catch(z.object({ resetsAt: maybe(WireTime), supported: listOf(z.number()) }), {
  resetsAt: undefined,
  supported: [],
})

/** An agent's error response. The response itself is not kept, since it may hold secrets. */
export class Refusal extends AcpError {
  /** The agent's own words, masked. */
  readonly reason: string
  /** The protocol versions that it speaks, if it refused ours. */
  readonly otherVersions: readonly number[] | undefined

  constructor({ name, secrets }: Context, method: string, error: RequestError) {
    const whole = secrets.mask(describe(error))
    const reason = whole.length > MAX_REASON_LENGTH ? `${whole.slice(0, MAX_REASON_LENGTH)}…` : whole
    const { resetsAt, supported } = WireData.parse(error.data)
    const [code, text] = explain({ name, method, reason, code: error.code }, resetsAt)
    super(code, text, {
      details: { agentCode: error.code, ...(code === 'QUOTA_EXCEEDED' && resetsAt && { resetsAt }) },
    })
    this.reason = reason
    this.otherVersions = error.code === UNSUPPORTED_VERSION ? supported : undefined
  }

  get asksForSignIn(): boolean {
    return this.details.agentCode === AUTHENTICATION_REQUIRED
  }

  get rejectsCredentials(): boolean {
    return this.details.agentCode === HTTP_UNAUTHORIZED
  }

  get mentionsCredentials(): boolean {
    return ABOUT_CREDENTIALS.test(this.reason)
  }

  /** Whether this answer to a request about a session says that the agent no longer has it. */
  losesSession(vendorWords?: RegExp): boolean {
    if (this.details.agentCode === RESOURCE_NOT_FOUND) return true
    return [SESSION_NOT_FOUND, vendorWords].some((words) => words?.test(this.reason))
  }
}

function explain(
  facts: { name: string; method: string; reason: string; code: number },
  resetsAt: number | undefined,
): [ErrorCode, Text] {
  const { name, reason, code } = facts
  if (code === QUOTA_EXCEEDED) {
    if (!resetsAt) return ['QUOTA_EXCEEDED', texts.quotaExceeded({ name, reason })]
    // This locale writes the year first, which reads the same in every language.
    const time = new Date(resetsAt).toLocaleString('sv-SE', { timeZoneName: 'short' })
    return ['QUOTA_EXCEEDED', texts.quotaExceededUntil({ name, reason, time })]
  }
  if (OVERFLOW.test(reason)) return ['CONTEXT_OVERFLOW', texts.contextOverflow({ name, reason })]
  return ['AGENT_ERROR', texts.agentError(facts)]
}

function describe({ message, data }: RequestError): string {
  const details = isRecord(data) ? (data.details ?? data.message) : data
  if (details === undefined || details === null) return message
  const text = typeof details === 'string' ? details : JSON.stringify(details)
  return message.includes(text) ? message : `${message}: ${text}`
}
