const MARKER = Symbol.for('dsh-llm-acp.error')

/** A failure with a stable code, and a message that names the cause and the next step. */
export class AcpError extends Error {
  override readonly name = 'AcpError'
  readonly code: string
  /** The agent is known not to have acted on the prompt, so it may be sent again. */
  readonly undelivered: boolean

  constructor(code: string, message: string, options: { cause?: unknown; undelivered?: boolean } = {}) {
    super(message, options)
    this.code = code
    this.undelivered = options.undelivered ?? false
    Object.defineProperty(this, MARKER, { value: true })
  }

  /** Unlike `instanceof`, this also knows errors from another copy of the package. */
  static is(value: unknown): value is AcpError {
    return typeof value === 'object' && value !== null && MARKER in value
  }
}
