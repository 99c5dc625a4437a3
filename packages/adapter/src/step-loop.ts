import { AcpError, checkArguments, overlay, render } from '@dsh-llm-acp/base'
import type {
  Finish,
  HeldConversation,
  ListeningConversation,
  Message,
  Model,
  PendingCall,
  Provider,
  Turn,
  TurnRequest,
} from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate/chunks'
import { CallBacklog } from './call-backlog.ts'
import type { Host, HostConversation, Selection, StepRequest } from './host.ts'
import { withImageNotes } from './show-images.ts'
import { endStep, streamStep, type StepEnd, type StepSignal } from './stream-step.ts'
import { texts } from './texts.ts'
import { UsageLedger } from './usage-ledger.ts'

/** Where a turn runs. */
export interface Target extends Selection {
  serverId: string
}

/** What the loop knows of one server in its conversation. */
interface ServerState {
  /** Where its latest turn ran. */
  target: Target
  /** A turn of its own that is yet to be shown. */
  unshown?: Turn
  backlog: CallBacklog
}

/** A turn of the host that is held on an agent's turn. */
export interface Held {
  target: Target
  /** As it was described when the turn began. */
  model: Promise<Model> | undefined
  /** Absent from the moment that the host is woken until its first step. */
  turn?: Turn
  isWakeUp?: boolean
  /** The id of the user's latest message when the turn began. */
  asked?: string
  /** That of the latest step. */
  signal?: AbortSignal
  /** The host is reading a step that has not come to its end. */
  isInStep?: boolean
  /** How the agent's turn failed, while the host stores the text before it. */
  failure?: Finish
  /** Steering, by id, and whether the agent has taken it. */
  steering: Map<string, boolean>
  release(): void
  released: PromiseWithResolvers<void>
}

interface LoopListeners {
  /** A turn on this route has ended. */
  onRelease(route: string): unknown
  /** The conversation's model has been changed from here. */
  onPick(): void
  /** The host has closed the conversation. */
  onGone(): unknown
}

/** A host logs each event. People cannot tell text that is this late. */
const MERGE_TEXT_MS = 40

/**
 * Plays one conversation's agent turns through the host's loop. Each tool call ends a step, and the next step carries
 * on with the same turn. Work that an agent begins by itself gets a turn of its own.
 */
export class StepLoop {
  held: Held | undefined
  readonly #provider: Provider
  readonly #host: Host
  readonly #listeners: LoopListeners
  readonly #ledger = new UsageLedger()
  readonly #servers = new Map<string, ServerState>()
  #conversation: HostConversation

  constructor(provider: Provider, host: Host, conversation: HostConversation, listeners: LoopListeners) {
    this.#provider = provider
    this.#host = host
    this.#conversation = conversation
    this.#listeners = listeners
    this.#follow(conversation)
  }

