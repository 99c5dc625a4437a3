import * as fs from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

/** How long a program that had the old file open may take to write to it. */
const LATE_WRITE_MS = 50

/**
 * Replaces a file's text, unless it is no longer `seen` or another writer holds `<path>.lock`; then it gives `false`.
 * The file is replaced before this returns its promise.
 *
 * An editor takes no lock, and an edit could slip between any comparison and a write that follows it. So the file is
 * first moved aside, where no new edit reaches it, and compared there; and the new one takes the name only if that is
 * still free.
 */
export async function replaceFile(path: string, seen: string, text: string): Promise<boolean> {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const lock = `${path}.lock`
  if (!unlessTaken(() => fs.writeFileSync(lock, `${process.pid}\n`, { flag: 'wx', mode: 0o600 }))) return false
  let old: number | undefined
  try {
    // Nothing here waits, so that an exit cannot leave the lock behind.
    if (!fs.existsSync(path)) return seen === '' && createFile(path, text)
    old = swapFile(fs.realpathSync(path), seen, text)
  } finally {
    fs.rmSync(lock, { force: true })
  }
  if (old === undefined) return false

  await delay(LATE_WRITE_MS)
  const late = fs.readFileSync(old, 'utf8')
  fs.closeSync(old)
  if (late === seen) return true
  await replaceFile(path, text, late)
  return false
}

/** Gives a descriptor of the old file, which has no name any more. */
function swapFile(path: string, seen: string, text: string): number | undefined {
  const [fresh, aside] = [`${path}.${process.pid}.new`, `${path}.${process.pid}.old`]
  try {
    fs.writeFileSync(fresh, text, { mode: 0o600, flush: true })
    fs.chmodSync(fresh, fs.statSync(path).mode)
    fs.renameSync(path, aside)
    let old: number | undefined
    try {
      if (fs.readFileSync(aside, 'utf8') === seen && giveName(fresh, path)) old = fs.openSync(aside, 'r')
    } finally {
      if (old === undefined) giveName(aside, path)
    }
    fs.rmSync(aside)
    return old
  } finally {
    fs.rmSync(fresh, { force: true })
  }
}

function createFile(path: string, text: string): boolean {
  return unlessTaken(() => fs.writeFileSync(path, text, { flag: 'wx', mode: 0o600 }))
}

/** Unlike a rename, this never replaces a file. */
function giveName(file: string, name: string): boolean {
  return unlessTaken(() => {
    try {
      fs.linkSync(file, name)
    } catch {
      // Not every file system has hard links.
      fs.copyFileSync(file, name, fs.constants.COPYFILE_EXCL)
    }
  })
}

function unlessTaken(create: () => void): boolean {
  try {
    create()
    return true
  } catch (error) {
    if (Object(error).code === 'EEXIST') return false
    throw error
  }
}
