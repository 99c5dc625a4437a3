import { PROTOCOL_VERSION, type InitializeResponse } from '@agentclientprotocol/sdk'
import type { AcpError } from '@dsh-llm-acp/base'
import type { Context } from './context.ts'
import { createInbox } from './create-inbox.ts'
import { createSession, restoreSession } from './session/open-session.ts'
import type { Link } from './session/link.ts'
import { Router } from './session/router.ts'
import type { AgentSession, SessionRequest } from './session/types.ts'
import { shakeHands } from './shake-hands.ts'
import { SignIn } from './sign-in/sign-in.ts'
import type { AgentConnection, AgentProcess } from './types.ts'
import { Wire } from './wire/wire.ts'

/** One process. The client hands it out after `initialize` and `becomeReady`. */
export class Connection implements AgentConnection {
  handshake: InitializeResponse = { protocolVersion: PROTOCOL_VERSION }
  readonly #link: Link
  readonly #heldSecrets = new Set<() => void>()

  constructor(context: Context, child: AgentProcess) {
    const router = new Router()
    const wire = new Wire(
      context,
      child,
      createInbox(router, () => signIn),
    )
    const signIn: SignIn = new SignIn(context, wire)
    this.#link = {
      context,
      wire,
      router,
      signIn,
      capabilities: {},
      quirks: {},
      holdSecret: (value) => this.#holdSecret(value),
    }
    void this.ended.then((reason) => router.endAll(reason))
    void this.closed.then(() => this.#heldSecrets.forEach((release) => release()))
  }

  get takesSystemPrompt(): boolean {
    return Boolean(this.#link.capabilities.sessionCapabilities?.systemPrompt)
  }

  get alive(): boolean {
    return this.#link.wire.process.alive
  }

  /** Resolves before `closed`, as soon as the reason is known. */
  get ended(): Promise<AcpError> {
    return this.#link.wire.process.ended
  }

  get closed(): Promise<AcpError> {
    return this.#link.wire.process.gone
  }

  async initialize(): Promise<void> {
    const { context, wire } = this.#link
    this.handshake = await shakeHands(context, wire)
    const { agentInfo, agentCapabilities = {} } = this.handshake
    this.#link.capabilities = agentCapabilities
    this.#link.quirks = context.options.quirks?.(this.handshake) ?? {}
    context.report({
      agent: agentInfo ? { name: agentInfo.name, version: agentInfo.version } : undefined,
      canSignOut: Boolean(agentCapabilities.auth?.logout),
    })
  }

  becomeReady(): Promise<void> {
    return this.#link.signIn.start(this.handshake)
  }

  newSession(request: SessionRequest): Promise<AgentSession> {
    return createSession(this.#link, request)
  }

  restoreSession(id: string, request: SessionRequest): Promise<AgentSession | undefined> {
    return restoreSession(this.#link, id, request)
  }

  signIn(methodId: string): Promise<void> {
    return this.#link.signIn.atRequest(methodId)
  }

  cancelSignIn(): void {
    this.#link.signIn.cancel()
  }

  signOut(): Promise<void> {
    return this.#link.signIn.signOut()
  }

  request(method: string, params: Record<string, unknown>): Promise<unknown> {
    return this.#link.wire.call(method, params)
  }

  stderrTail(): string {
    return this.#link.wire.process.stderr.tail()
  }

  stop(eofGraceMs: number): Promise<void> {
    return this.#link.wire.process.stop(eofGraceMs)
  }

  #holdSecret(value: Parameters<Link['holdSecret']>[0]): () => void {
    const forget = this.#link.context.log.addSecret(value)
    const release = (): void => {
      if (this.#heldSecrets.delete(release)) forget()
    }
    this.#heldSecrets.add(release)
    return release
  }
}
