import type { InitializeResponse } from '@agentclientprotocol/sdk'
import { AcpError, type ErrorCode, joinTexts, messageOf, type Text, unlessAborted } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { Refusal } from '../protocol/refusal.ts'
import type { RemoteAgent } from '../protocol/remote-agent.ts'
import type { Lifeline } from '../transport/transport.ts'
import type { SignInMethod, SignInPolicy } from '../types.ts'
import { ignore, seconds, startTimer, within } from '../wait.ts'
import { adviseOn, chooseMethod, lacksConsent, lines, usesKey } from './choose-method.ts'
import { describeMethods } from './describe-methods.ts'
import { SignInState, webUrl } from './sign-in-state.ts'
import { texts } from './texts.ts'

export interface RetryRules {
  /** Some agents refuse to open a session with any error when they need a sign-in. Others open one without it. */
  call: 'open' | 'restore' | 'prompt' | 'other'
  /** With `false`, the only sign-in that may start is by a key whose method the user has chosen. */
  maySignIn: boolean
  /** Asked after a refusal: whether it is safe to make the call again. */
  mayRetry?(): boolean
  signal?: AbortSignal
}

interface Round {
  methodId: string
  done: Promise<void>
  /** The round by another method that took its place. */
  successor?: Round
  waitForPerson(): void
  cancel(): void
}

/** The sign-in rounds of one process. One runs at a time, and all callers who need it share it. */
export class SignIn {
  readonly state: SignInState
  readonly #context: Context
  readonly #agent: RemoteAgent
  readonly #life: Lifeline
  #policy: SignInPolicy = {}
  #offers = { status: false, signOut: false }
  #firstStatus: Promise<void> | undefined
  #round: Round | undefined
  #successes = 0

  constructor(context: Context, agent: RemoteAgent, life: Lifeline) {
    this.#context = context
    this.#agent = agent
    this.#life = life
    this.state = new SignInState(context, life)
  }

  get pending(): boolean {
    return this.#round !== undefined || this.state.link !== undefined
  }

