import { stat } from 'node:fs/promises'
import { AcpError, unlessAborted } from '@dsh-llm-acp/base'
import {
  ASSUMED_WINDOW,
  canContinue,
  planDelta,
  planRebuild,
  UNBOUND,
  type Binding,
  type BindingChange,
  type BoundSession,
  type Message,
} from '@dsh-llm-acp/prompt'
import pLimit from 'p-limit'
import { launchFolder } from '../pool/launch-folder.ts'
import { windowOf } from '../server/catalogue.ts'
import type { ServerContext } from '../server/server-context.ts'
import { applyOptions } from '../session/agent-options.ts'
import { LiveSession, type SessionOwner } from '../session/live-session.ts'
import type { SessionSetup } from '../session/open-session.ts'
import type { WorkSink } from '../session/work.ts'
import { resolveReferences } from '../settings/references.ts'
import { digest } from '../storage/digest.ts'
import { texts } from '../texts.ts'
import { toFailure } from '../to-failure.ts'
import type { Asked, SendPrompt } from '../turn/turn.ts'
import type { TurnOptions } from '../turn/turn-request.ts'
import { isAnswer } from '../turn/turn-state.ts'
import { composePrompt, type Prompt } from './compose-prompt.ts'
import type { ConversationRecord } from './conversation-record.ts'
import { injectSteering } from './inject-steering.ts'
import { judgePrompt } from './judge-prompt.ts'
import { shownOfCutImport, type PastTurn, type Replay } from './read-replay.ts'
import type { StoredBinding } from './stored-binding.ts'

type Opening = Pick<SessionSetup, 'system' | 'previous' | 'mustRestore' | 'onReplay' | 'signIn' | 'signal'>

/**
 * The half of a conversation that faces the agent: its binding and its agent session. Nothing else changes either.
 * A message is recorded as sent before it is, and taken back only if the agent is known not to have had it.
 */
export class ConversationLink {
  readonly binding: StoredBinding
  readonly record: ConversationRecord
  live: LiveSession | undefined
  readonly #server: () => ServerContext
  readonly #owner: SessionOwner
  readonly #oneOpening = pLimit(1)
  readonly #injected = new Set<string>()
  /** A digest of what the agent learns only when a session opens. */
  #tooling: string | undefined

