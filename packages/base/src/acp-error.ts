import type { ErrorCode } from './error-codes.ts'
import { revealControls } from './reveal.ts'
import { mapText, toText, type Text } from './text.ts'

const MARKER = Symbol.for('dsh-llm-acp.error')

/** What a program can act on, beyond the code. */
export interface ErrorDetails {
  /** The JSON-RPC code with which the agent answered. */
  agentCode?: number
  /** When a used-up quota resets, in milliseconds since the epoch. */
  resetsAt?: number
  /** The masked end of the agent's stderr. */
  stderr?: string
  /** The file or folder at fault. */
  path?: string
  /** The name of the variable or header at fault, in a form that was sent. */
  field?: string
}

/** A failure as plain JSON. */
export interface Failure extends ErrorDetails {
  code: ErrorCode
  /** In English. It names the cause and the next step. */
  message: string
  /** The same message as a code with parameters, in each language. */
  text?: Text
}

/** A failure with a stable code, and a message that names the cause and the next step. */
export class AcpError extends Error {
  override readonly name: string = 'AcpError'
  readonly code: ErrorCode
  readonly text: Text
  readonly details: ErrorDetails
  /** The agent is known not to have acted on the prompt, so it may be sent again. */
  readonly undelivered: boolean

  constructor(
    code: ErrorCode,
    message: string | Text,
    options: { cause?: unknown; undelivered?: boolean; details?: ErrorDetails } = {},
  ) {
    // A message may quote an agent, and may be printed in a terminal.
    const text = mapText(toText(message), revealControls)
    super(text.en, options)
    this.code = code
    this.text = text
    this.details = options.details ?? {}
    this.undelivered = options.undelivered ?? false
    Object.defineProperty(this, MARKER, { value: true })
  }

  get failure(): Failure {
    return { code: this.code, message: this.message, text: this.text, ...this.details }
  }

  /** Unlike `instanceof`, this also knows errors from another copy of the package. */
  static is(value: unknown): value is AcpError {
    return typeof value === 'object' && value !== null && MARKER in value
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
