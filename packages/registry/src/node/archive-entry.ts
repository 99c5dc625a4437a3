/** One member of an archive of any kind. `path` and `target` are as the archive states them. */
export type ArchiveEntry = { path: string } & (
  | { type: 'file'; executable: boolean; content: AsyncIterable<Uint8Array> }
  | { type: 'directory' }
  | { type: 'symlink' | 'hardlink'; target: string }
  | { type: 'special' }
)

/** Passes unpacked data through, counting it, and throws when there is too much or the install was cancelled. */
export type Meter = (source: AsyncIterable<Uint8Array>) => AsyncGenerator<Uint8Array>
