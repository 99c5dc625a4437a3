import type { ContentBlock, PromptResponse } from '@agentclientprotocol/sdk'
import { abortError, AcpError, messageOf } from '@dsh-llm-acp/base'
import { Refusal } from '../protocol/refusal.ts'
import type { PromptHandlers } from '../session-types.ts'
import type { Link } from './link.ts'
import { QuietPeriod } from './quiet-period.ts'
import { sessionLostBy } from './session-errors.ts'

export const CANCELLED: PromptResponse = { stopReason: 'cancelled' }

/** One prompt, from its request to the end of the quiet period after its response. */
export class PromptRun {
  readonly handlers: Partial<PromptHandlers>
  /** The request is out and the agent has not answered it. */
  unanswered = false
  /** The agent has said, done or asked something since the request. */
  showedWork = false
  /** Set once the agent has answered, while trailing chunks are awaited. */
  quiet: QuietPeriod | undefined
  readonly #link: Link
  readonly #sessionId: string
  readonly #questions: AbortController
  readonly #givenUp = Promise.withResolvers<PromptResponse>()
  #cancelled = false
  #mayHaveActed = false

  /** `questions` aborts when the agent's questions no longer need an answer. */
  constructor(link: Link, sessionId: string, handlers: Partial<PromptHandlers>, questions: AbortController) {
    this.#link = link
    this.#sessionId = sessionId
    this.handlers = handlers
    this.#questions = questions
  }

  run(content: readonly ContentBlock[], maySignIn: boolean): Promise<PromptResponse> {
    return Promise.race([this.#exchange(content, maySignIn), this.#givenUp.promise])
  }

  /** Whatever the agent answers now, the prompt ends as cancelled. */
  markCancelled(): void {
    this.#cancelled = true
  }

  giveUp(): void {
    this.#givenUp.resolve(CANCELLED)
  }

  async #exchange(content: readonly ContentBlock[], maySignIn: boolean): Promise<PromptResponse> {
    const { context, signIn, life } = this.#link
    try {
      const response = await signIn.around(() => this.#send(content), {
        call: 'prompt',
        maySignIn,
        mayRetry: () => !this.showedWork && !this.#cancelled,
        signal: this.#questions.signal,
      })
      context.markHealthy()
      await this.#awaitQuiet()
      return this.#cancelled ? { ...response, ...CANCELLED } : response
    } catch (cause) {
      if (this.#mayHaveActed && life.alive) await this.#awaitQuiet()
      if (this.#cancelled) return CANCELLED
      const lost = sessionLostBy(cause, this.#link)
      const error = lost ?? (AcpError.is(cause) ? cause : new AcpError('PROTOCOL_ERROR', messageOf(cause)))
      const undelivered = !this.showedWork && (lost !== undefined || !this.#mayHaveActed)
      throw new AcpError(error.code, error.text, { cause, details: error.details, undelivered })
    }
  }

  async #send(prompt: readonly ContentBlock[]): Promise<PromptResponse> {
    if (this.#cancelled) throw abortError()
    const delivery = { mayHaveArrived: true }
    this.unanswered = true
    try {
      return await this.#link.agent.prompt(this.#sessionId, prompt, delivery)
    } catch (error) {
      this.#mayHaveActed = delivery.mayHaveArrived && !(error instanceof Refusal && error.asksForSignIn)
      throw error
    } finally {
      this.unanswered = false
    }
  }

  async #awaitQuiet(): Promise<void> {
    this.#questions.abort()
    const { quietMs } = this.#link.context.timeouts
    if (quietMs <= 0) return
    this.quiet = new QuietPeriod(quietMs)
    await this.quiet.over
  }
}
