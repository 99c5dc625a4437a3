import { AcpError } from '@dsh-llm-acp/connection'
import type { Message } from '@dsh-llm-acp/prompt'
import type { Failure, Finish } from '@dsh-llm-acp/translate'
import type { AgentRuntime } from '../server/agent-runtime.ts'
import { bindingFile } from '../storage/binding.ts'
import { createMemoryStore } from '../storage/store.ts'
import { toFailure } from '../to-failure.ts'
import { EventQueue, type ProviderEvent } from './event-queue.ts'
import { Exchange } from './exchange.ts'
import { prepareTurn } from './prepare-turn.ts'
import type { PromptEnd } from './running-prompt.ts'
import { readStep, type StepEvent } from './read-step.ts'
import type { TurnRequest } from './turn-request.ts'

/** Read it either by iterating or by steps. It never throws: a failure is its `finish`. */
export interface Turn extends AsyncIterable<ProviderEvent> {
  /** The events up to and including the next group of calls, or the finish. */
  step(): AsyncGenerator<StepEvent>
  /** Adds the user's input to the turn. `false` if it is too late, and the input needs a turn of its own. */
  steer(messages: readonly Message[]): boolean
  /** Call when the conversation's `policy()` has a new answer. */
  policyChanged(): void
  /** Leaving a `for await` early cancels too. */
  cancel(): void
}

/**
 * waiting → preparing → prompting → finished
 *
 * `waiting` is for the conversation's cancelled turn to settle. `preparing` has no side effects, so it starts over
 * if its process is replaced; so does `prompting`, only if the prompt is known not to have arrived.
 * Every state can go to `finished`, which happens once.
 */
type State = { name: 'waiting' | 'preparing' | 'finished' } | { name: 'prompting'; exchange: Exchange }

export class RunningTurn implements Turn {
  /** Resolves when the agent session is free for the conversation's next turn. */
  readonly settled: Promise<void>
  readonly #request: TurnRequest
  readonly #runtime: () => AgentRuntime
  readonly #abort = new AbortController()
  readonly #steering: Message[] = []
  readonly #queue: EventQueue
  #state: State = { name: 'waiting' }
  #failure: Failure | undefined
  #name: string
  #finishRead = false

  constructor(request: TurnRequest, runtime: () => AgentRuntime, previous?: Promise<void>) {
    this.#request = request
    this.#runtime = runtime
    this.#name = request.server
    this.#queue = new EventQueue(() =>
      this.fail({
        code: 'OUTPUT_OVERFLOW',
        message: `The turn was stopped, because over 128 MiB of output from ${this.#name} was waiting unread. Ask for less.`,
      }),
    )
    this.settled = this.#run(previous)
  }

  get server(): string {
    return this.#request.server
  }

  get isEnding(): boolean {
    return this.#abort.signal.aborted || this.#state.name === 'finished'
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<ProviderEvent> {
    try {
      while (!this.#finishRead) {
        const event = await this.#queue.next()
        this.#finishRead = event.type === 'finish'
        yield event
      }
    } finally {
      this.cancel()
    }
  }

  async *step(): AsyncGenerator<StepEvent> {
    if (this.#finishRead) return
    for await (const event of readStep(this.#queue, (callId) => this.#exchange?.run?.release(callId))) {
      this.#finishRead = event.type === 'finish'
      yield event
    }
  }

  steer(messages: readonly Message[]): boolean {
    if (this.isEnding || this.#exchange?.isClosed) return false
    this.#steering.push(...messages)
    this.#exchange?.steer()
    return true
  }

  policyChanged(): void {
    this.#exchange?.run?.policyChanged()
  }

  cancel(): void {
    if (!this.isEnding) this.#abort.abort()
  }

  fail(failure: Failure): void {
    if (this.isEnding) return
    this.#failure = failure
    this.#abort.abort()
  }

  get #exchange(): Exchange | undefined {
    return this.#state.name === 'prompting' ? this.#state.exchange : undefined
  }

  async #run(previous: Promise<void> | undefined): Promise<void> {
    const { signal } = this.#request
    const cancel = (): void => this.cancel()
    if (signal?.aborted) cancel()
    signal?.addEventListener('abort', cancel, { once: true })
    let end: Pick<PromptEnd, 'finish' | 'usage'>
    try {
      await previous
      end = (await this.#attempt(true)) ?? (await this.#attempt(false))!
    } catch (error) {
      end = { finish: { kind: 'error', failure: toFailure(error, this.#name) }, usage: undefined }
    }
    signal?.removeEventListener('abort', cancel)
    const finish = this.#abort.signal.aborted ? this.#interruption() : end.finish
    this.#state = { name: 'finished' }
    this.#queue.push({ type: 'finish', finish, ...(end.usage && { usage: end.usage }) })
  }

  /** `undefined` if nothing reached the agent and another process may do better. */
  async #attempt(mayRetry: boolean): Promise<PromptEnd | undefined> {
    const { signal } = this.#abort
    signal.throwIfAborted()
    this.#state = { name: 'preparing' }
    const runtime = this.#runtime()
    this.#name = runtime.server.name
    const { server, conversation } = this.#request
    const file = bindingFile(
      conversation ? runtime.environment.store : createMemoryStore(),
      server,
      conversation?.id ?? '',
    )

    return runtime.use(async () => {
      const wasRunning = runtime.client.status.state === 'ready'
      const isGone = (): boolean => runtime.retired || (wasRunning && runtime.client.status.state === 'failed')
      const binding = await file.read()
      let prepared
      try {
        if (runtime.retired) throw replaced(this.#name)
        prepared = await prepareTurn(runtime, this.#request, binding, signal)
      } catch (error) {
        if (mayRetry && isGone()) return undefined
        throw error
      }
      const fail = (failure: Failure): void => this.fail(failure)
      const context = { runtime, conversation, queue: this.#queue, steering: this.#steering, signal, fail }
      const exchange = new Exchange({ ...context, ...prepared, binding, file })
      this.#state = { name: 'prompting', exchange }
      const end = await runtime.prompting(() => exchange.complete())
      return mayRetry && end.delivery === 'undelivered' && !prepared.open.connection.alive ? undefined : end
    })
  }

  #interruption(): Finish {
    if (this.#failure) return { kind: 'error', failure: this.#failure }
    return { kind: 'aborted', failure: { code: 'ABORTED', message: `The turn on ${this.#name} was cancelled.` } }
  }
}

function replaced(name: string): AcpError {
  return new AcpError('SERVER_CHANGED', `The settings of ${name} changed as the turn began. Send the message again.`)
}
