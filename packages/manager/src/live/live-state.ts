import { reveal } from '@dsh-llm-acp/base'
import type { ConversationStatus, Task, ToolCall, TurnEvent } from '@dsh-llm-acp/provider'
import type { LiveCall, LiveNotice, LiveTask, LiveView } from './live-view.ts'

/** Every change goes to every open tab as a whole, so all of it stays small. */
const MAX = { output: 4000, calls: 8, tasks: 20, callsOfTask: 20, notices: 5, label: 200, notice: 2000 }

const OUTSIDE_TURNS = new Set<TurnEvent['type']>(['task', 'tool-output', 'notice', 'finish'])

/** Folds one conversation's events into what the page shows beside its log. */
export class LiveState {
  readonly #calls = new Map<string, LiveCall>()
  readonly #tasks = new Map<string, LiveTask>()
  #jobs: ConversationStatus['backgroundTasks'] = []
  #notices: LiveNotice[] = []
  #noticeCount = 0
  /** The number of notices when the latest turn ended. */
  #earlierNotices = 0
  #isInTurn = false

  /** `undefined` while there is nothing to show. */
  get view(): LiveView | undefined {
    const calls = [...this.#calls.values()].filter(({ output }) => output !== '').slice(-MAX.calls)
    const tasks = this.#listTasks()
    const canStopAll = !this.#isInTurn && this.#jobs.some(({ stoppable }) => !stoppable)
    const notices = this.#notices
    return calls.length + tasks.length + notices.length > 0 ? { calls, tasks, notices, canStopAll } : undefined
  }

  /** Returns whether the view may have changed. */
  hear(event: TurnEvent): boolean {
    const beginsTurn = !this.#isInTurn && !OUTSIDE_TURNS.has(event.type)
    if (beginsTurn) this.#beginTurn()
    switch (event.type) {
      case 'tool-call':
        return this.#addCall(event.call) || beginsTurn
      case 'tool-output': {
        const call = this.#calls.get(event.id)
        if (call) call.output = (call.output + event.text).slice(-MAX.output)
        return true
      }
      case 'tool-result':
        for (const { calls } of this.#tasks.values()) {
          for (const call of calls) if (call.id === event.id) call.outcome = event.result.outcome
        }
        if (event.result.outcome === 'background') this.setInCard(event.id, false)
        else this.#calls.delete(event.id)
        return true
      case 'task':
        this.#setTask(event.task)
        return true
      case 'notice': {
        const text = { en: event.text.en.slice(0, MAX.notice), zh: event.text.zh.slice(0, MAX.notice) }
        const others = this.#notices.filter((other) => other.text.en !== text.en)
        this.#notices = [...others, { id: ++this.#noticeCount, severity: event.severity, text }]
        if (this.#notices.length > MAX.notices) this.#dropLeastNotice()
        return true
      }
      case 'finish':
        this.#isInTurn = false
        this.#earlierNotices = this.#noticeCount
        this.#dropCallsWithoutTask()
        return true
      default:
        return beginsTurn
    }
  }

  /** Takes the agent session's own list of its jobs. What ran in a session that has closed is over. */
  follow({ isOpen, backgroundTasks }: Pick<ConversationStatus, 'isOpen' | 'backgroundTasks'>): void {
    // A job is matched with its task by label, so the two are spelt alike.
    this.#jobs = isOpen ? backgroundTasks.map((job) => ({ ...job, label: reveal(job.label) })) : []
    if (isOpen || this.#isInTurn) return
    for (const task of this.#tasks.values()) if (task.state === 'running') task.state = 'stopped'
    this.#dropCallsWithoutTask()
  }

  setInCard(callId: string, isInCard: boolean): void {
    const call = this.#calls.get(callId)
    if (call) call.isInCard = isInCard
  }

  dismiss(noticeId: number): void {
    this.#notices = this.#notices.filter(({ id }) => id !== noticeId)
  }

  /** The agent's session may know a task under another id than its call does, and may know more of them. */
  #listTasks(): LiveTask[] {
    const unmatched = new Set(this.#jobs)
    const tasks = [...this.#tasks.values()].map((task) => {
      const isSame = ({ id, label }: { id: string; label: string }): boolean => id === task.id || label === task.label
      const job = task.state === 'running' ? [...unmatched].find(isSame) : undefined
      if (job) unmatched.delete(job)
      return job ? { ...task, id: job.id, canStop: job.stoppable } : task
    })
    for (const { id, label, stoppable } of unmatched) {
      tasks.push({ id, kind: 'command', label: shorten(label), state: 'running', canStop: stoppable, calls: [] })
    }
    return tasks.slice(-MAX.tasks)
  }

  /** Warnings and errors stay until they are dismissed. */
  #beginTurn(): void {
    this.#isInTurn = true
    this.#notices = this.#notices.filter(({ id, severity }) => severity !== 'info' || id > this.#earlierNotices)
    for (const [id, { state }] of this.#tasks) if (state !== 'running') this.#tasks.delete(id)
  }

  #addCall({ id, title, arguments: input, parent }: ToolCall): boolean {
    const label = shorten(typeof input['command'] === 'string' ? input['command'] : title)
    this.#calls.set(id, { id, label, output: '', isInCard: false })
    const task = parent === undefined ? undefined : this.#tasks.get(parent)
    if (task) task.calls = [...task.calls, { id, label }].slice(-MAX.callsOfTask)
    return task !== undefined
  }

  #setTask({ id, kind, label, state, callId }: Task): void {
    const calls = this.#tasks.get(id)?.calls ?? []
    this.#tasks.set(id, { id, kind, label, state, callId, canStop: false, calls })
    if (state !== 'running' && callId) this.#calls.delete(callId)
    const tasks = [...this.#tasks.values()]
    if (tasks.length > MAX.tasks) this.#tasks.delete((tasks.find((task) => task.state !== 'running') ?? tasks[0]!).id)
  }

  #dropLeastNotice(): void {
    this.dismiss((this.#notices.find(({ severity }) => severity === 'info') ?? this.#notices[0]!).id)
  }

  #dropCallsWithoutTask(): void {
    const kept = [...this.#tasks.values()].flatMap(({ state, callId }) => (state === 'running' ? callId : []))
    for (const id of this.#calls.keys()) if (!kept.includes(id)) this.#calls.delete(id)
  }
}

function shorten(label: string): string {
  return label.length > MAX.label ? `${label.slice(0, MAX.label)}…` : label
}
