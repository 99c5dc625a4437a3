export type RegistryErrorCode =
  | 'INVALID_INDEX'
  | 'INVALID_ENTRY'
  | 'FETCH_FAILED'
  | 'TOO_LARGE'
  | 'CHECKSUM_MISMATCH'
  | 'INVALID_ARCHIVE'
  | 'UNSAFE_ARCHIVE'
  | 'UNSUPPORTED_PLATFORM'
  | 'RUNNER_MISSING'
  | 'WRITE_FAILED'
  | 'CANCELLED'

const MARKER = Symbol.for('dsh-llm-acp.registry-error')

/** A failure with a stable code, and a message that names the cause and the next step. */
export class RegistryError extends Error {
  override readonly name = 'RegistryError'
  readonly code: RegistryErrorCode

  constructor(code: RegistryErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
    Object.defineProperty(this, MARKER, { value: true })
  }

  /** Unlike `instanceof`, this also knows errors from another copy of the package. */
  static is(value: unknown): value is RegistryError {
    return typeof value === 'object' && value !== null && MARKER in value
  }
}