  /** The latest object that the host gives for the conversation is the one that counts. */
  use(conversation: HostConversation): this {
    if (conversation !== this.#conversation) this.#follow((this.#conversation = conversation))
    return this
  }

  /** The conversation as the provider is to know it, with the tools that this server is given. */
  listening(target: Target, tools: ListeningConversation['tools']): ListeningConversation {
    const state = Object.assign(this.#stateOf(target), { target })
    const listeners: Partial<ListeningConversation> = {
      tools,
      onTurn: (turn) => {
        state.unshown = turn
        this.#wake(state)
      },
      onTitle: (title) => this.#conversation.suggestTitle?.(title),
      onEvent: (event) => {
        this.#host.observer?.hear(target.serverId, this.#conversation, event)
        if (event.type === 'steered') for (const { id } of event.messages) this.held?.steering.set(id, true)
        if (event.type === 'tool-call') state.backlog.add(event)
      },
    }
    return overlay(listeners, () => this.#conversation)
  }

  step(request: StepRequest, target: Target, toTurnRequest: () => TurnRequest): AsyncIterable<StreamChunk> {
    if (this.held && followsStop(request, this.held)) this.#release(undefined)
    if (this.held?.failure) return endStep({ finish: this.#release(this.held.failure) }, this.#host)
    const held = (this.held ??= this.#hold(target))
    try {
      return this.#beginStep(held, request, target, toTurnRequest)
    } catch (error) {
      // A turn that stayed held would take the place of the next one.
      this.#releaseIfHeld(held)
      throw error
    }
  }

  #beginStep(
    held: Held,
    request: StepRequest,
    target: Target,
    toTurnRequest: () => TurnRequest,
  ): AsyncIterable<StreamChunk> {
    const host = this.#host
    if (!held.turn) {
      const state = this.#stateOf(target)
      held.isWakeUp ??= request.isWakeUp()
      if (state.backlog.hasLeftOver) {
        if (held.isWakeUp) {
          const calls = state.backlog.takeLeftOver()
          const isStopped = request.signal?.aborted
          return endStep(isStopped ? { finish: this.#release({ kind: 'stop' }) } : this.#showCalls(state, calls), host)
        }
        this.#wake(state)
      }
      const { unshown } = state
      const asking = held.isWakeUp ? undefined : toTurnRequest()
      state.unshown = undefined
      held.asked = latestAsked(asking?.messages ?? [])
      // With a message to answer, the new turn begins with whatever the agent has done meanwhile.
      held.turn = asking ? this.#provider.startTurn({ ...asking, mergeTextMs: MERGE_TEXT_MS }) : unshown
      if (!held.turn) return endStep({ finish: this.#release({ kind: 'stop' }) }, host)
      state.backlog.beginTurn(held.turn)
    }
    if (request.signal !== held.signal && !held.isInStep) {
      held.signal = request.signal
      if (held.signal?.aborted) held.turn.cancel()
      held.signal?.addEventListener('abort', () => held.turn?.cancel(), { once: true })
    }
    return this.#readStep(held, held.turn, request.signal)
  }

  async *#readStep(held: Held, turn: Turn, stop: AbortSignal | undefined): AsyncGenerator<StreamChunk> {
    // Two readers would each get a part of the events, and one of them no finish.
    if (held.isInStep) throw new AcpError('BAD_CALL', texts.stepOpen())
    held.isInStep = true
    let hasEnded = false
    try {
      yield* streamStep(
        turn,
        this.#host,
        (signal, { hasText }) => {
          if (stop?.aborted && signal.type !== 'finish') return undefined
          const end = this.#onSignal(held, signal, hasText && !stop?.aborted)
          hasEnded = end !== undefined && 'finish' in end
          held.isInStep = !hasEnded
          return end
        },
        () => this.#host.observer?.isWatched(this.#conversation.id) === true,
      )
    } finally {
      if (!hasEnded) held.isInStep = false
      // The host has left the step, or one of its functions has thrown. After Stop it may still be closing cards.
      if (!hasEnded && !stop?.aborted) this.#releaseIfHeld(held)
    }
  }

  #onSignal(held: Held, signal: StepSignal, hasTextToKeep: boolean): StepEnd | { note: string } | undefined {
    const conversation = this.#conversation
    switch (signal.type) {
      case 'plan':
        return void conversation.writeTodos?.(signal.todos)
      case 'usage':
        return void this.#ledger.note(signal.usage)
      case 'selection': {
        const picking = conversation.select?.({
          ...held.target,
          model: signal.model ?? held.target.model,
          effort: signal.effort,
        })
        if (!picking) return { note: this.#words(texts.pickerDecides()) }
        // Nobody waits for this, so a rejection would end the host's process.
        return void Promise.allSettled([Promise.resolve(picking).then(this.#listeners.onPick)])
      }
      case 'tool-calls':
        return { ...this.#showCalls(this.#stateOf(held.target), signal.calls), usage: this.#ledger.step() }
      case 'host-calls':
        return {
          finish: { kind: 'tool-calls' },
          calls: conversation.harnessTools?.run(signal.calls),
          usage: this.#ledger.step(),
        }
      case 'steered':
        // Steering is logged between two steps, so the step ends where the agent got it.
        return signal.messages.some(({ id }) => conversation.isWaiting?.(id)) ? { finish: { kind: 'stop' } } : undefined
      case 'finish': {
        const { finish } = signal
        const usage = this.#ledger.end(signal.usage)
        // Where the text of a failed step would be dropped, the failure gets a step of its own.
        const isDeferred = 'failure' in finish && hasTextToKeep && conversation.tell?.(this.#words(texts.cutShort()))
        if (isDeferred) held.failure = finish
        return { finish: isDeferred ? { kind: 'stop' } : this.#release(finish), usage }
      }
      default:
        return undefined
    }
  }

  #showCalls({ backlog }: ServerState, pending: readonly PendingCall[]): StepEnd {
    for (const call of pending) backlog.markShown(call)
    // Mirrors come first: the host would run any call that it is shown.
    const calls = this.#conversation.mirror(
      pending.map((call) => withImageNotes(call, this.#host.storeImage)),
      (call) => backlog.markSkipped(call),
    )
    checkArguments('mirror()', { result: calls }, { result: 'list' })
    this.#host.observer?.showInCards(this.#conversation.id, calls)
    return { finish: { kind: 'tool-calls' }, calls }
  }

  #follow(conversation: HostConversation): void {
    const { id, cwd } = conversation
    const each = (): HeldConversation[] =>
      [...this.#servers.keys()].map((server) => this.#provider.conversation({ server, id, cwd }))
    conversation.follow?.({
      onPolicyChange: () => each().forEach((held) => held.policyChanged()),
      onGone: () => {
        if (conversation !== this.#conversation) return
        this.#listeners.onGone()
        this.#host.observer?.forget(id)
        for (const held of each()) void held.close()
        this.#servers.clear()
      },
    })
  }

  #stateOf(target: Target): ServerState {
    const state = this.#servers.get(target.serverId) ?? { target, backlog: new CallBacklog() }
    this.#servers.set(target.serverId, state)
    return state
  }

  #hold(target: Target): Held {
    const steering = new Map<string, boolean>()
    const offer = (message: Message): boolean => {
      if (!steering.has(message.id)) {
        steering.set(message.id, false)
        held.turn?.steer([message], { atOnceOnly: true })
      }
      // Input that comes before the first step is part of the request.
      return !held.turn || steering.get(message.id) === true
    }
    const release = this.#conversation.holdTurn(target, { offer, onTurnEnd: () => this.#releaseIfHeld(held) })
    checkArguments('holdTurn()', { result: release }, { result: 'function' })
    const model = this.#provider.server(target.serverId)?.describeModel(target.model)
    const held: Held = { target, model, steering, release, released: Promise.withResolvers() }
    return held
  }

  /** A later turn may have taken its place. */
  #releaseIfHeld(held: Held): void {
    if (this.held === held) this.#release(undefined)
  }

  #release<T>(result: T): T {
    const { held } = this
    if (!held) return result
    this.held = undefined
    held.released.resolve()
    held.turn?.cancel()
    held.release()
    this.#listeners.onRelease(held.target.route)
    void this.#keepLeftOver(this.#stateOf(held.target), held.turn)
    return result
  }

  /** However a turn ends, the calls that it did not get to show are shown after it. */
  async #keepLeftOver(state: ServerState, turn: Turn | undefined): Promise<void> {
    await turn?.result
    if (await state.backlog.endTurn()) this.#wake(state)
  }

  #wake(state: ServerState): void {
    const { serverId } = state.target
    const wake = async (): Promise<void> => {
      const name = this.#provider.server(serverId)?.settings.name
      if (name === undefined || this.#servers.get(serverId) !== state) return
      // Waking the host would also send the steering that Stop held back, so those calls wait for the next turn.
      if (!state.unshown && (!state.backlog.hasLeftOver || this.#conversation.holdsSteering?.())) return
      // Another server's work was shown first.
      if (this.held) return this.held.released.promise.then(() => void setImmediate(() => this.#wake(state)))
      this.held = this.#hold(state.target)
      return this.#conversation.wake(this.#words(state.unshown ? texts.wentOn({ name }) : texts.alsoDid({ name })))
    }
    // If the host cannot be woken, the work leads the next turn.
    void Promise.resolve()
      .then(() => this.#conversation.whenIdle())
      .then(wake)
      .catch(() => this.held?.turn ?? this.#release(undefined))
  }

  #words(text: Parameters<typeof render>[0]): string {
    return render(text, this.#host.locale())
  }
}

/** Whether the request begins a new turn, though the host has not said that the stopped one is over. */
function followsStop(request: StepRequest, held: Held): boolean {
  return held.signal?.aborted === true && !request.signal?.aborted && latestAsked(request.messages()) !== held.asked
}

function latestAsked(messages: readonly Message[]): string | undefined {
  return messages.findLast(({ role }) => role === 'user')?.id
}
