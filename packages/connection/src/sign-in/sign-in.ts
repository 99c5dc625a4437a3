import type { InitializeResponse } from '@agentclientprotocol/sdk'
import { AcpError, type ErrorCode, messageOf, unlessAborted } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import type { SignInMethod, SignInPolicy } from '../types.ts'
import { seconds, startTimer } from '../wait.ts'
import { Refusal } from '../wire/refusal.ts'
import type { Wire } from '../wire/wire.ts'
import { adviseOn, chooseMethod, lacksConsent } from './choose-method.ts'
import { describeMethods } from './describe-methods.ts'

export interface RetryRules {
  /** Asked after a refusal: whether a sign-in may start and the call be made again. */
  mayRetry(): boolean
  /** The call is `session/new`, which some agents refuse with any error when they need a sign-in. */
  opensSession?: boolean
  signal?: AbortSignal
}

interface Round {
  methodId: string
  done: Promise<void>
  waitForPerson(): void
  cancel(): void
}

/** The sign-in state of one process. One round runs at a time, and all callers who need it share it. */
export class SignIn {
  readonly #context: Context
  readonly #wire: Wire
  #methods: readonly SignInMethod[] = []
  #policy: SignInPolicy = {}
  #round: Round | undefined
  #successes = 0
  #needed = false
  #url: string | undefined

  constructor(context: Context, wire: Wire) {
    this.#context = context
    this.#wire = wire
  }

  get pending(): boolean {
    return this.#round !== undefined || this.#url !== undefined
  }

