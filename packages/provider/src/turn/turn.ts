import { AcpError, toText, type Failure } from '@dsh-llm-acp/base'
import type { Message } from '@dsh-llm-acp/prompt'
import type { Finish, Usage } from '@dsh-llm-acp/translate'
import pLimit from 'p-limit'
import { readMessages } from '../conversation/check-call.ts'
import type { WorkSink } from '../session/work.ts'
import { texts } from '../texts.ts'
import { toFailure } from '../to-failure.ts'
import { EventQueue } from './event-queue.ts'
import { createModelView, TurnReader } from './turn-reader.ts'
import type { TurnOptions } from './turn-request.ts'
import { dueSteering, firstState, nextState, type TurnInput, type TurnState } from './turn-state.ts'
import type { ProviderEvent, StepEvent, Turn, TurnEvent, TurnOutput, TurnResult } from './turn-types.ts'

/** What a turn is asked. Work that the agent began by itself has no such thing. */
export interface Asked extends TurnOptions {
  messages(): Promise<readonly Message[]> | readonly Message[]
  /** The conversation only ever grows, though `messages` may lack its beginning. */
  isAppendOnly?: boolean
}

/** Sends a prompt that has been prepared, calls `onOpen` once it is out, and never rejects. */
export type SendPrompt = (onOpen: () => void) => Promise<{ finish: Finish; next?: 'retry' | 'continue' }>

/** What a turn needs of its conversation. */
export interface TurnOwner {
  name(): string
  /** Rejects with an `undelivered` error if another try may do better. */
  prepare(asked: Asked, messages: readonly Message[], sink: WorkSink): Promise<SendPrompt>
  /** Whether the agent took the messages into the work under way. */
  inject(messages: readonly Message[], signal: AbortSignal): Promise<boolean>
  /** Whether this turn is showing work that the agent began by itself. */
  isAgentBusy(turn: Turn): boolean
  cancelWork(): void
  release(callId: string): void
  policyChanged(): void
  onEvent(turn: RunningTurn, event: TurnEvent): void
}

/** Runs the state machine of `turn-state.ts`: each input goes through `#dispatch`, and each phase has one action. */
export class RunningTurn implements Turn, WorkSink {
  readonly asked: Asked | undefined
  readonly events: TurnReader<TurnEvent>
  readonly #plain: TurnReader<ProviderEvent>
  readonly #owner: TurnOwner
  readonly #abort = new AbortController()
  readonly #result = Promise.withResolvers<TurnResult>()
  readonly #offers = pLimit(1)
  readonly #onAbort = (): void => this.#interrupt(this.asked?.signal?.reason)
  #state: TurnState
  #queue = new EventQueue()
  #send: SendPrompt | undefined
  #isPromptOpen = false
  #session: Pick<TurnResult, 'sessionId' | 'resumed'> = {}
  /** The usage so far, and the part of it that belongs to earlier prompts. */
  #usage: { sum?: Usage; earlier?: Usage } = {}

  constructor(owner: TurnOwner, asked?: Asked) {
    this.#owner = owner
    this.asked = asked
    this.#state = firstState(asked ? 'waiting' : 'listening')
    this.#queue.mergeTextMs = asked?.mergeTextMs ?? 0
    const source = { queue: () => this.#queue, cancel: () => this.cancel(), release: owner.release }
    this.events = new TurnReader(source, (event) => event)
    this.#plain = new TurnReader(source, createModelView())
    asked?.signal?.addEventListener('abort', this.#onAbort, { once: true })
  }

  get result(): Promise<TurnResult> {
    return this.#result.promise
  }

  get signal(): AbortSignal {
    return this.#abort.signal
  }

  get isEnding(): boolean {
    return this.#state.isStopped || this.#state.phase === 'finished'
  }

  get hasText(): boolean {
    return this.#queue.hasText
  }

  get isRead(): boolean {
    return this.#queue.reader !== undefined
  }

  [Symbol.asyncIterator](): AsyncGenerator<ProviderEvent> {
    return this.#plain[Symbol.asyncIterator]()
  }

  step(): AsyncGenerator<StepEvent> {
    return this.#plain.step()
  }

  steer(given: readonly Message[], { atOnceOnly = false } = {}): boolean {
    const messages = readMessages(given)
    // Without the conversation's messages, no prompt could follow.
    if (this.isEnding || (!this.asked && !atOnceOnly)) return false
    this.#dispatch({ type: 'steer', messages, atOnceOnly })
    this.#offerSteering()
    return true
  }

  policyChanged(): void {
    this.#owner.policyChanged()
  }

  cancel(): void {
    this.#interrupt()
  }

  fail(failure: Failure): void {
    this.#stop({ kind: 'error', failure })
  }

  /** No earlier turn is left. */
  begin(): void {
    if (this.asked?.signal?.aborted) this.#onAbort()
    this.#dispatch({ type: 'free' })
  }

  workEnded(finish: Finish): void {
    // Steering that is on its way is first either taken, or taken back.
    void this.#offers(() => {
      if (!this.#owner.isAgentBusy(this)) this.#dispatch({ type: 'work-ended', finish })
    })
  }

  /** Puts the events of a turn that nobody read ahead of this one's, which then shows the rest of that work too. */
  inherit(unread: RunningTurn): void {
    const { phase, finish } = unread.#state
    ;[this.#queue, unread.#queue] = [unread.#queue, this.#queue]
    this.#queue.mergeTextMs = unread.#queue.mergeTextMs
    this.#queue.reopen()
    this.#usage = { sum: unread.#usage.sum, earlier: phase === 'finished' ? unread.#usage.sum : unread.#usage.earlier }
    unread.#usage = {}
    if (finish.kind === 'error') {
      this.#queue.push({
        type: 'notice',
        severity: 'error',
        text: finish.failure.text ?? toText(finish.failure.message),
      })
    }
    if (phase === 'finished') unread.#queue.push({ type: 'finish', finish: { kind: 'stop' } })
    else unread.#dispatch({ type: 'handed-over' })
  }

