import { resolve } from 'node:path'
import { PROTOCOL_VERSION, type InitializeResponse } from '@agentclientprotocol/sdk'
import { checkArguments, type AcpError } from '@dsh-llm-acp/base'
import type { AgentConnection } from './client-types.ts'
import type { Context } from './context.ts'
import { createInbox } from './create-inbox.ts'
import type { SecretSources } from './diagnostics/find-secrets.ts'
import { forDisplay } from './diagnostics/for-display.ts'
import { createReceiver } from './protocol/create-receiver.ts'
import { Refusal } from './protocol/refusal.ts'
import { RemoteAgent } from './protocol/remote-agent.ts'
import { Rpc } from './protocol/rpc.ts'
import { shakeHands } from './protocol/shake-hands.ts'
import { Quota } from './quota.ts'
import type { AgentSession, SessionList, SessionRequest } from './session-types.ts'
import type { Link } from './session/link.ts'
import { createSession, restoreSession } from './session/open-session.ts'
import { Router } from './session/router.ts'
import { SessionState } from './session/session-state.ts'
import { SignIn } from './sign-in/sign-in.ts'
import { texts } from './texts.ts'
import type { Transport } from './transport/transport.ts'
import { ignore } from './wait.ts'

/** One process. The client hands it out after `initialize` and `becomeReady`. */
export class Connection implements AgentConnection {
  handshake: InitializeResponse = { protocolVersion: PROTOCOL_VERSION }
  readonly closed: Promise<AcpError>
  readonly #link: Link
  readonly #heldSecrets = new Set<() => void>()
  #askedForQuota = false

  constructor(context: Context, transport: Transport, launch: Link['launch']) {
    const { life } = transport
    const router = new Router()
    const agent = new RemoteAgent(context, new Rpc(context, transport, createReceiver(createInbox(() => this.#link))))
    this.#link = {
      context,
      agent,
      life,
      router,
      launch,
      signIn: new SignIn(context, agent, life),
      quota: new Quota(context),
      capabilities: {},
      quirks: {},
      holdSecret: (source) => this.#holdSecret(source),
    }
    this.closed = life.ended.then((reason) => router.endAll(reason)).then(() => life.gone)
    void this.closed.then(() => this.#heldSecrets.forEach((release) => release()))
  }

  get takesSystemPrompt(): boolean {
    return Boolean(this.#link.capabilities.sessionCapabilities?.systemPrompt)
  }

  get canListSessions(): boolean {
    return Boolean(this.#link.capabilities.sessionCapabilities?.list)
  }

  get alive(): boolean {
    return this.#link.life.alive
  }

  /** Resolves before `closed`, as soon as the reason is known. */
  get ended(): Promise<AcpError> {
    return this.#link.life.ended
  }

  async initialize(): Promise<void> {
    const { context, agent, life } = this.#link
    this.handshake = await shakeHands(context, agent, life)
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
    return this.#thenAskForQuota(createSession(this.#link, request))
  }

  restoreSession(id: string, request: SessionRequest): Promise<AgentSession | undefined> {
    return this.#thenAskForQuota(restoreSession(this.#link, id, request))
  }

  async listSessions({ cwd, cursor }: { cwd?: string; cursor?: string } = {}): Promise<SessionList> {
    const { context, agent, signIn } = this.#link
    if (!this.canListSessions) throw context.error('NOT_OFFERED', texts.cannotListSessions({ name: context.name }))
    const list = (): Promise<SessionList> => agent.listSessions({ cwd: cwd && resolve(cwd), cursor })
    return forDisplay(await signIn.around(list, { call: 'other', maySignIn: false }), context.secrets)
  }

  async readOptions(cwd: string): Promise<Pick<AgentSession, 'config' | 'options'> | undefined> {
    checkArguments('readOptions', { cwd }, { cwd: 'text' })
    const { context, agent, capabilities, signIn } = this.#link
    if (!('options' in (capabilities.sessionCapabilities ?? {}))) return undefined
    const state = new SessionState(context.secrets)
    try {
      state.takeConfig(
        await signIn.around(() => agent.previewOptions(resolve(cwd)), { call: 'other', maySignIn: false }),
      )
    } catch (error) {
      if (error instanceof Refusal) return undefined
      throw error
    }
    return { config: state.config, options: state.options }
  }

  async refreshQuota(): Promise<void> {
    const { agent, capabilities, quota } = this.#link
    if ('quota' in capabilities && capabilities.quota) quota.replace(await agent.quota())
  }

  signIn(methodId: string): Promise<void> {
    return this.#link.signIn.atRequest(methodId)
  }

  cancelSignIn(): void {
    this.#link.signIn.cancel()
  }

  async signOut(): Promise<void> {
    await this.#link.signIn.signOut()
    this.#link.quota.replace([])
  }

  request(method: string, params: Record<string, unknown>): Promise<unknown> {
    return this.#link.agent.vendorRequest(method, params)
  }

  stderrTail(): string {
    return this.#link.life.stderrTail()
  }

  async stop(eofGraceMs: number): Promise<void> {
    await this.#link.life.stop(eofGraceMs)
    await this.closed
  }

  /** Claude knows its quota only once it has a session. From then on agents push each change. */
  async #thenAskForQuota<T>(opening: Promise<T>): Promise<T> {
    const session = await opening
    if (!this.#askedForQuota) this.refreshQuota().catch(ignore)
    this.#askedForQuota = true
    return session
  }

  #holdSecret(source: SecretSources): () => void {
    const forget = this.#link.context.log.addSecret(source)
    const release = (): void => {
      if (this.#heldSecrets.delete(release)) forget()
    }
    this.#heldSecrets.add(release)
    return release
  }
}
