import { rmSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { onExit } from 'signal-exit'
import { fingerprint } from './fingerprint.ts'

const PREFIX = '.staging-'
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000
const REMOVAL = { recursive: true, force: true, maxRetries: 3 }

/** A folder's name has its owner's process id, which means something only on the machine that made it. */
const ownPrefix = (): string => `${PREFIX}${fingerprint(hostname())}-`

/** Lends a scratch folder to `work`. It is removed when the work ends, and also if the process ends first. */
export async function withStaging<T>(directory: string, work: (staging: string) => Promise<T>): Promise<T> {
  await mkdir(directory, { recursive: true, mode: 0o700 })
  await sweepStaging(directory)
  const staging = await mkdtemp(join(directory, `${ownPrefix()}${process.pid}-`))
  const removeExitHook = onExit(() => {
    try {
      rmSync(staging, REMOVAL)
    } catch {
      // The next sweep takes it.
    }
  })
  try {
    return await work(staging)
  } finally {
    await rm(staging, REMOVAL).catch(() => {})
    removeExitHook()
  }
}

/** Removes the scratch folders of processes that were killed. It never rejects. */
export async function sweepStaging(directory: string): Promise<void> {
  const names = (await readdir(directory).catch(() => [])).filter((name) => name.startsWith(PREFIX))
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(directory, name)
      const isOrphan = name.startsWith(ownPrefix()) && !isRunning(Number.parseInt(name.slice(ownPrefix().length)))
      if (isOrphan || Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path, REMOVAL)
    }),
  )
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
