import type { ContentBlock, PromptResponse, SessionUpdate } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/base'
import { STATE_UPDATES } from '../protocol/read-state-update.ts'
import type { PromptHandlers, SessionEvent } from '../session-types.ts'
import { startTimer } from '../wait.ts'
import type { Link } from './link.ts'
import { CANCELLED, PromptRun } from './prompt-run.ts'
import { isCallUpdate, ToolCalls } from './tool-calls.ts'

/** One stretch of work, from `running` to `idle`. A prompt begins it or joins it. */
export interface Work {
  prompt?: PromptRun
  /** Aborts when the agent's questions no longer need an answer. */
  readonly questions: AbortController
  readonly over: PromiseWithResolvers<void>
  openQuestions: number
  /** Ends unprompted work whose end the agent does not signal. */
  silence?: NodeJS.Timeout
  /** Runs from a cancel until the session is abandoned. */
  grace?: NodeJS.Timeout
}

export interface Ending {
  prompted: boolean
  cancelled: boolean
  /** The agent ignored the cancel. */
  unanswered: boolean
  error?: AcpError
}

interface ActivityOwner {
  readonly id: string
  /** Whether the session has handlers, which hear its work between prompts. */
  readonly listening: boolean
  readonly maySignIn: boolean
  emit(event: SessionEvent): void
  onCancel(): void
  /** The work is over. The owner says so, and closes the session if it is of no more use. */
  afterWork(ending: Ending): void
}

/** Whether a session is running or idle, and which work each update and question belongs to. */
export class Activity {
  readonly calls = new ToolCalls()
  work: Work | undefined
  /** Requests to change a setting that are under way. Some agents confirm them in words. */
  configuring = 0
  readonly #link: Link
  readonly #owner: ActivityOwner
  /** What the agent last signalled, if it signals at all. */
  #agentWorks = false
  /** Before its first prompt, all that an agent sends is a greeting or the late end of a replay. */
  #wasPrompted = false
  /** Runs after a cancel, while the cancelled work may still trail off. */
  #trailing: NodeJS.Timeout | undefined

  constructor(link: Link, owner: ActivityOwner) {
    this.#link = link
    this.#owner = owner
  }