  /** Takes the handshake's methods, and signs in by key if the policy says so. */
  async start(handshake: InitializeResponse): Promise<void> {
    const { status, logout } = handshake.agentCapabilities?.auth ?? {}
    this.#offers = { status: Boolean(status), signOut: Boolean(logout) }
    this.state.methods = describeMethods(handshake.authMethods ?? [], this.#context)
    this.#policy = this.#context.options.signIn?.(handshake) ?? {}
    const { eager } = this.#policy
    if (eager && !lacksConsent(eager.methodId, this.#policy)) {
      // The agent may have a stored login that works all the same.
      await this.#authenticate(eager.methodId, eager.meta).done.catch((error) => this.#context.warn(textOf(error)))
    }
    if (!this.#life.alive) throw await this.#life.ended
    this.state.settle(this.state.agentIsSignedIn === false)
    this.#firstStatus = this.#askStatus()
  }

  /** Makes a call; if the agent wants a sign-in, runs one round and makes the call once more. */
  async around<T>(call: () => Promise<T>, rules: RetryRules): Promise<T> {
    const successes = this.#successes
    try {
      return await this.#accepted(await call(), rules)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (!this.#earnsRound(error, rules)) throw this.#explain(error, rules)
      // Another caller's round may have ended while this call was on its way.
      if (successes === this.#successes) await unlessAborted(this.#signInAfter(error, rules), rules.signal)
    }
    try {
      return await this.#accepted(await call(), rules)
    } catch (error) {
      throw error instanceof Refusal ? this.#explain(error, rules) : error
    }
  }

  async atRequest(methodId: string): Promise<void> {
    const { name } = this.#context
    const { methods } = this.state
    const method = methods.find(({ id }) => id === methodId)
    if (!method)
      throw this.#error('AUTH_METHOD_REQUIRED', texts.methodNotOffered({ name, method: methodId }), adviseOn(methods))
    if (method.command) throw this.#error('AUTH_REQUIRED', texts.signsInByTerminal({ name }), adviseOn([method]))
    const round = this.#round?.methodId === methodId ? this.#round : this.#authenticate(methodId)
    this.state.showUrlOf(methodId)
    round.waitForPerson()
    await round.done
  }

  cancel(): void {
    this.#round?.cancel()
  }

  async signOut(): Promise<void> {
    if (!this.#offers.signOut)
      throw this.#context.error('NOT_OFFERED', texts.cannotSignOut({ name: this.#context.name }))
    this.cancel()
    await this.#agent.logout()
    // A key in its environment may keep the agent signed in.
    this.state.agentIsSignedIn = undefined
    await this.#askStatus()
    this.#settle(!this.state.agentIsSignedIn)
  }

  /** Whether the URL is one that may be shown as a link. */
  showUrl(given: unknown, elicitationId?: string): boolean {
    const url = webUrl(given)
    if (!url) return false
    this.state.showUrl(url, elicitationId)
    this.#round?.waitForPerson()
    return true
  }

  /** Whether a vendor's message held a login URL. */
  findUrl(method: string, params: unknown): boolean {
    return this.showUrl(this.#policy.loginUrl?.(method, params))
  }

  async #askStatus(): Promise<void> {
    if (!this.#offers.status) return
    const answered = this.#agent.isSignedIn().then((isSignedIn) => this.state.takeAgentStatus(isSignedIn), ignore)
    await within(this.#context.timeouts.authTimeoutMs, answered, ignore)
  }

  /** Whether there is evidence that a sign-in is what the refused call lacks. */
  #lacksSignIn(refusal: Refusal, { call }: RetryRules): boolean {
    if (refusal.asksForSignIn || refusal.rejectsCredentials) return true
    const isSuspect = call === 'open' && this.#policy.onAnySessionError && refusal.code === 'AGENT_ERROR'
    return Boolean(isSuspect) && (refusal.mentionsCredentials || this.state.agentIsSignedIn === false)
  }

  #earnsRound(refusal: Refusal, { call, maySignIn, mayRetry }: RetryRules): boolean {
    const { methods, agentIsSignedIn } = this.state
    const isSuspect = call === 'open' && this.#policy.onAnySessionError && methods.length > 0 && !agentIsSignedIn
    const keyIsChosen = methods.some((method) => method.id === this.#policy.method && usesKey(method))
    return Boolean(refusal.asksForSignIn || isSuspect) && (maySignIn || keyIsChosen) && (mayRetry?.() ?? true)
  }

  async #signInAfter(refusal: Refusal, rules: RetryRules): Promise<void> {
    if (this.#round) return outcomeOf(this.#round)
    const isCertain = this.#lacksSignIn(refusal, rules)
    const choice = chooseMethod(this.state.methods, this.#policy)
    if ('advice' in choice) throw isCertain ? this.#needsSignIn(refusal, choice.code, choice.advice) : refusal
    const round = this.#authenticate(choice.method.id)
    const hasLink = this.state.showUrlOf(round.methodId)
    if (hasLink || (isCertain && !usesKey(choice.method))) round.waitForPerson()
    try {
      await outcomeOf(round)
    } catch (error) {
      if (refusal.asksForSignIn || !this.#life.alive) throw error
      this.#settle(isCertain)
      const text = lines(refusal.text, texts.signInDidNotHelp({ reason: textOf(error) }))
      throw new AcpError(refusal.code, text, { details: refusal.details })
    }
  }

  #authenticate(method: string, meta?: Record<string, unknown>): Round {
    const { name, timeouts } = this.#context
    const earlier = this.#round
    earlier?.cancel()
    const givenUp = Promise.withResolvers<never>()
    const expireAfter = (key: 'authTimeoutMs' | 'interactiveAuthTimeoutMs'): NodeJS.Timeout =>
      startTimer(timeouts[key], () =>
        givenUp.reject(
          this.#error('AUTH_TIMEOUT', texts.signInTimeout({ name, method, limit: seconds(timeouts[key]), key })),
        ),
      )
    let timer = expireAfter('authTimeoutMs')
    let waitsForPerson = false

    const finish = (succeeded: boolean): void => {
      clearTimeout(timer)
      if (this.#round !== round) return
      this.#round = undefined
      this.#conclude(succeeded)
    }
    const login = this.state.logins.add(method)
    const answered = (succeeded: boolean): void => {
      this.state.logins.delete(login)
      if (this.#round === round || !login.link || login.link !== this.state.link) return
      // Its round was given up, but its link is on show, and leads nowhere now.
      if (this.#round) this.state.settle(true)
      else this.#conclude(succeeded)
    }
    const answer = this.#agent.authenticate(method, meta)
    void answer.then(
      () => answered(true),
      () => answered(false),
    )
    const round: Round = {
      methodId: method,
      done: Promise.race([answer, givenUp.promise]).then(
        () => finish(true),
        (error: unknown) => {
          finish(false)
          if (!(error instanceof Refusal)) throw error
          throw this.#error(
            'AUTH_FAILED',
            texts.signInFailed({ name, method, reason: error.reason }),
            this.#remedyFor(method),
          )
        },
      ),
      waitForPerson: () => {
        if (waitsForPerson) return
        waitsForPerson = true
        clearTimeout(timer)
        timer = expireAfter('interactiveAuthTimeoutMs')
        this.state.show(true)
      },
      cancel: () => {
        // It ends at once, so that the next sign-in cannot join it.
        finish(false)
        givenUp.reject(this.#error('AUTH_CANCELLED', texts.signInCancelled({ name, method })))
      },
    }
    if (earlier) earlier.successor = round
    this.#round = round
    return round
  }

  #conclude(succeeded: boolean): void {
    if (succeeded) this.#successes++
    if (succeeded) this.state.agentIsSignedIn ||= undefined
    this.state.settle(!succeeded)
  }

  /** A pending round keeps its link, and settles the state when it ends. */
  #settle(needed: boolean): void {
    if (!this.#round) this.state.settle(needed)
  }

  #remedyFor(methodId: string): Text {
    const { methods } = this.state
    const isPersonal = (method: SignInMethod): boolean => method.id === methodId && !usesKey(method)
    return methods.some(isPersonal) ? texts.finishInBrowser() : adviseOn(methods)
  }

  /** An answered prompt proves that the agent is signed in. An opened session does not. */
  async #accepted<T>(result: T, { call }: RetryRules): Promise<T> {
    if (call === 'prompt') this.state.agentIsSignedIn ||= undefined
    else await this.#firstStatus
    if (call !== 'other') this.#settle(this.state.agentIsSignedIn === false)
    return result
  }

  #explain(refusal: Refusal, rules: RetryRules): AcpError {
    if (!this.#lacksSignIn(refusal, rules)) return refusal
    return this.#needsSignIn(refusal, 'AUTH_REQUIRED', adviseOn(this.state.methods))
  }

  #needsSignIn({ reason, details }: Refusal, code: ErrorCode, advice: Text): AcpError {
    const { name, error } = this.#context
    this.#settle(true)
    return error(code, lines(texts.needsSignIn({ name, reason }), advice, this.#policy.hint), details)
  }

  #error(code: ErrorCode, ...parts: Text[]): AcpError {
    return this.#context.error(code, lines(...parts, this.#policy.hint))
  }
}

/** A refused call needs a sign-in by any method, so it follows a person's change of mind. */
function outcomeOf(round: Round): Promise<void> {
  return round.done.catch((error: unknown) => (round.successor ? outcomeOf(round.successor) : Promise.reject(error)))
}

function textOf(error: unknown): Text {
  return AcpError.is(error) ? error.text : joinTexts(messageOf(error))
}