  emit(output: TurnOutput): void {
    if (output.type === 'session') {
      if (this.#session.sessionId === output.sessionId) return
      this.#session = { sessionId: output.sessionId, resumed: output.resumed }
    }
    if (output.type === 'usage')
      output = { type: 'usage', usage: (this.#usage.sum = add(this.#usage.earlier, output.usage)) }
    this.#owner.onEvent(this, this.#queue.push(output))
    if (this.#queue.isFull)
      this.fail(new AcpError('OUTPUT_OVERFLOW', texts.outputOverflow({ name: this.#owner.name() })).failure)
  }

  #dispatch(input: TurnInput): void {
    const before = this.#state
    const state = (this.#state = nextState(before, input))
    const added = state.added.slice(before.added.length)
    if (added.length > 0) this.emit({ type: 'steered', messages: added })
    if (state.isStopped) {
      this.#abort.abort()
      if (state.phase === 'listening') this.#owner.cancelWork()
    }
    if (state.entries === before.entries) return
    if (state.phase === 'preparing') void this.#prepare()
    else if (state.phase === 'prompting') void this.#prompt()
    else if (state.phase === 'finished') this.#finish()
  }

  async #prepare(): Promise<void> {
    try {
      const messages = [...(await this.asked!.messages()), ...this.#state.added]
      this.#send = await this.#owner.prepare(this.asked!, messages, this)
    } catch (error) {
      const finish: Finish = { kind: 'error', failure: toFailure(error, this.#owner.name()) }
      const next = AcpError.is(error) && RETRIED.has(error.code) && error.undelivered ? 'retry' : undefined
      return this.#dispatch({ type: 'ended', finish, next, isAgentBusy: this.#owner.isAgentBusy(this) })
    }
    this.#dispatch({ type: 'prepared' })
  }

  async #prompt(): Promise<void> {
    const end = await this.#send!(() => {
      this.#isPromptOpen = true
      this.#offerSteering()
    })
    this.#isPromptOpen = false
    this.#usage.earlier = this.#usage.sum
    // Steering that is on its way either joins this prompt or needs another.
    await this.#offers(() => {})
    this.#dispatch({ type: 'ended', ...end, isAgentBusy: this.#owner.isAgentBusy(this) })
  }

  #finish(): void {
    this.asked?.signal?.removeEventListener('abort', this.#onAbort)
    const { sum: usage } = this.#usage
    const unsent = dueSteering(this.#state)
    const result: TurnResult = { finish: this.#state.finish, ...(usage && { usage }), ...this.#session }
    if (unsent.length > 0) result.unsent = unsent
    this.emit({ type: 'finish', ...result })
    this.#result.resolve(result)
  }

  #offerSteering(): void {
    void this.#offers(async () => {
      const { steering, phase, isStopped } = this.#state
      if (steering.length === 0 || isStopped || !(this.#isPromptOpen || phase === 'listening')) return
      const messages = steering.map(({ message }) => message)
      try {
        if (await this.#owner.inject(messages, this.signal)) this.#dispatch({ type: 'steered', messages })
      } catch (error) {
        this.fail(toFailure(error, this.#owner.name()))
      }
    })
  }

  #interrupt(reason?: unknown): void {
    const name = this.#owner.name()
    const isTimeout = reason instanceof Error && reason.name === 'TimeoutError'
    const error = isTimeout
      ? new AcpError('TIMED_OUT', texts.timedOut({ name }))
      : new AcpError('ABORTED', texts.cancelled({ name }))
    this.#stop({ kind: 'aborted', failure: error.failure })
  }

  #stop(finish: Finish): void {
    if (!this.isEnding) this.#dispatch({ type: 'stop', finish, isAgentBusy: this.#owner.isAgentBusy(this) })
  }
}

/** The ways in which a process or a session can go from under a turn that has sent nothing. */
const RETRIED = new Set([
  'SERVER_CHANGED',
  'SESSION_LOST',
  'SESSION_CLOSED',
  'AGENT_EXITED',
  'AGENT_DISCONNECTED',
  'AGENT_STOPPED',
])

/** The latest figures describe the context and the cost; the counts of tokens add up. */
function add(earlier: Usage | undefined, latest: Usage): Usage {
  if (!earlier) return latest
  const [before, now] = [earlier.totals, latest.totals]
  const totals = before &&
    now && {
      input: before.input + now.input,
      cachedRead: before.cachedRead + now.cachedRead,
      cachedWrite: before.cachedWrite + now.cachedWrite,
      output: before.output + now.output,
    }
  return { ...earlier, ...latest, outputTokens: earlier.outputTokens + latest.outputTokens, ...(totals && { totals }) }
}
