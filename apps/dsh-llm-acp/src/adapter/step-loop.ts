import { render } from '@dsh-llm-acp/base'
import type { Finish, ListeningConversation, Message, Model, Provider, Turn, TurnRequest } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate/chunks'
import type { Host, HostConversation, HostRequest, Selection } from '../host/host.ts'
import type { LiveWork } from '../live/live-work.ts'
import { withImageNotes } from './show-images.ts'
import { emptyStep, streamStep, type StepEnd, type StepSignal } from './stream-step.ts'
import { texts } from './texts.ts'
import { UsageLedger } from './usage-ledger.ts'

/** Where a turn runs. */
export interface Target extends Selection {
  serverId: string
}

/** A dsh turn that is held on an agent's turn. */
interface Held {
  target: Target
  /** As it was described when the turn began. */
  model: Promise<Model> | undefined
  /** Absent from the moment that dsh is woken until its first step. */
  turn?: Turn
  /** How the agent's turn failed, while dsh stores the text before it. */
  failure?: Finish
  /** Steering, by id, and whether the agent has taken it. */
  steering: Map<string, boolean>
  release(): void
}

interface LoopListeners {
  live: LiveWork
  /** A turn on this route has ended. */
  onRelease(route: string): unknown
  /** The conversation's model has been changed from here. */
  onPick(): void
  /** dsh has closed the conversation. */
  onGone(): unknown
}

/** dsh pays for each event. People cannot tell text that is this late. */
const MERGE_TEXT_MS = 40

/**
 * Plays one conversation's agent turns through dsh's loop. Each tool call ends a dsh step, and the next step carries
 * on with the same turn. Work that an agent begins by itself gets a dsh turn of its own.
 */
export class StepLoop {
  held: Held | undefined
  readonly #provider: Provider
  readonly #host: Host
  readonly #conversation: HostConversation
  readonly #listeners: LoopListeners
  readonly #ledger = new UsageLedger()
  /** By server: where its latest turn ran, and any turn of its own that is yet to be shown. */
  readonly #servers = new Map<string, { target: Target; unshown?: Turn }>()

  constructor(provider: Provider, host: Host, conversation: HostConversation, listeners: LoopListeners) {
    this.#provider = provider
    this.#host = host
    this.#conversation = conversation
    this.#listeners = listeners
    const { id, cwd } = conversation
    const each = () => [...this.#servers.keys()].map((server) => provider.conversation({ server, id, cwd }))
    conversation.follow({
      onPolicyChange: () => each().forEach((held) => held.policyChanged()),
      onGone() {
        listeners.onGone()
        for (const held of each()) void held.close()
      },
    })
  }

  /** The conversation as the provider is to know it, with the tools that this server is given. */
  listening(target: Target, tools: ListeningConversation['tools']): ListeningConversation {
    const state = Object.assign(this.#servers.get(target.serverId) ?? { target }, { target })
    this.#servers.set(target.serverId, state)
    const listeners: Partial<ListeningConversation> = {
      tools,
      onTurn: (turn) => {
        state.unshown = turn
        void this.#wake(state)
      },
      onTitle: this.#conversation.suggestTitle,
      onEvent: (event) => {
        this.#listeners.live.hear(target.serverId, this.#conversation, event)
        if (event.type === 'steered') for (const { id } of event.messages) this.held?.steering.set(id, true)
      },
    }
    return Object.assign(Object.create(this.#conversation), listeners)
  }

  step(request: HostRequest, target: Target, toTurnRequest: () => TurnRequest): AsyncIterable<StreamChunk> {
    const host = this.#host
    if (this.held?.failure) return emptyStep(this.#release(this.held.failure), host)
    const held = (this.held ??= this.#hold(target))
    if (!held.turn) {
      const state = this.#servers.get(target.serverId)
      const unshown = state?.unshown
      if (state) state.unshown = undefined
      // With a message to answer, the new turn begins with whatever the agent has done meanwhile.
      held.turn = request.isWakeUp()
        ? unshown
        : this.#provider.startTurn({ ...toTurnRequest(), mergeTextMs: MERGE_TEXT_MS })
      if (!held.turn) return emptyStep(this.#release({ kind: 'stop' }), host)
      request.signal?.addEventListener('abort', () => held.turn?.cancel(), { once: true })
    }
    return streamStep(
      held.turn,
      host,
      (signal, { hasText }) => this.#onSignal(held, signal, hasText && !request.signal?.aborted),
      () => this.#listeners.live.isWatched(this.#conversation.id),
    )
  }

  #onSignal(held: Held, signal: StepSignal, hasTextToKeep: boolean): StepEnd | undefined {
    const conversation = this.#conversation
    switch (signal.type) {
      case 'plan':
        return void conversation.writeTodos(signal.todos)
      case 'usage':
        return void this.#ledger.note(signal.usage)
      case 'selection':
        return void this.#select({ ...held.target, model: signal.model ?? held.target.model, effort: signal.effort })
      case 'tool-calls': {
        // Mirrors come first: dsh would run any call that it is shown.
        const calls = conversation.mirror(signal.calls.map((call) => withImageNotes(call, this.#host.storeImage)))
        this.#listeners.live.showInCards(conversation.id, calls)
        return { finish: { kind: 'tool-calls' }, calls, usage: this.#ledger.step() }
      }
      case 'host-calls':
        return {
          finish: { kind: 'tool-calls' },
          calls: conversation.runCalls(signal.calls),
          usage: this.#ledger.step(),
        }
      case 'steered':
        // dsh logs steering between two steps, so the step ends where the agent got it.
        return signal.messages.some(({ id }) => conversation.isWaiting(id)) ? { finish: { kind: 'stop' } } : undefined
      case 'finish': {
        const { finish } = signal
        const usage = this.#ledger.end(signal.usage)
        // dsh drops the text of a step that fails, so the failure gets a step of its own.
        const isDeferred = 'failure' in finish && hasTextToKeep && conversation.tell(this.#words(texts.cutShort()))
        if (isDeferred) held.failure = finish
        return { finish: isDeferred ? { kind: 'stop' } : this.#release(finish), usage }
      }
      default:
        return undefined
    }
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
    const release = this.#conversation.holdTurn(target, { offer, onTurnEnd: () => this.#release(undefined) })
    const model = this.#provider.server(target.serverId)?.describeModel(target.model)
    const held: Held = { target, model, steering, release }
    return held
  }

  #release<T>(result: T): T {
    const { held } = this
    this.held = undefined
    held?.release()
    held?.turn?.cancel()
    if (held) this.#listeners.onRelease(held.target.route)
    return result
  }

  async #wake(state: { target: Target; unshown?: Turn }): Promise<void> {
    await this.#conversation.whenIdle()
    const server = this.#provider.server(state.target.serverId)
    if (!state.unshown || !server) return
    // Another server's work was shown first.
    if (this.held) return void setImmediate(() => void this.#wake(state))
    this.held = this.#hold(state.target)
    this.#conversation.wake(this.#words(texts.wentOn({ name: server.settings.name })))
  }

  async #select(selection: Target): Promise<void> {
    if (await this.#conversation.select(selection)) return this.#listeners.onPick()
    this.#conversation.tell(this.#words(texts.pickerDecides()))
  }

  #words(text: Parameters<typeof render>[0]): string {
    return render(text, this.#host.locale())
  }
}
