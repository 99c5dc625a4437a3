import { keepNewest } from '@dsh-llm-acp/base'
import { LIMITS } from './limits.ts'
import type { Task, ToolResult } from './turn-event.ts'

interface Entry {
  task: Task
  /** Whether the agent has a way to tell of its end. */
  isFollowed: boolean
}

/** The tasks of one agent session. Each change returns the task to announce, or `undefined` if it is no news. */
export class TaskList {
  readonly #running = new Map<string, Entry>()
  /** Task ids, by the name that the agent gave the task only after its start. */
  readonly #aliases = new Map<string, string>()

  start(task: Omit<Task, 'state'>, isFollowed: boolean): Task | undefined {
    const known = this.#running.get(task.id)
    const entry = { task: known?.task ?? { ...task, state: 'running' as const }, isFollowed }
    this.#running.set(task.id, entry)
    keepNewest(this.#running, LIMITS.endedCalls)
    return known ? undefined : entry.task
  }

  end(id: string, state: Exclude<Task['state'], 'running'>, result?: ToolResult): Task | undefined {
    const entry = this.#running.get(id)
    this.#running.delete(id)
    return entry && { ...entry.task, state, ...(result && { result }) }
  }

  /** The tasks whose end the agent will not report. */
  unfollowed(): string[] {
    return [...this.#running].flatMap(([id, { isFollowed }]) => (isFollowed ? [] : id))
  }

  /** The task that an inner call names. A new name goes to the oldest subagent that has none yet. */
  identify(name: string): string {
    const known = this.#running.has(name) ? name : this.#aliases.get(name)
    if (known !== undefined) return known
    const [id] = this.unfollowed()
    if (id === undefined) return name
    this.#running.get(id)!.isFollowed = true
    this.#aliases.set(name, id)
    keepNewest(this.#aliases, LIMITS.carried)
    return id
  }

  /** The task that an update is addressed to, where its id is that of a subagent and not of a call. */
  addressedAs(name: string): string | undefined {
    return this.#aliases.get(name)
  }
}
