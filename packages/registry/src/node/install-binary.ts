import { createHash } from 'node:crypto'
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { installFolderName } from '../install-folder.ts'
import { RegistryError } from '../registry-error.ts'
import type { BinaryTarget, InstallProgress } from '../types.ts'
import type { Meter } from './archive-entry.ts'
import { download } from './download.ts'
import { fingerprint } from './fingerprint.ts'
import { cancelled, unpackFailed, writeFailed } from './install-errors.ts'
import type { Limits } from './limits.ts'
import { readArchive } from './read-archive.ts'
import { writeEntries } from './write-entries.ts'

const STAGING_PREFIX = '.staging-'
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000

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

  let staging: string | undefined
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 })
    await removeAbandonedStaging(directory)
    staging = await mkdtemp(join(directory, STAGING_PREFIX))
    const archive = join(staging, 'download')
    const unpacked = join(staging, 'unpacked')
    await writeFile(archive, verifiedDownload(job))
    await unpack(archive, unpacked, job).catch((error: unknown) => Promise.reject(unpackFailed(error)))
    signal?.throwIfAborted()
    await moveIntoPlace(unpacked, folder, program, join(staging, 'damaged'))
    return program
  } catch (error) {
    if (signal?.aborted) throw cancelled(signal)
    throw RegistryError.is(error) ? error : writeFailed(error)
  } finally {
    // If this fails, a later install sweeps the folder away.
    if (staging) await rm(staging, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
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
    throw new RegistryError(
      'CHECKSUM_MISMATCH',
      `The download's SHA-256 is ${digest}, but the registry says ${build.sha256}. Try again, then tell its publisher.`,
    )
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
        const message = `The archive unpacks to over ${limits.unpackedBytes} bytes. Install the agent by hand.`
        throw new RegistryError('TOO_LARGE', message)
      }
      onProgress?.({ phase: 'unpack', bytes })
      yield chunk
    }
  }
  await writeEntries(readArchive(archive, build.cmd, meter), folder, { maxEntries: limits.archiveEntries, signal })

  const program = join(folder, build.cmd)
  if (!(await isFile(program))) {
    throw new RegistryError('INVALID_ARCHIVE', `The archive has no program ${build.cmd}. Report this to its publisher.`)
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

/** Staging folders outlive only a process that was killed. */
async function removeAbandonedStaging(directory: string): Promise<void> {
  const names = (await readdir(directory)).filter((name) => name.startsWith(STAGING_PREFIX))
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(directory, name)
      if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true })
    }),
  )
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false
}
