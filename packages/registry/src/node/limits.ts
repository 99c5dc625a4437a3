export interface Limits {
  indexBytes: number
  iconBytes: number
  downloadBytes: number
  unpackedBytes: number
  /** Files, folders and links in one archive. */
  archiveEntries: number
  /** For the whole index, and again for all icons together. */
  listTimeoutMs: number
  /** How long a download may receive nothing. */
  stallTimeoutMs: number
}

export const DEFAULT_LIMITS: Limits = {
  indexBytes: 4 * 2 ** 20,
  iconBytes: 32 * 2 ** 10,
  downloadBytes: 2 ** 30,
  unpackedBytes: 4 * 2 ** 30,
  archiveEntries: 100_000,
  listTimeoutMs: 10_000,
  stallTimeoutMs: 60_000,
}
