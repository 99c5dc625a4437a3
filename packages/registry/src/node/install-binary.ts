import { createHash } from 'node:crypto'
import { rm, chmod, rename, stat, writeFile } from 'node:fs/promises'
import { isAbsolute, join, relative, sep } from 'node:path'
import { findInstallFolder, installFolderName } from '../install-folder.ts'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import type { BinaryTarget, InstallProgress } from '../types.ts'
import type { Meter } from './archive-entry.ts'
import { download } from './download.ts'
import { fingerprint } from './fingerprint.ts'
import { writeFailed, cancelled, unpackFailed } from './install-errors.ts'
import type { Limits } from './limits.ts'
import { readArchive } from './read-archive.ts'
import { withStaging } from './staging.ts'
import { writeEntries } from './write-entries.ts'

export interface InstallSettings {
  directory: string
  limits: Limits
  signal?: AbortSignal
  onProgress?: (progress: InstallProgress) => void
}

interface InstallJob extends InstallSettings {
  build: BinaryTarget & { id: string; version: string }
}

/**
 * Installs a build and returns its program's path. The work happens in a staging folder that one rename puts in
 * place, so an install is whole or absent, also when several processes make it at once.
 */
export async function installBinary(job: InstallJob): Promise<string> {
  const { build, directory, signal } = job
  const name = installFolderName(build.id, build.version, fingerprint(build.archive, build.sha256, build.cmd))
  const folder = join(directory, name)
  const program = join(folder, build.cmd)
  if (await isFile(program)) return program

  try {
    await withStaging(directory, async (pathOf) => {
      const archive = pathOf('download')
      const unpacked = pathOf('unpacked')
      await writeFile(archive, verifiedDownload(job))
      await unpack(archive, unpacked, job).catch((error: unknown) => Promise.reject(unpackFailed(error)))
      signal?.throwIfAborted()
      await moveIntoPlace(unpacked, folder, program, pathOf('damaged'))
    })
    return program
  } catch (error) {
    if (signal?.aborted) throw cancelled(signal)
    throw RegistryError.is(error) ? error : writeFailed(error)
  }
}

async function* verifiedDownload({ build, limits, signal, onProgress }: InstallJob): AsyncGenerator<Buffer> {
  const hash = createHash('sha256')
  for await (const chunk of download(build.archive, {
    maxBytes: limits.downloadBytes,
    stallTimeoutMs: limits.stallTimeoutMs,
    signal,
    onProgress: (bytes, totalBytes) => onProgress?.({ phase: 'download', bytes, totalBytes }),
  })) {
    hash.update(chunk)
    yield chunk
  }
  const digest = hash.digest('hex')
  if (build.sha256 && digest !== build.sha256) {
    throw new RegistryError('CHECKSUM_MISMATCH', texts.checksumMismatch({ actual: digest, expected: build.sha256 }))
  }
}

async function unpack(
  archive: string,
  folder: string,
  { build, limits, signal, onProgress }: InstallJob,
): Promise<void> {
  let bytes = 0
  const meter: Meter = async function* (source) {
    for await (const chunk of source) {
      signal?.throwIfAborted()
      if ((bytes += chunk.length) > limits.unpackedBytes) {
        throw new RegistryError('TOO_LARGE', texts.archiveTooLarge({ limit: limits.unpackedBytes }))
      }
      onProgress?.({ phase: 'unpack', bytes })
      yield chunk
    }
  }
  await writeEntries(readArchive(archive, build.cmd, meter), folder, { maxEntries: limits.archiveEntries, signal })

  const program = join(folder, build.cmd)
  if (!(await isFile(program))) {
    throw new RegistryError('INVALID_ARCHIVE', texts.archiveLacksProgram({ program: build.cmd }))
  }
  // A zip made on Windows carries no modes.
  await chmod(program, 0o755)
}

async function moveIntoPlace(unpacked: string, folder: string, program: string, discarded: string): Promise<void> {
  try {
    await rename(unpacked, folder)
  } catch (error) {
    // Either another install finished first, or an old one has lost its program.
    if (await isFile(program)) return
    await rename(folder, discarded).catch(() => Promise.reject(error))
    await rename(unpacked, folder)
  }
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false
}

/** Removes the install that `command` lies in. Any other path is left alone. */
export async function removeInstall(directory: string, command: string): Promise<boolean> {
  const [name = ''] = relative(directory, command).split(sep)
  if (!isAbsolute(command) || !findInstallFolder(name + sep)) return false
  try {
    await rm(join(directory, name), { recursive: true, maxRetries: 3 })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false
    throw writeFailed(error)
  }
}
