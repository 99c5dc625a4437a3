import type { Failure } from '@dsh-llm-acp/base'
import type { Message } from '@dsh-llm-acp/prompt'
import type { Environment } from '../environment.ts'
import { Grants } from '../permissions/grants.ts'
import type { ServerContext } from '../server/server-context.ts'
import { createMemoryStore } from '../storage/store.ts'
import { RunningTurn, type Asked, type TurnOwner } from '../turn/turn.ts'
import type { ListeningConversation, TurnOptions } from '../turn/turn-request.ts'
import type { TurnEvent } from '../turn/turn-types.ts'
import { toFailure } from '../to-failure.ts'
import { checkNewMessage, checkOptions } from './check-call.ts'
import { ConversationLink } from './conversation-link.ts'
import { ConversationRecord } from './conversation-record.ts'
import { readHost } from './read-host.ts'
import { StoredBinding } from './stored-binding.ts'
import { Transcript } from './transcript.ts'

interface ConversationParts {
  serverId: string
  /** Absent for a single turn outside any conversation. */
  id: string | undefined
  environment: Environment
  /** Throws if the server cannot be used. */
  server(): ServerContext
  name(): string
  /** It holds nothing that the store does not, so it can be dropped. */
  onSpent(): void
}

/** One conversation with one server. It owns its turns, its policy and, through its link, its binding and session. */
export class AgentConversation {
  readonly link: ConversationLink
  readonly #parts: ConversationParts
  readonly #turnOwner: TurnOwner
  readonly #grants = new Grants()
  #host: ListeningConversation | undefined
  /** The first one shows what the agent does, and the others wait for it. */
  #turns: RunningTurn[] = []
  /** The latest turn that the agent began by itself. */
  #unasked: RunningTurn | undefined
  #transcript: Transcript | undefined
  #title: string | undefined

