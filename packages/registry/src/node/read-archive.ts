import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import type { ArchiveEntry, Meter } from './archive-entry.ts'
import { readTar } from './read-tar.ts'
import { readZip } from './read-zip.ts'

/** The first bytes of an ELF, Mach-O, universal Mach-O or Windows program, or of a script. */
const PROGRAM_SIGNATURES = ['\x7fELF', '\xcf\xfa\xed\xfe', '\xca\xfe\xba\xbe', 'MZ', '#!']
const TAR_SIGNATURE_OFFSET = 257

/** Reads a download by its first bytes, since its URL may not say what it is. A bare program is named `cmd`. */
export async function* readArchive(file: string, cmd: string, meter: Meter): AsyncGenerator<ArchiveEntry> {
  const head = (await buffer(createReadStream(file, { end: 511 }))).toString('latin1')

  if (head.startsWith('ustar', TAR_SIGNATURE_OFFSET)) yield* readTar(file, 'none', meter)
  else if (head.startsWith('PK')) yield* readZip(file, meter)
  else if (head.startsWith('\x1f\x8b')) yield* readTar(file, 'gzip', meter)
  else if (head.startsWith('BZh')) yield* readTar(file, 'bzip2', meter)
  else if (PROGRAM_SIGNATURES.some((signature) => head.startsWith(signature))) {
    yield { type: 'file', path: cmd, executable: true, content: meter(readLazily(file)) }
  } else {
    throw new RegistryError('INVALID_ARCHIVE', texts.notAnArchive())
  }
}

/** Opens the file only if its content is read. */
async function* readLazily(file: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(file)
}
