import { readdirSync, readFileSync } from 'node:fs'
import { until } from './until.ts'

export interface RunningProcess {
  pid: number
  parent: number
  command: string
}

/** The live processes that inherited this `NAME=value`, which finds them even after their parent has died. */
export function processesWith(variable: string): RunningProcess[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8')
      try {
        if (!read('environ').split('\0').includes(variable)) return []
        const parent = Number(/^PPid:\s*(\d+)/m.exec(read('status'))?.[1])
        return { pid: Number(pid), parent, command: read('cmdline').replaceAll('\0', ' ').trim() }
      } catch {
        // It has exited meanwhile, or belongs to another user.
        return []
      }
    })
}

/** Looks again after each kill, because a process may have forked since it was listed. */
export async function killAllWith(variable: string): Promise<void> {
  await until(`the processes with ${variable} to end`, () => {
    const left = processesWith(variable)
    killAll(left)
    return left.length === 0
  })
}

export function killAll(processes: RunningProcess[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL')
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
    }
  }
}
