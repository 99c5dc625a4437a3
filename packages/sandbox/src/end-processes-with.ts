import { readdir, readFile } from 'node:fs/promises'

/** A process can fork while the list is read, so it is read again until it is empty. */
const MAX_ROUNDS = 5

/**
 * Kills every process that inherited this `NAME=value`, detached or not. The value must be unique to one command.
 * Only Linux shows other processes' environments, so elsewhere this does nothing. It never rejects.
 */
export async function endProcessesWith(variable: string): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS && process.platform === 'linux'; round++) {
    const pids = (await readdir('/proc').catch(() => [])).filter((name) => /^\d+$/.test(name))
    let found = false
    // The newest first, since those are the likeliest.
    for (const pid of pids.map(Number).toSorted((a, b) => b - a)) {
      try {
        if (!(await readFile(`/proc/${pid}/environ`, 'utf8')).split('\0').includes(variable)) continue
        found = process.kill(pid, 'SIGKILL')
      } catch {
        // It has exited, or is another user's.
      }
    }
    if (!found) return
  }
}
