import { readdir, readFile, readlink } from 'node:fs/promises'
import { isWithin, realPathOf } from './write-policy.ts'

/** A process can fork while the list is read, so it is read again until it is empty. */
const MAX_ROUNDS = 5
const TICKS_PER_SECOND = 100

/** What can show whose a background process is. */
export interface Job {
  command: string
  /** Its environment, as `NAME=value`. */
  variables: readonly string[]
  /** When the shell command that it belongs to began, in seconds on the clock of `os.uptime()`. */
  began: number
}

/** Picks out a command's background jobs from among its own processes. */
export interface JobFilter {
  /** The folder that they work in. */
  jobsIn: string
  /** Only those whose parent has gone. Otherwise also those with a session of their own, as a shell's commands have. */
  orphansOnly: boolean
  /** Is asked about each job before it is killed. */
  spares?(job: Job): boolean
  /** Kill the command's other processes too, without naming them. */
  andTheRest?: boolean
}

/**
 * Kills the processes that inherited this `NAME=value`, which must be unique to one command. Gives their command lines,
 * and never rejects. Only Linux shows other processes' environments, so elsewhere it does nothing.
 */
export async function endProcessesWith(variable: string, filter?: JobFilter): Promise<string[]> {
  const ended = new Map<number, string>()
  for (let round = 0; round < MAX_ROUNDS && process.platform === 'linux'; round++) {
    const before = ended.size
    const pids = (await readdir('/proc').catch(() => [])).filter((name) => /^\d+$/.test(name)).map(Number)
    // The newest first, since those are the likeliest.
    for (const pid of pids.toSorted((a, b) => b - a)) {
      try {
        const variables = await variablesOf(pid)
        if (!variables.includes(variable)) continue
        const isNamed = !filter || (await isJob(pid, filter).catch(() => false))
        if (!isNamed && !filter?.andTheRest) continue
        const command = isNamed ? (await read(pid, 'cmdline')).replaceAll('\0', ' ').trim() : ''
        if (isNamed && filter?.spares?.({ command, variables, began: await beginningOf(pid, variable) })) continue
        process.kill(pid, 'SIGKILL')
        ended.set(pid, command)
      } catch {
        // It has exited, or is another user's.
      }
    }
    if (ended.size === before) break
  }
  return [...ended.values()].filter(Boolean).toReversed()
}

async function isJob(pid: number, { jobsIn, orphansOnly }: JobFilter): Promise<boolean> {
  if (!isWithin(realPathOf(jobsIn), await readlink(`/proc/${pid}/cwd`))) return false
  const line = [await statOf(pid)]
  while (line.at(-1)!.parent > 0 && line.at(-1)!.parent !== process.pid) line.push(await statOf(line.at(-1)!.parent))
  const root = line.at(-1)!
  if (root.parent !== process.pid) return true
  // A wrapper may put the command itself in a new session. The command is the last that reads the wrapper's input.
  return !orphansOnly && line[0]!.session !== line.find(({ input }) => input === root.input)!.session
}

/** A job's children are as old as the job, however late it starts them. */
async function beginningOf(pid: number, variable: string): Promise<number> {
  const { parent, session, started } = await statOf(pid)
  try {
    const isSameJob = (await statOf(parent)).session === session && (await variablesOf(parent)).includes(variable)
    return isSameJob ? await beginningOf(parent, variable) : started
  } catch {
    return started
  }
}

async function statOf(pid: number): Promise<{ parent: number; session: number; started: number; input: string }> {
  const fields = (await read(pid, 'stat')).split(') ').at(-1)!.split(' ').map(Number)
  const input = await readlink(`/proc/${pid}/fd/0`).catch(() => '')
  return { parent: fields[1]!, session: fields[3]!, started: fields[19]! / TICKS_PER_SECOND, input }
}

async function variablesOf(pid: number): Promise<string[]> {
  return (await read(pid, 'environ')).split('\0')
}

function read(pid: number, file: string): Promise<string> {
  return readFile(`/proc/${pid}/${file}`, 'utf8')
}
