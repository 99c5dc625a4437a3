import { text } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import { getFileNameLowLevel, openPromise } from 'yauzl'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import type { ArchiveEntry, Meter } from './archive-entry.ts'

const FILE_TYPE_BITS = 0o170000
const SYMLINK = 0o120000
const MAX_LINK_BYTES = 4096

export async function* readZip(file: string, meter: Meter): AsyncGenerator<ArchiveEntry> {
  // Names are decoded here because yauzl would report an unsafe one like any other damage.
  const zip = await openPromise(file, { decodeStrings: false })
  for await (const member of zip.eachEntry()) {
    const path = getFileNameLowLevel(member.generalPurposeBitFlag, member.fileNameRaw, member.extraFields, false)
    const mode = member.externalFileAttributes >>> 16
    if (path.endsWith('/')) {
      yield { type: 'directory', path }
      continue
    }
    const stream = await zip.openReadStreamPromise(member)
    const content = meter(checkCrc(stream, member.crc32))
    try {
      if ((mode & FILE_TYPE_BITS) !== SYMLINK) {
        yield { type: 'file', path, executable: (mode & 0o111) !== 0, content }
      } else if (member.uncompressedSize <= MAX_LINK_BYTES) {
        yield { type: 'symlink', path, target: await text(content) }
      } else {
        yield { type: 'special', path }
      }
    } finally {
      stream.destroy()
    }
  }
}

/** yauzl leaves this check to its caller. */
async function* checkCrc(source: AsyncIterable<Uint8Array>, expected: number): AsyncGenerator<Uint8Array> {
  let crc = 0
  for await (const chunk of source) {
    crc = crc32(chunk, crc)
    yield chunk
  }
  if (crc !== expected) throw new RegistryError('INVALID_ARCHIVE', texts.archiveDamaged({ cause: texts.crcMismatch() }))
}
