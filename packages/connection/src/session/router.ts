import type { SessionUpdate } from '@agentclientprotocol/sdk'
import { isRecord } from '../wire/parse-message.ts'
import type { PromptRun } from './prompt-run.ts'
import type { Session } from './session.ts'
import { STATE_UPDATES } from './session-state.ts'

const MAX_EARLY_UPDATES = 256

/** Finds the session or prompt that a message belongs to. What belongs to none is only logged. */
export class Router {
  readonly #sessions = new Map<string, Session>()
  readonly #closing = new Map<string, Promise<void>>()
  readonly #distrusted = new Set<string>()
  /** Agents describe a session before the response that tells us its id. */
  #early: { sessionId: string; update: SessionUpdate }[] = []
  #awaitedSessions = 0

  get isPrompting(): boolean {
    return this.#prompts().length > 0
  }

  get(id: string): Session | undefined {
    return this.#sessions.get(id)
  }

  add(session: Session): void {
    this.#sessions.set(session.id, session)
    for (const { sessionId, update } of this.#early) if (sessionId === session.id) session.receive(update)
  }

  remove(session: Session, closing: Promise<void>): void {
    if (this.#sessions.get(session.id) === session) this.#sessions.delete(session.id)
    this.#closing.set(session.id, closing)
    void closing.then(() => this.#closing.get(session.id) === closing && this.#closing.delete(session.id))
  }

  /** The agent may still be at work under this id, so nothing that it says there can be told from a new answer. */
  distrust(id: string): void {
    this.#distrusted.add(id)
  }

  /** Closes any session that has this id, and says whether it can then be opened again. */
  async vacate(id: string): Promise<boolean> {
    await (this.#sessions.get(id)?.close() ?? this.#closing.get(id))
    return !this.#distrusted.has(id) && !this.#sessions.has(id)
  }

  /** Keeps the updates of unknown sessions while `create` runs. */
  async expectSession<T>(create: () => Promise<T>): Promise<T> {
    this.#awaitedSessions++
    try {
      return await create()
    } finally {
      if (--this.#awaitedSessions === 0) this.#early = []
    }
  }

  update(params: unknown): void {
    if (!isRecord(params) || !isRecord(params.update)) return
    const { sessionId } = params
    if (typeof sessionId !== 'string' || typeof params.update.sessionUpdate !== 'string') return
    const update = params.update as SessionUpdate
    const session = this.#sessions.get(sessionId)
    if (session) return session.receive(update)
    if (this.#awaitedSessions === 0 || !STATE_UPDATES.includes(update.sessionUpdate)) return
    if (this.#early.push({ sessionId, update }) > MAX_EARLY_UPDATES) this.#early.shift()
  }

  /** The prompt that answers a question asked in this session, which may be a subagent's. */
  promptOf(sessionId: string): PromptRun | undefined {
    return this.#sessions.get(sessionId)?.running ?? this.#prompts().find((run) => run.childIds.has(sessionId))
  }

  /** A message that names no session goes to a prompt only if it can belong to no other. */
  promptForExtension(params: unknown, isRequest: boolean): PromptRun | undefined {
    if (isRecord(params) && typeof params.sessionId === 'string') return this.#sessions.get(params.sessionId)?.running
    const prompts = this.#prompts()
    // An idle session may send notices, but has no reason to block on a request.
    return (isRequest ? prompts.length : this.#sessions.size) === 1 ? prompts[0] : undefined
  }

  #prompts(): PromptRun[] {
    return [...this.#sessions.values()].flatMap((session) => session.running ?? [])
  }
}
