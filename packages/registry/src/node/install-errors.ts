import type { Text } from '@dsh-llm-acp/base'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'

/** Faults of the disk. Other file errors come from entries that contradict each other. */
const DISK_FAULTS = new Set(['EACCES', 'EBUSY', 'EDQUOT', 'EIO', 'EMFILE', 'ENOSPC', 'EPERM', 'EROFS'])

export function cancelled(signal: AbortSignal): RegistryError {
  return new RegistryError('CANCELLED', texts.requestCancelled(), { cause: signal.reason })
}

export function writeFailed(cause: unknown): RegistryError {
  return new RegistryError('WRITE_FAILED', texts.writeFailed({ cause: causeOf(cause) }), { cause })
}

export function unpackFailed(cause: unknown): RegistryError {
  if (RegistryError.is(cause)) return cause
  if (DISK_FAULTS.has((cause as NodeJS.ErrnoException).code ?? '')) return writeFailed(cause)
  return new RegistryError('INVALID_ARCHIVE', texts.archiveDamaged({ cause: causeOf(cause) }), { cause })
}

/** Our own sentence, or else the system's words. A connection that fails on every address has only a code. */
export function causeOf(error: unknown): string | Text {
  if (RegistryError.is(error)) return error.text
  const { message, code } = error as NodeJS.ErrnoException
  return message || code || String(error)
}
