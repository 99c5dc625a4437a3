import { AcpError, type Text } from '@dsh-llm-acp/base'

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
  | 'BAD_CALL'

/** An `AcpError` with one of the registry's codes. */
export class RegistryError extends AcpError {
  override readonly name = 'RegistryError'
  declare readonly code: RegistryErrorCode

  // oxlint-disable-next-line no-useless-constructor -- It narrows the code.
  constructor(code: RegistryErrorCode, message: string | Text, options?: ErrorOptions & { undelivered?: boolean }) {
    super(code, message, options)
  }

  static override is(value: unknown): value is RegistryError {
    return AcpError.is(value) && value.name === 'RegistryError'
  }
}
