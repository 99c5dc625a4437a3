import type { Context } from '../context.ts'
import type { Lifeline } from '../transport/transport.ts'
import type { SignInMethod } from '../types.ts'
import { OpenLogins, type LoginLink } from './open-logins.ts'

/** The URL, if it is one that may be shown as a link. */
export function webUrl(url: unknown): string | undefined {
  const parsed = typeof url === 'string' ? URL.parse(url) : null
  return parsed?.protocol === 'https:' || parsed?.protocol === 'http:' ? parsed.href : undefined
}

/** Whether one process needs a sign-in, as the client's status shows it. */
export class SignInState {
  methods: readonly SignInMethod[] = []
  /** What the agent last said of itself, if it says so at all. */
  agentIsSignedIn: boolean | undefined
  link: LoginLink | undefined
  readonly logins = new OpenLogins()
  readonly #context: Context
  readonly #life: Lifeline
  /** Unset until the connection is ready. */
  #needed: boolean | undefined

  constructor(context: Context, life: Lifeline) {
    this.#context = context
    this.#life = life
  }

  /** A round or a call has shown whether a sign-in is needed. */
  settle(needed: boolean): void {
    this.link = undefined
    this.show(needed)
  }

  show(needed: boolean): void {
    this.#needed = needed
    if (!this.#life.alive) return
    const { methods, link } = this
    this.#context.report({
      state: needed || link ? 'needs-sign-in' : 'ready',
      signIn: link ? { methods, url: link.url } : { methods },
    })
  }

  showUrl(url: string, elicitationId?: string): void {
    this.link = { url: this.#context.secrets.mask(url), elicitationId }
    this.logins.takeLink(this.link)
    this.show(this.#needed ?? false)
  }

  /** Shows the link that the agent still waits on for this method. Tells whether there is one. */
  showUrlOf(methodId: string): boolean {
    const link = this.logins.linkOf(methodId)
    if (!link) return false
    this.link = link
    this.show(true)
    return true
  }

  hideUrl(elicitationId: string): void {
    const isOver = (link: LoginLink): boolean => (link.elicitationId ?? elicitationId) === elicitationId
    this.logins.forgetLinks(isOver)
    if (this.link && isOver(this.link)) this.settle(this.#needed ?? false)
  }

  /** "Signed in" only means that the agent has credentials. It clears an earlier refusal only if it was signed out before. */
  takeAgentStatus(isSignedIn: boolean | undefined): void {
    const before = this.agentIsSignedIn
    this.agentIsSignedIn = isSignedIn
    if (this.#needed === undefined) return
    if (isSignedIn === false) this.show(true)
    else if (isSignedIn && before === false) this.settle(false)
  }
}
