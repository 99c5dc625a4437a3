import { rmSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { onExit } from 'signal-exit'
import { fingerprint } from './fingerprint.ts'

const PREFIX = '.staging-'
/** The machine and the process, which the first release left out, and then the six characters of `mkdtemp`. */
const OWN_NAME = /^\.staging-(?:[\da-f]+-\d+-)?[A-Za-z\d]{6}$/
/** All that an install puts in its scratch folder. */
const PARTS = ['download', 'unpacked', 'damaged'] as const
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000
const REMOVAL = { recursive: true, force: true, maxRetries: 3 }

/** A folder's name has its owner's process id, which means something only on the machine that made it. */
const ownPrefix = (): string => `${PREFIX}${fingerprint(hostname())}-`

type PathOf = (part: (typeof PARTS)[number]) => string

/** Lends a scratch folder to `work`. It is removed when the work ends, and also if the process ends first. */
export async function withStaging<T>(directory: string, work: (pathOf: PathOf) => Promise<T>): Promise<T> {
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
    return await work((part) => join(staging, part))
  } finally {
    await rm(staging, REMOVAL).catch(() => {})
    removeExitHook()
  }
}

/** Removes the scratch folders of processes that were killed. It never rejects. */
export async function sweepStaging(directory: string): Promise<void> {
  const names = (await readdir(directory).catch(() => [])).filter((name) => OWN_NAME.test(name))
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(directory, name)
      if (!(await readdir(path)).every((held) => PARTS.some((part) => part === held))) return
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