  constructor(parts: ConversationParts) {
    const { serverId, id, environment } = parts
    this.#parts = parts
    const place = [id === undefined ? createMemoryStore() : environment.store, serverId, id ?? ''] as const
    const stored = { binding: new StoredBinding(...place), record: new ConversationRecord(...place) }
    const link = (this.link = new ConversationLink(stored, parts.server, {
      grants: this.#grants,
      conversation: () => this.#host,
      sink: () => this.#turns[0] ?? this.#beginUnasked(),
      tell: (event) => this.#callHost(() => this.#host?.onEvent?.(event)),
      onWorkEnded: (finish) => this.#turns[0]?.workEnded(finish),
      onChange: () => this.#changed(),
    }))
    this.#turnOwner = {
      name: parts.name,
      prepare: (asked, messages, sink) => link.prepare(asked, messages, sink),
      inject: (messages, signal) => link.inject(messages, signal),
      isAgentBusy: (turn) => turn === this.#turns[0] && link.live?.isWorkingAlone === true,
      cancelWork: () => link.live?.cancel(),
      release: (callId) => link.live?.release(callId),
      policyChanged: () => this.policyChanged(),
      onEvent: (turn, event) => this.#hear(turn, event),
    }
  }

  /** Whether a turn that somebody asked for is running. */
  get isBusy(): boolean {
    return this.#turns.some((turn) => turn.asked && !turn.isEnding)
  }

  /** Throws if the server cannot be used. */
  get server(): ServerContext {
    return this.#parts.server()
  }

  get hasTurn(): boolean {
    return this.#turns.length > 0
  }

  /** The host's side of it, which is used until another is given. */
  attach(host: ListeningConversation | undefined): this {
    this.#host = host && readHost(host, this.#parts.environment.onWarning)
    this.link.record.inherit(host?.forkOf)
    return this
  }

  /** A call of the wrong form gives a turn that fails, since starting one never throws. */
  start(host: ListeningConversation | undefined, read: () => Asked): RunningTurn {
    let asked: Asked
    try {
      asked = read()
      checkOptions(asked)
      this.attach(host)
    } catch (error) {
      this.#changed()
      return this.refuse(toFailure(error, this.#parts.name()))
    }
    const turn = this.#enqueue(new RunningTurn(this.#turnOwner, asked))
    if (turn === this.#turns[0]) turn.begin()
    return turn
  }

  /** A turn that fails at once, and leaves the others alone. */
  refuse(failure: Failure): RunningTurn {
    const turn = new RunningTurn(this.#turnOwner, { messages: () => [] })
    turn.fail(failure)
    return turn
  }

  /** Starts a turn for one new message, and keeps the transcript itself. */
  send(host: ListeningConversation, message: Message, options: TurnOptions): RunningTurn {
    return this.start(host, () => {
      checkNewMessage(message)
      const transcript = this.#keepTranscript()
      let messages: Promise<Message[]> | undefined
      return { ...options, isAppendOnly: true, messages: () => (messages ??= transcript.begin(message)) }
    })
  }

  policyChanged(): void {
    void this.link.live?.keeper.policyChanged()
  }

  /** Runs work on the agent session that is no turn. */
  async between<T>(work: (link: ConversationLink) => Promise<T>): Promise<T> {
    try {
      return await work(this.link)
    } finally {
      if (this.#turns.length === 0) this.link.rest()
      this.#changed()
    }
  }

  /** Ends its turns, with `failure` if one is given, and closes its agent session. */
  async close({ failure, forget = false }: { failure?: Failure; forget?: boolean } = {}): Promise<void> {
    const turns = this.#turns.toReversed()
    for (const turn of turns) {
      if (failure) turn.fail(failure)
      else turn.cancel()
    }
    // The processes are being stopped, and their sessions' ends are no news.
    if (failure) void this.link.live?.close({ forget: false, quietly: true })
    await Promise.all(turns.map(({ result }) => result))
    // A message that was sent meanwhile has taken the conversation up again.
    if (this.hasTurn && !forget) return
    await Promise.all([this.link.close({ forget }), forget ? this.#keepTranscript().clear() : this.#transcript?.saved])
    if (this.#isInUse) return
    this.#unasked = undefined
    this.#parts.onSpent()
  }

  get #isInUse(): boolean {
    return this.link.live !== undefined || this.link.isOpening || this.hasTurn
  }

  #keepTranscript(): Transcript {
    const { environment, serverId, id = '' } = this.#parts
    return (this.#transcript ??= new Transcript(environment.store, serverId, id))
  }

  #beginUnasked(): RunningTurn {
    const turn = this.#enqueue(new RunningTurn(this.#turnOwner))
    this.#unasked = turn
    // The host hears of it once the event that began it is in it.
    queueMicrotask(() => this.#unasked === turn && this.#callHost(() => this.#host?.onTurn?.(turn)))
    return turn
  }

  #enqueue(turn: RunningTurn): RunningTurn {
    const unread = this.#unasked?.isRead ? undefined : this.#unasked
    this.#unasked = undefined
    this.#turns = [...this.#turns.filter((other) => other !== unread), turn]
    if (unread) turn.inherit(unread)
    return turn
  }

  #hear(turn: RunningTurn, event: TurnEvent): void {
    if (!this.#turns.includes(turn)) return
    const isShowing = turn === this.#turns[0]
    if (isShowing) this.#transcript?.record(event)
    if (this.#host?.onEvent) this.#callHost(() => this.#host!.onEvent!(event))
    if (event.type !== 'finish') return
    this.#turns = this.#turns.filter((other) => other !== turn)
    if (!isShowing) return
    this.link.rest()
    this.#turns[0]?.begin()
    this.#changed()
  }

  #changed(): void {
    const { environment, serverId, id, onSpent } = this.#parts
    this.#noteReports()
    if (id !== undefined) environment.onChange({ kind: 'conversation', server: serverId, conversation: id })
    void Promise.resolve(this.#transcript?.saved).then(() => {
      const hasNews = this.#unasked !== undefined && !this.#unasked.isRead
      if (!this.#isInUse && !hasNews && !this.link.binding.isAhead && this.#grants.isEmpty) onSpent()
    })
  }

  #noteReports(): void {
    const { live, record } = this.link
    if (!live) return
    const { session, lease } = live.open
    record.noteCost(session)
    if (!session.title || session.title === this.#title) return
    const title = (this.#title = session.title)
    this.#callHost(() => this.#host?.onTitle?.(lease.process.client.mask(title)))
  }

  #callHost(call: () => void): void {
    try {
      call()
    } catch (error) {
      this.#parts.environment.onWarning(`A conversation's listener failed: ${String(error)}`)
    }
  }
}