  /** Takes the handshake's methods, and signs in by key if the policy says so. */
  async start(handshake: InitializeResponse): Promise<void> {
    this.#methods = describeMethods(handshake.authMethods ?? [], this.#context)
    this.#policy = this.#context.options.signIn?.(handshake) ?? {}
    const { eager } = this.#policy
    if (eager && !lacksConsent(eager.methodId, this.#policy)) {
      // The agent may have a stored login that works all the same.
      await this.#authenticate(eager.methodId, eager.meta).done.catch((error) => this.#context.warn(messageOf(error)))
    }
    if (!this.#wire.process.alive) throw await this.#wire.process.ended
    this.#settle(false)
  }

  /** Makes a call; if the agent wants a sign-in, runs one round and makes the call once more. */
  async around<T>(call: () => Promise<T>, rules: RetryRules): Promise<T> {
    const successes = this.#successes
    try {
      return this.#accepted(await call())
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const suspected = rules.opensSession && this.#policy.onAnySessionError && this.#methods.length > 0
      if (!(error.asksForSignIn || suspected) || !rules.mayRetry()) throw this.#explain(error)
      // Another caller's round may have ended while this call was on its way.
      if (successes === this.#successes) await unlessAborted(this.#signInAfter(error), rules.signal)
    }
    try {
      return this.#accepted(await call())
    } catch (error) {
      throw error instanceof Refusal ? this.#explain(error) : error
    }
  }

  async atRequest(methodId: string): Promise<void> {
    const method = this.#methods.find(({ id }) => id === methodId)
    if (!method) throw this.#error('AUTH_METHOD_REQUIRED', `does not offer "${methodId}". ${adviseOn(this.#methods)}`)
    if (method.command) throw this.#error('AUTH_REQUIRED', `signs in through a terminal. ${adviseOn([method])}`)
    const round = this.#round?.methodId === methodId ? this.#round : this.#authenticate(methodId)
    round.waitForPerson()
    await round.done
  }

  cancel(): void {
    this.#round?.cancel()
  }

  async signOut(): Promise<void> {
    await this.#wire.call('logout', {})
    this.#settle(true)
  }

  /** Whether the URL is one that may be shown as a link. */
  showUrl(url: unknown): boolean {
    const parsed = typeof url === 'string' ? URL.parse(url) : null
    if (parsed?.protocol !== 'https:' && parsed?.protocol !== 'http:') return false
    this.#url = this.#context.secrets.mask(parsed.href)
    this.#round?.waitForPerson()
    this.#report()
    return true
  }

  hideUrl(): void {
    if (this.#url) this.#settle(this.#needed)
  }

  /** Whether a vendor's message held a login URL. */
  findUrl(method: string, params: unknown): boolean {
    return this.showUrl(this.#policy.loginUrl?.(method, params))
  }

  async #signInAfter(refusal: Refusal): Promise<void> {
    if (this.#round) return this.#round.done
    const choice = chooseMethod(this.#methods, this.#policy)
    if ('advice' in choice) {
      this.#settle(true)
      throw this.#needsSignIn(refusal, choice.code, choice.advice)
    }
    const round = this.#authenticate(choice.method.id)
    if (opensBrowser(choice.method)) round.waitForPerson()
    try {
      await round.done
    } catch (error) {
      if (refusal.asksForSignIn || !this.#wire.process.alive) throw error
      throw new AcpError(refusal.code, `${refusal.message}\nA sign-in did not help: ${messageOf(error)}`)
    }
  }

  #authenticate(methodId: string, meta?: Record<string, unknown>): Round {
    const { timeouts } = this.#context
    const givenUp = Promise.withResolvers<never>()
    const expireAfter = (key: 'authTimeoutMs' | 'interactiveAuthTimeoutMs'): NodeJS.Timeout =>
      startTimer(timeouts[key], () => {
        const text = `did not finish signing in with "${methodId}" within ${seconds(timeouts[key])}. Try again, or raise "${key}".`
        givenUp.reject(this.#error('AUTH_TIMEOUT', text))
      })
    let timer = expireAfter('authTimeoutMs')
    let waitsForPerson = false

    const finish = (succeeded: boolean): void => {
      clearTimeout(timer)
      if (succeeded) this.#successes++
      if (this.#round !== round) return
      this.#round = undefined
      this.#settle(!succeeded)
    }
    const round: Round = {
      methodId,
      done: Promise.race([this.#wire.request('authenticate', { methodId, _meta: meta }), givenUp.promise]).then(
        () => finish(true),
        (error: unknown) => {
          finish(false)
          if (!(error instanceof Refusal)) throw error
          throw this.#error(
            'AUTH_FAILED',
            `could not sign in with "${methodId}": ${error.reason}\n${adviseOn(this.#methods)}`,
          )
        },
      ),
      waitForPerson: () => {
        if (waitsForPerson) return
        waitsForPerson = true
        clearTimeout(timer)
        timer = expireAfter('interactiveAuthTimeoutMs')
        this.#needed = true
        this.#report()
      },
      cancel: () => givenUp.reject(this.#error('AUTH_CANCELLED', `stopped signing in with "${methodId}". Try again.`)),
    }
    this.#round = round
    return round
  }

  #accepted<T>(result: T): T {
    if (!this.#round) this.#settle(false)
    return result
  }

  #explain(refusal: Refusal): AcpError {
    if (!refusal.asksForSignIn && !refusal.rejectsCredentials) return refusal
    if (!this.#round) this.#settle(true)
    return this.#needsSignIn(refusal, 'AUTH_REQUIRED', adviseOn(this.#methods))
  }

  #needsSignIn(refusal: Refusal, code: ErrorCode, advice: string): AcpError {
    const need = refusal.asksForSignIn || refusal.rejectsCredentials ? 'needs' : 'may need'
    return this.#error(code, `${need} you to sign in. It said: ${refusal.reason}\n${advice}`)
  }

  #error(code: ErrorCode, text: string): AcpError {
    return this.#context.error(code, [text.trim(), this.#policy.hint].filter(Boolean).join('\n'))
  }

  #settle(needed: boolean): void {
    this.#needed = needed
    this.#url = undefined
    this.#report()
  }

  #report(): void {
    if (!this.#wire.process.alive) return
    const url = this.#url
    this.#context.report({
      state: this.#needed || url ? 'needs-sign-in' : 'ready',
      signIn: url ? { methods: this.#methods, url } : { methods: this.#methods },
    })
  }
}

/** ACP does not say which methods wait for a person, and an agent may open the browser without telling us. */
function opensBrowser({ id, name }: SignInMethod): boolean {
  const label = `${id} ${name}`
  return /oauth|browser|log ?in|sign ?in/i.test(label) && !/key|token/i.test(label)
}
