import { link, mkdir, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { splitInnerPath } from '../entry-schema.ts'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import type { ArchiveEntry } from './archive-entry.ts'

/**
 * Writes an archive's entries into an empty folder, and nowhere else. Symbolic links are made last, when every
 * folder exists, so nothing is written through one. Their targets are stored normalised, so that `..` never follows
 * another link, and a chain of links stays inside too.
 */
export async function writeEntries(
  entries: AsyncIterable<ArchiveEntry>,
  folder: string,
  { maxEntries, signal }: { maxEntries: number; signal?: AbortSignal },
): Promise<void> {
  const symlinks = new Map<string, string>()
  let count = 0

  for await (const entry of entries) {
    signal?.throwIfAborted()
    if (++count > maxEntries) {
      throw new RegistryError('TOO_LARGE', texts.archiveTooLong({ limit: maxEntries }))
    }
    if (entry.type === 'special') throw unsafe(entry, texts.specialArchiveEntry)
    const path = locate(folder, entry.path, entry)
    await mkdir(entry.type === 'directory' ? path : dirname(path), { recursive: true })

    if (entry.type === 'file') {
      // A later entry replaces an earlier one, without changing the files linked to it.
      await rm(path, { force: true })
      await writeFile(path, entry.content, { mode: entry.executable ? 0o755 : 0o644 })
    } else if (entry.type === 'hardlink') {
      await link(locate(folder, entry.target, entry), path)
    } else if (entry.type === 'symlink') {
      const target = locate(folder, relative(folder, resolve(dirname(path), entry.target)), entry)
      symlinks.set(path, relative(dirname(path), target) || '.')
    }
  }

  for (const [path, target] of symlinks) await symlink(target, path)
}

function locate(folder: string, path: string, entry: ArchiveEntry): string {
  const parts = splitInnerPath(path)
  // Only a folder may stand for the root itself, as `./` does.
  const replacesRoot = parts?.length === 0 && path === entry.path && entry.type !== 'directory'
  if (!parts || replacesRoot) throw unsafe(entry, texts.escapingArchiveEntry)
  return join(folder, ...parts)
}

function unsafe({ path }: ArchiveEntry, describe: typeof texts.escapingArchiveEntry): RegistryError {
  return new RegistryError('UNSAFE_ARCHIVE', describe({ entry: JSON.stringify(path.slice(0, 200)) }))
}
