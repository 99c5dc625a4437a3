import type { Dialect } from '@dsh-llm-acp/dialects'
import { endProcessesWith, isWithin, realPathOf, type Job, type JobFilter } from '@dsh-llm-acp/sandbox'

/** A conversation's open session in a process. */
export interface JobSession {
  id: string
  cwd: string
  /** When it began to open, on the clock of `os.uptime()`. */
  openedAt: number
  /** Jobs that may have been its own were ended for another conversation. */
  onEndedByOther(commands: readonly string[]): void
}

/** One session's part in the jobs of its process. */
export interface JobShare {
  /** The agent is working for it, and so may start a job. */
  noteWork(): void
  /** Kills the jobs in its workspace that may be its own, and names them. `andTheRest` kills the whole process. */
  end(options: { andTheRest: boolean }): Promise<string[]>
  leave(): void
}

/** A conversation that has had a session in the process. It is remembered, since jobs outlive their session. */
interface Owner {
  since: number
  hasWorked: boolean
  sessionIds: Set<string>
}

interface Process {
  readonly dialect: Dialect
  readonly openPrompts: number
}

/** Works out whose the background jobs of one agent process are, and ends those of one conversation. */
export class ProcessJobs {
  readonly #tag: string
  readonly #process: () => Process
  readonly #owners = new Map<string | undefined, Owner>()
  readonly #open = new Map<JobSession, Owner>()
  readonly #workspaces = new Set<string>()

  /** `tag` is the `NAME=value` that all the process's children inherit. */
  constructor(tag: string, process: () => Process) {
    this.#tag = tag
    this.#process = process
  }

  join(conversationId: string | undefined, session: JobSession): JobShare {
    const owner = this.#owners.get(conversationId) ?? {
      since: session.openedAt,
      hasWorked: false,
      sessionIds: new Set(),
    }
    this.#owners.set(conversationId, owner)
    this.#open.set(session, owner)
    this.#workspaces.add(session.cwd)
    owner.sessionIds.add(session.id)
    return {
      noteWork: () => void (owner.hasWorked = true),
      end: ({ andTheRest }) => this.#end(owner, session.cwd, andTheRest),
      leave: () => void this.#open.delete(session),
    }
  }

  /** The commands that run in its workspaces, whether or not the agent reports them. */
  async list(): Promise<string[]> {
    const commands = new Set<string>()
    const spares = ({ command }: Job): boolean => Boolean(commands.add(command))
    for (const jobsIn of this.#workspaces) await endProcessesWith(this.#tag, { jobsIn, orphansOnly: false, spares })
    return withoutWrappers([...commands])
  }

  async #end(owner: Owner, jobsIn: string, andTheRest: boolean): Promise<string[]> {
    // While a prompt is open, a command may be one that some turn is waiting for.
    const filter: JobFilter = { jobsIn, orphansOnly: this.#process().openPrompts > 0 }
    if (andTheRest) return withoutWrappers(await endProcessesWith(this.#tag, { ...filter, andTheRest }))
    if (!owner.hasWorked) return []

    const unclaimed = new Set<string>()
    const spares = (job: Job): boolean => {
      const isOwn = this.#isOwn(job, owner)
      if (isOwn === undefined) unclaimed.add(job.command)
      return isOwn === false
    }
    const ended = withoutWrappers(await endProcessesWith(this.#tag, { ...filter, spares }))
    for (const [session, other] of this.#open) {
      const mayOwn = other !== owner && other.hasWorked && overlap(session.cwd, jobsIn)
      if (mayOwn) session.onEndedByOther(ended.filter((command) => unclaimed.has(command)))
    }
    return ended
  }

  /** `undefined` if nothing shows whose it is. */
  #isOwn({ variables, began }: Job, owner: Owner): boolean | undefined {
    const { sessionVariable, permissions } = this.#process().dialect
    const isNamed = ({ sessionIds }: Owner): boolean =>
      [...sessionIds].some((id) => variables.includes(`${sessionVariable}=${id}`))
    if (sessionVariable && [...this.#owners.values()].some(isNamed)) return isNamed(owner)
    // An untested agent may run every session's commands in one old shell, and some systems give no start times.
    return permissions?.heldByApprovals && began > 0 && began < owner.since ? false : undefined
  }
}

/** An agent's shell wrapper is mostly set-up, and the command that it runs is listed too. */
function withoutWrappers(commands: string[]): string[] {
  const plain = commands.filter((command) => !/^\S*sh( -\w+)* -\w*c /.test(command))
  return plain.length > 0 ? plain : commands
}

function overlap(first: string, second: string): boolean {
  const [a, b] = [realPathOf(first), realPathOf(second)]
  return isWithin(a, b) || isWithin(b, a)
}
