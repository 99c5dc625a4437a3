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

const marker = Symbol.for('dsh-llm-acp.RegistryError')

export class RegistryError extends Error {
  override readonly name = 'RegistryError'
  readonly code: RegistryErrorCode

  constructor(code: RegistryErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
    Object.defineProperty(this, marker, { value: true })
  }
}

/** Unlike `instanceof`, this also recognises errors from a bundled copy of the package. */
export function isRegistryError(error: unknown): error is RegistryError {
  return error instanceof Error && marker in error
}
