import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { digest } from './digest.ts'
import type { Store } from './store.ts'

const KEEP_MS = 180 * 24 * 60 * 60 * 1000
/** A write that was cut short leaves a number at the end. */
const OWN_FILE = /^[0-9a-f]{32}\.json(\.\d+)?$/

/**
 * One private file a value, replaced atomically. The folder is made at the first write,
 * which also removes values not written for 180 days.
 */
export function createFileStore(directory: string): Store {
  const pathOf = (key: string): string => join(directory, `${digest(key)}.json`)
  let pruned = false
  return {
    async read(key) {
      try {
        return JSON.parse(await readFile(pathOf(key), 'utf8'))
      } catch (error) {
        // A file that cannot be read just now may still say that a prompt was sent.
        if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
        throw error
      }
    },
    async write(key, value) {
      const { default: writeAtomically } = await import('write-file-atomic')
      await mkdir(directory, { recursive: true, mode: 0o700 })
      // Waiting for the disk would delay every prompt, and a file lost to a power cut only costs a rebuild.
      await writeAtomically(pathOf(key), JSON.stringify(value), { mode: 0o600, fsync: false })
      if (pruned) return
      pruned = true
      prune(directory).catch(() => {})
    },
  }
}

async function prune(directory: string): Promise<void> {
  for (const name of await readdir(directory)) {
    const path = join(directory, name)
    if (OWN_FILE.test(name) && Date.now() - (await stat(path)).mtimeMs > KEEP_MS) await rm(path, { force: true })
  }
}