  async prompt(content: readonly ContentBlock[], handlers: Partial<PromptHandlers>): Promise<PromptResponse> {
    if (handlers.signal?.aborted) return CANCELLED
    if (!this.work || !this.#owner.listening) this.calls.startStretch()
    const work = (this.work ??= newWork())
    const run = (work.prompt = new PromptRun(this.#link, this.#owner.id, handlers, work.questions))
    clearTimeout(work.silence)
    this.#wasPrompted = true
    this.#stopTrailing()
    const cancel = (): void => void this.cancel()
    handlers.signal?.addEventListener('abort', cancel)
    let error: AcpError | undefined
    try {
      this.#owner.emit({ type: 'state', state: 'running', prompted: true })
      return await run.run(content, this.#owner.maySignIn)
    } catch (cause) {
      if (AcpError.is(cause)) error = cause
      throw cause
    } finally {
      handlers.signal?.removeEventListener('abort', cancel)
      this.#finish(work, { unanswered: run.unanswered, error })
    }
  }

  async cancel(): Promise<void> {
    const { work } = this
    if (!work) return
    const { prompt } = work
    if (prompt?.quiet) prompt.quiet.end()
    else if (!work.grace) {
      const { cancelGraceMs } = this.#link.context.timeouts
      work.grace = startTimer(cancelGraceMs, () =>
        prompt ? prompt.giveUp() : this.#finish(work, { unanswered: true }),
      )
      prompt?.markCancelled()
      if (prompt?.unanswered ?? true) this.#link.agent.cancel(this.#owner.id)
      work.questions.abort()
      this.#owner.onCancel()
      // Without a prompt to answer, an agent can only fall silent.
      if (!prompt) this.#awaitSilence(work, cancelGraceMs / 3)
    }
    await work.over.promise
  }

  /** The session has closed, so unprompted work ends without `idle`. */
  stop(): void {
    if (this.work && !this.work.prompt) this.#release(this.work)
    this.#stopTrailing()
  }

  receive(update: SessionUpdate): void {
    if (!this.work && this.#isWork(update)) {
      if (this.#mayWake()) this.#wake()
      else if (!this.#wasPrompted) return
    }
    const { work } = this
    // A call of earlier work is no part of this work, nor a sign of it.
    if (isCallUpdate(update) && !this.calls.read(update)) return this.#owner.emit({ type: 'update', update })
    const prompt = work?.prompt
    if (prompt) {
      prompt.quiet?.extend()
      prompt.showedWork ||= !STATE_UPDATES.includes(update.sessionUpdate)
    } else this.heard()
    this.#owner.emit({ type: 'update', update })
    prompt?.handlers.onUpdate?.(update)
  }

  /** The agent says that it has begun or ended work. */
  signal(working: boolean): void {
    const began = working && !this.#agentWorks
    this.#agentWorks = working
    const { work } = this
    if (began) {
      this.#stopTrailing()
      work?.prompt?.quiet?.end()
    } else if (!working && work && !work.prompt) this.#finish(work)
  }

  /** The work that a question belongs to, begun if need be. There is none while a cancel trails off. */
  workForQuestion(): Work | undefined {
    if (this.work?.prompt) this.work.prompt.showedWork = true
    return this.work ?? (this.#trailing ? undefined : this.#wake())
  }

  /** Unprompted work does not end while a question of it is open. */
  async whileAsking<T>(work: Work, answer: Promise<T>): Promise<T> {
    work.openQuestions++
    try {
      return await answer
    } finally {
      work.openQuestions--
      this.heard()
    }
  }

  /** Restarts the wait for the silence that ends unprompted work. */
  heard(): void {
    if (!this.work?.prompt) this.work?.silence?.refresh()
  }

  #isWork(update: SessionUpdate): boolean {
    if (isCallUpdate(update)) return this.calls.isNew(update)
    if (update.sessionUpdate !== 'agent_message_chunk' && update.sessionUpdate !== 'agent_thought_chunk') return false
    const isEmpty = update.content?.type === 'text' && !update.content.text
    return !isEmpty && (this.#agentWorks || this.configuring === 0)
  }

  #mayWake(): boolean {
    return !this.#trailing && (this.#wasPrompted || this.#agentWorks)
  }

  #wake(): Work {
    const work = (this.work = newWork())
    this.calls.startStretch()
    this.#awaitSilence(work, this.#link.context.timeouts.idleAfterMs)
    this.#owner.emit({ type: 'state', state: 'running', prompted: false })
    return work
  }

  #awaitSilence(work: Work, ms: number): void {
    clearTimeout(work.silence)
    work.silence = startTimer(ms, () => {
      const waits = !work.grace && (work.openQuestions > 0 || this.calls.open.length > 0)
      if (waits || this.#agentWorks) work.silence?.refresh()
      else this.#finish(work)
    })
  }

  #finish(work: Work, { unanswered = false, error }: { unanswered?: boolean; error?: AcpError } = {}): void {
    if (this.work !== work) return
    this.#release(work)
    const cancelled = work.grace !== undefined
    if (cancelled) {
      this.#trailing = startTimer(this.#link.context.timeouts.cancelGraceMs, () => this.#stopTrailing()).unref()
    }
    this.#owner.afterWork({ prompted: work.prompt !== undefined, cancelled, unanswered, error })
  }

  #release(work: Work): void {
    this.work = undefined
    clearTimeout(work.silence)
    clearTimeout(work.grace)
    work.prompt?.quiet?.end()
    work.questions.abort()
    work.over.resolve()
  }

  #stopTrailing(): void {
    clearTimeout(this.#trailing)
    this.#trailing = undefined
  }
}

function newWork(): Work {
  return { questions: new AbortController(), over: Promise.withResolvers(), openQuestions: 0 }
}
