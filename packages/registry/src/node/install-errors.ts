import { RegistryError } from '../registry-error.ts'

/** Faults of the disk. Other file errors come from entries that contradict each other. */
const DISK_FAULTS = new Set(['EACCES', 'EBUSY', 'EDQUOT', 'EIO', 'EMFILE', 'ENOSPC', 'EPERM', 'EROFS'])

export function cancelled(signal: AbortSignal): RegistryError {
  return new RegistryError('CANCELLED', 'The request was cancelled.', { cause: signal.reason })
}

export function writeFailed(cause: unknown): RegistryError {
  const message = `Could not change the agents' folder (${(cause as Error).message}). Check its space and permissions.`
  return new RegistryError('WRITE_FAILED', message, { cause })
}

export function unpackFailed(cause: unknown): RegistryError {
  if (RegistryError.is(cause)) return cause
  const { code = '', message } = cause as NodeJS.ErrnoException
  if (DISK_FAULTS.has(code)) return writeFailed(cause)
  return new RegistryError(
    'INVALID_ARCHIVE',
    `The archive is damaged (${message}). Try again, then tell its publisher.`,
    { cause },
  )
}
