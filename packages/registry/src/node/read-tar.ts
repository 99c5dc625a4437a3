import { createReadStream } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { ReadableStream } from 'node:stream/web'
import { createGunzip } from 'node:zlib'
// @ts-expect-error The package has no types.
import unbzip2 from '@openpgp/unbzip2-stream'
import { extract, type Header } from 'tar-stream'
import type { ArchiveEntry, Meter } from './archive-entry.ts'

export type Compression = 'gzip' | 'bzip2' | 'none'

export async function* readTar(path: string, compression: Compression, meter: Meter): AsyncGenerator<ArchiveEntry> {
  const file = createReadStream(path)
  const members = extract()
  // The whole stream is metered, so headers and padding count too. A failure surfaces through `members`.
  const tar = Readable.from(meter(decompress(file, compression)), { objectMode: false })
  pipeline(tar, members, () => {})
  try {
    for await (const member of members) {
      yield toEntry(member.header, member as AsyncIterable<Uint8Array>)
      member.resume()
    }
  } finally {
    file.destroy()
  }
}

function decompress(file: Readable, compression: Compression): AsyncIterable<Uint8Array> {
  if (compression === 'gzip') return pipeline(file, createGunzip(), () => {})
  // The decoder's own `cancel` throws; closing the file is enough.
  if (compression === 'bzip2') return unbzip2(ReadableStream.from(file)).values({ preventCancel: true })
  return file
}

function toEntry(header: Header, content: AsyncIterable<Uint8Array>): ArchiveEntry {
  const { name: path, type, mode = 0, linkname } = header
  switch (type) {
    case 'file':
    case 'contiguous-file':
      return { type: 'file', path, executable: (mode & 0o111) !== 0, content }
    case 'directory':
      return { type, path }
    case 'symlink':
    case 'link':
      return { type: type === 'link' ? 'hardlink' : type, path, target: linkname ?? '' }
    default:
      return { type: 'special', path }
  }
}
