import { hash } from 'node:crypto'
import { FINGERPRINT_LENGTH } from '../install-folder.ts'

/** A short digest, safe as part of a file name. */
export function fingerprint(...values: unknown[]): string {
  return hash('sha256', JSON.stringify(values)).slice(0, FINGERPRINT_LENGTH)
}