  constructor(
    { binding, record }: Pick<ConversationLink, 'binding' | 'record'>,
    server: () => ServerContext,
    owner: Omit<SessionOwner, 'onClosed'>,
  ) {
    this.binding = binding
    this.record = record
    this.#server = server
    this.#owner = {
      ...owner,
      onClosed: (closed) => {
        if (this.live === closed) this.live = undefined
        owner.onChange()
      },
    }
  }

  get isOpening(): boolean {
    return this.#oneOpening.activeCount + this.#oneOpening.pendingCount > 0
  }

  /** Gets an agent session onto the right model, and composes its prompt. Nothing is sent. */
  async prepare(asked: Asked, messages: readonly Message[], sink: WorkSink): Promise<SendPrompt> {
    const { signal } = sink
    const server = this.#server()
    const { id: self, name } = server.settings
    const [{ sent, session }, { options }] = await unlessAborted(
      Promise.all([this.#readBinding(messages), this.record.read()]),
      signal,
    )
    const history = { messages, self, sent }
    const delta = planDelta(history)
    if (delta.request.length === 0) throw new AcpError('NOTHING_TO_SEND', texts.nothingToSend({ name }))

    // A host may let the user withdraw steering that the agent has taken, which is no reason to lose the session.
    const logged = sent.filter((id) => !this.#injected.has(id))
    const previous = asked.isAppendOnly || canContinue({ messages, sent: logged }) ? session : undefined
    const live = await this.#obtain(server, { system: asked.system, previous, signal })
    const configured = applyOptions(server, live.open, options, () =>
      live.configurer.setModel(asked.model, asked.effort),
    )
    const skipped = await unlessAborted(configured, signal).catch((error: unknown) => {
      const { usable } = live.open.session
      if (usable || !AcpError.is(error)) throw error
      if (error.code === 'SESSION_LOST' && live.open.isRestored) void this.#record({ type: 'session-lost' })
      throw new AcpError(error.code, error.text, { details: error.details, undelivered: true })
    })
    const resumed = live.id === previous?.id
    sink.emit({ type: 'session', sessionId: live.id, resumed })
    const { withoutHostTools } = live.open
    if (withoutHostTools && !resumed) sink.emit({ type: 'notice', severity: 'warning', text: withoutHostTools })
    for (const text of skipped) sink.emit({ type: 'notice', severity: 'warning', text })
    const prompt = await composePrompt(live, {
      plan: resumed ? delta : planRebuild(history),
      binding: { sent, session: previous },
      system: systemFor(server, asked.system),
      contextWindow: windowFor(live),
      onCut: (cut) => sink.emit({ type: 'notice', severity: 'warning', text: texts.historyCut({ name, ...cut }) }),
    })
    return (onOpen) => this.#send(live, prompt, sink, onOpen)
  }

  /** Whether the agent took the messages into its running work, by its steering extension. */
  async inject(messages: readonly Message[], signal: AbortSignal): Promise<boolean> {
    const { live } = this
    for (const { id } of messages) this.#injected.add(id)
    return live !== undefined && injectSteering(live, this.binding, messages, signal)
  }

  /** Opens or restores the agent session ahead of a message. */
  async warm({ system, model, effort }: TurnOptions): Promise<void> {
    // Moving a session would end its jobs, which must wait for a real message.
    if (this.live?.open.session.usable) return
    const server = this.#server()
    const { session: previous } = await this.binding.read()
    const live = await this.#obtain(server, { system, previous, signIn: false }).catch((error: unknown) => {
      if (AcpError.is(error) && error.code !== 'CWD_NOT_FOUND') server.noteTrouble(error)
      throw error
    })
    await live.configurer.setModel(model, effort)
  }

  /** Continues in one of the agent's own sessions, which holds the messages `seen`. */
  async adopt(id: string, seen: readonly string[], system: string | undefined, replay?: Replay): Promise<PastTurn[]> {
    const previous = { id, agent: '', cwd: '' }
    const live = await this.#obtain(this.#server(), { system, previous, mustRestore: true, onReplay: replay?.take })
    const turns = replay?.turns(live) ?? []
    await this.binding.change({
      type: 'adopted',
      session: live.open.bound,
      seen: [...seen, ...turns.map((turn) => turn.id)],
    })
    return turns
  }

  /** No turn has the session any more. It stays open only if a later turn could use it. */
  rest(): void {
    const { live } = this
    const isBound = live?.id === this.binding.value.session?.id
    if (!this.#owner.conversation()) void live?.close({ forget: true })
    else if (isBound || live?.isUnused) live?.setInTurn(false)
    else void live?.close()
  }

  async close({ forget = false } = {}): Promise<void> {
    // An agent deletes a session through a process that has it open.
    if (forget && !this.live) await this.#reopen().catch(() => {})
    await this.#oneOpening(() => this.live?.close({ quietly: true, ...(forget && { forget }) }))
    if (forget) await this.binding.change({ type: 'undelivered', before: UNBOUND })
    await (forget ? this.record.clear() : this.record.saved())
  }

  async #readBinding(messages: readonly Message[]): Promise<Binding> {
    const { sent, session } = await this.binding.read()
    const seen = shownOfCutImport(sent, messages)
    if (session && seen) await this.binding.change({ type: 'adopted', session, seen })
    return this.binding.value
  }

  async #reopen(): Promise<void> {
    const { session: previous } = await this.binding.read()
    if (previous) await this.#obtain(this.#server(), { previous, mustRestore: true, signIn: false })
  }

  #obtain(server: ServerContext, opening: Opening): Promise<LiveSession> {
    const obtaining = this.#oneOpening(async () => {
      opening.signal?.throwIfAborted()
      const { signal, mustRestore } = opening
      const conversation = this.#owner.conversation()
      const cwd = conversation ? conversation.cwd : launchFolder(server.environment.settings.cwd)
      const system = systemFor(server, opening.system)
      const { env, mcpServers } = (await resolveReferences(server.settings, server.environment.credentials)).server
      const tooling = digest([env, mcpServers, conversation?.tools, conversation?.additionalDirectories])
      let { previous } = opening

      const old = this.live
      if (old) {
        const isInPlace = await old.isInPlace(server)
        signal?.throwIfAborted()
        if (isInPlace && tooling === this.#tooling && old.open.bound.cwd === cwd && holds(old, previous, system)) {
          old.setInTurn(true)
          return old
        }
        const { lease, session } = old.open
        // Its process would bring it back as it was, with the old MCP servers and without what happens elsewhere.
        if (session.usable && lease.process.dialect.fixedMcpServers) {
          if (!isInPlace) lease.suspect()
          else if (!mustRestore) previous = undefined
        }
        const closing = old.close()
        if (previous) await unlessAborted(closing, signal)
      }

      const { tools, additionalDirectories } = conversation ?? {}
      for (const folder of conversation ? [cwd, ...(additionalDirectories ?? [])] : []) {
        if ((await stat(folder).catch(() => undefined))?.isDirectory()) continue
        throw new AcpError('CWD_NOT_FOUND', texts.noWorkspace({ name: server.settings.name, cwd: String(folder) }))
      }
      const setup = {
        ...opening,
        cwd,
        system,
        previous,
        tools,
        additionalDirectories,
        withMcpServers: conversation !== undefined,
      }
      this.live = await LiveSession.open(server, this.#owner, setup)
      const { live } = this
      this.#tooling = tooling
      if (live.open.lease.process.dialect.keepsClosedSessions) live.open.lease.noteHeld(live.id)
      // Its turn has ended without it.
      if (signal?.aborted) this.rest()
      this.#owner.onChange()
      return live
    })
    return unlessAborted(obtaining, opening.signal)
  }

  async #send(live: LiveSession, prompt: Prompt, sink: WorkSink, onOpen: () => void): ReturnType<SendPrompt> {
    const { delivery, kind, content } = prompt
    const { session, lease } = live.open
    const { signal } = sink
    const before = this.binding.value
    try {
      await this.binding.change({ type: 'sending', delivery })
    } catch (error) {
      await this.#record({ type: 'undelivered', before })
      return { finish: { kind: 'error', failure: toFailure(error, live.server.settings.name) } }
    }

    const { model, effort } = session.config
    // An unused session is deleted when it closes, which may happen in the middle of this prompt.
    const wasUnused = live.isUnused
    live.isUnused = false
    let arrival: Promise<void> | undefined
    const arrive = (): Promise<void> => (arrival ??= this.#record({ type: 'arrived', delivery }))
    const end = await live.prompt(content, {
      signal,
      isMuted: kind === 'briefing',
      followsText: sink.hasText,
      onOpen,
      onFirstCall: arrive,
    })
    this.record.noteTokens(end.usage?.totals)
    const { finish, ...verdict } = judgePrompt(live, prompt, end, signal.aborted)

    live.isUnused = wasUnused && verdict.delivery === 'undelivered'
    if (verdict.delivery === 'undelivered') await this.#record({ type: 'undelivered', before })
    if (verdict.delivery === 'arrived') await arrive()
    live.isProven ||= verdict.delivery === 'arrived'
    if (verdict.isProcessSuspect) lease.suspect()
    if (verdict.isSessionDead) await this.#record({ type: 'session-lost' })
    if (prompt.isRebuild && finish.kind === 'error' && finish.failure.code === 'CONTEXT_OVERFLOW') {
      // The window is smaller than was believed. The agent's next report corrects this guess.
      live.server.catalogue.learnWindow(session, Math.ceil(windowFor(live) / 2))
    }
    if (kind === 'command') {
      live.configurer.distrust()
      const now = { model: session.config.model.current, effort: session.config.effort.current }
      if (now.model !== model.current || now.effort !== effort.current) sink.emit({ type: 'selection', ...now })
    }

    if (kind === 'briefing' && isAnswer(finish)) return { finish, next: 'continue' }
    const hasMoved =
      !session.usable || live.server.isOutdated || (finish.kind === 'error' && finish.failure.code === 'SERVER_CHANGED')
    return { finish, next: verdict.delivery === 'undelivered' && hasMoved ? 'retry' : undefined }
  }

  /** For a change whose loss from the store costs at most a rebuilt session. */
  #record(change: BindingChange): Promise<void> {
    return this.binding.change(change).catch(() => {})
  }
}

function windowFor({ server, open }: LiveSession): number {
  return windowOf(server.catalogue.offerings, open.session.config.model.current) ?? ASSUMED_WINDOW
}

function systemFor({ environment }: ServerContext, system: string | undefined): string | undefined {
  return (environment.settings.includeHarnessPrompt && system) || undefined
}

/** Whether an open session is the one to continue or, where there is none, is as good as a new one. */
function holds(live: LiveSession, previous: BoundSession | undefined, system: string | undefined): boolean {
  if (previous && live.id === previous.id) return true
  const { connection, bound } = live.open
  return live.isUnused && (!connection.takesSystemPrompt || bound.system === (system && digest(system)))
}
