import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk'
import type { AcpError } from '@dsh-llm-acp/base'
import type { TerminalService } from '../protocol/create-receiver.ts'
import { STATE_UPDATES } from '../protocol/read-state-update.ts'
import { isRecord } from '../transport/parse-message.ts'

const MAX_EARLY_UPDATES = 256

/** Takes what the agent asks or tells in one session, besides its updates. */
export interface Listener {
  readonly terminals: TerminalService | undefined
  permission(request: RequestPermissionRequest, withdrawn: AbortSignal): Promise<RequestPermissionResponse>
  elicitation(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse>
  elicitationComplete(elicitationId: string): void
  notification(method: string, params: unknown): void
  request(method: string, params: unknown, withdrawn: AbortSignal): Promise<unknown> | undefined
}

/** What the router needs of a session. */
interface Routed {
  readonly id: string
  readonly state: 'running' | 'idle'
  readonly listener: Listener
  owns(part: { subagent: string } | { call: string }): boolean
  receive(update: SessionUpdate): void
  close(): Promise<void>
  end(reason: AcpError): Promise<void>
}

/** Finds the session that a message belongs to. What belongs to none is only logged. */
export class Router {
  readonly #sessions = new Map<string, Routed>()
  readonly #closing = new Map<string, Promise<void>>()
  readonly #distrusted = new Set<string>()
  /** Agents describe a session before the response that tells us its id. */
  #early: { sessionId: string; update: SessionUpdate }[] = []
  #awaitedSessions = 0

  get isWorking(): boolean {
    return this.#all().some(({ state }) => state === 'running')
  }

  get listeners(): Listener[] {
    return this.#all().map(({ listener }) => listener)
  }

  has(id: string): boolean {
    return this.#sessions.has(id)
  }

  add(session: Routed): void {
    this.#sessions.set(session.id, session)
    for (const { sessionId, update } of this.#early) if (sessionId === session.id) session.receive(update)
  }

  remove(session: Routed, closing: Promise<void>): void {
    if (this.#sessions.get(session.id) === session) this.#sessions.delete(session.id)
    this.#closing.set(session.id, closing)
    void closing.then(() => this.#closing.get(session.id) === closing && this.#closing.delete(session.id))
  }

  /** Bars this id from being restored. The agent may still work under it, and that would be taken for a new answer. */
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

  update(sessionId: string, update: SessionUpdate): void {
    const session = this.#sessions.get(sessionId)
    if (session) return session.receive(update)
    if (this.#awaitedSessions === 0 || !STATE_UPDATES.includes(update.sessionUpdate)) return
    if (this.#early.push({ sessionId, update }) > MAX_EARLY_UPDATES) this.#early.shift()
  }

  /** Who answers a question asked in this session, which may be a subagent's. */
  ownerOf(sessionId: string): Listener | undefined {
    return (this.#sessions.get(sessionId) ?? this.#all().find((session) => session.owns({ subagent: sessionId })))
      ?.listener
  }

  /** A message that names no session goes to one only if it can belong to no other. */
  ownerOfExtension(params: unknown, isRequest: boolean): Listener | undefined {
    if (isRecord(params) && typeof params.sessionId === 'string') return this.#sessions.get(params.sessionId)?.listener
    // An idle session may send notices, but has no reason to block on a request.
    const candidates = this.#all().filter(({ state }) => !isRequest || state === 'running')
    const call = isRecord(params) && params.toolCallId
    const owners =
      candidates.length > 1 && typeof call === 'string' ? candidates.filter((each) => each.owns({ call })) : candidates
    return owners.length === 1 ? owners[0]?.listener : undefined
  }

  async endAll(reason: AcpError): Promise<void> {
    await Promise.all(this.#all().map((session) => session.end(reason)))
  }

  #all(): Routed[] {
    return [...this.#sessions.values()]
  }
}
