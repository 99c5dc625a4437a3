import { reveal } from '@dsh-llm-acp/base'
import { asString } from '@dsh-llm-acp/dialects'
import { clipTitle } from '../clip.ts'
import type { TaskList } from '../task-list.ts'
import type { Timeline } from '../timeline.ts'
import type { TranslatorSettings } from '../translator-types.ts'
import type { Task, ToolResult } from '../turn-event.ts'
import type { Tracked } from './call-ledger.ts'

type End = Exclude<Task['state'], 'running'>

/** Tells of the tasks that calls start and end: subagents, and calls that go on after their card. */
export class CallTasks {
  readonly #tasks: TaskList
  readonly #timeline: Timeline
  readonly #options: TranslatorSettings

  constructor(tasks: TaskList, timeline: Timeline, options: TranslatorSettings) {
    this.#tasks = tasks
    this.#timeline = timeline
    this.#options = options
  }

  start(tracked: Tracked): void {
    const { subagent } = tracked.call
    if (subagent?.marks === 'end') return
    const isFollowed = subagent?.marks !== 'start' || subagent.id !== undefined
    this.#announce(this.#tasks.start(this.#describe(tracked), isFollowed))
  }

  end(tracked: Tracked, state: End, result?: ToolResult): void {
    const task = this.#describe(tracked)
    if (result) this.#tasks.start(task, true)
    this.#announce(this.#tasks.end(task.id, state, result))
  }

  /** A subagent's call has ended. That may be the subagent's start, its end, or both. */
  callEnded(tracked: Tracked, failed: boolean): void {
    const marks = tracked.call.subagent?.marks
    if (marks === 'end') this.#tasks.start(this.#describe(tracked), true)
    else this.start(tracked)
    if (failed || marks !== 'start') this.end(tracked, failed ? 'failed' : 'completed')
  }

  /** Takes an update that is addressed to a subagent rather than to a call; `false` for any other. */
  update(name: string, status: unknown): boolean {
    const id = this.#tasks.addressedAs(name)
    if (id === undefined) return false
    if (status === 'completed' || status === 'failed') this.#announce(this.#tasks.end(id, status))
    return true
  }

  /** An agent that does not tell of a subagent's end keeps its prompt open until then. */
  endUnfollowed(state: End): void {
    for (const id of this.#tasks.unfollowed()) this.#announce(this.#tasks.end(id, state))
  }

  #describe({ ids, call, card }: Tracked): Omit<Task, 'state'> {
    const { mask = String, subagentNotes } = this.#options
    const { subagent, input, commands } = call
    const label = subagent?.label ?? (asString(input.description) || commands.at(-1))
    return {
      id: subagent?.id ?? ids[0],
      kind: subagent ? 'subagent' : 'command',
      label: label ? reveal(clipTitle(label, mask)) : card.title,
      callId: card.id,
      ...(subagent && subagentNotes === false && { silent: true }),
    }
  }

  #announce(task: Task | undefined): void {
    if (task) this.#timeline.note({ type: 'task', task })
  }
}
