import type {
  ContentBlock,
  CreateElicitationRequest,
  CreateElicitationResponse,
  PromptResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk'
import { abortError, AcpError, messageOf, unlessAborted } from '@dsh-llm-acp/base'
import type { PromptHandlers } from '../types.ts'
import { startTimer } from '../wait.ts'
import { isRecord } from '../wire/parse-message.ts'
import { Refusal } from '../wire/refusal.ts'
import { QuietPeriod } from './quiet-period.ts'
import { PERMISSION_CANCELLED, refusePermission } from './refuse-permission.ts'
import type { Link } from './session.ts'
import { STATE_UPDATES } from './session-state.ts'

const CANCELLED: PromptResponse = { stopReason: 'cancelled' }

/** One prompt, from its request to the end of the quiet period after its response. */
export class PromptRun {
  /** The sessions of the subagents that this prompt started, whose questions it answers. */
  readonly childIds = new Set<string>()
  /** The request is out and the agent has not answered it. */
  unanswered = false
  readonly #link: Link
  readonly #sessionId: string
  readonly #handlers: PromptHandlers
  /** Aborts when the agent's questions no longer need an answer. */
  readonly #questions = new AbortController()
  readonly #givenUp = Promise.withResolvers<PromptResponse>()
  #quiet: QuietPeriod | undefined
  #graceTimer: NodeJS.Timeout | undefined
  #cancelled = false
  #settled = false
  #showedWork = false
  #mayHaveActed = false

  constructor(link: Link, sessionId: string, handlers: PromptHandlers) {
    this.#link = link
    this.#sessionId = sessionId
    this.#handlers = handlers
  }

  async run(content: readonly ContentBlock[], maySignIn: boolean): Promise<PromptResponse> {
    const { signal } = this.#handlers
    if (signal?.aborted) return CANCELLED
    const cancel = (): void => this.cancel()
    signal?.addEventListener('abort', cancel)
    try {
      return await Promise.race([this.#exchange(content, maySignIn), this.#givenUp.promise])
    } finally {
      this.#settled = true
      signal?.removeEventListener('abort', cancel)
      clearTimeout(this.#graceTimer)
      this.#quiet?.end()
      this.#questions.abort()
    }
  }

  cancel(): void {
    if (this.#cancelled || this.#settled) return
    if (this.#quiet) return this.#quiet.end()
    this.#cancelled = true
    if (this.unanswered) this.#link.wire.notify('session/cancel', { sessionId: this.#sessionId })
    this.#questions.abort()
    this.#graceTimer = startTimer(this.#link.context.timeouts.cancelGraceMs, () => this.#givenUp.resolve(CANCELLED))
  }

  update(update: SessionUpdate): void {
    this.#quiet?.extend()
    this.#showedWork ||= !STATE_UPDATES.includes(update.sessionUpdate)
    if (update.sessionUpdate === 'subagent_update') this.childIds.add(update.sessionId)
    this.#handlers.onUpdate(update)
  }

  extension(method: string, params: unknown, isRequest: boolean): void {
    this.#handlers.onExtension?.({ method, params, isRequest })
  }

  permission(request: RequestPermissionRequest, withdrawn: AbortSignal): Promise<RequestPermissionResponse> {
    const ask = (signal: AbortSignal): Promise<RequestPermissionResponse> =>
      this.#handlers.onPermission(request, signal)
    return this.#ask(ask, withdrawn, { aborted: PERMISSION_CANCELLED, failed: refusePermission(request) })
  }

  elicitation(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse> {
    const declined = { action: 'decline' }
    const ask = async (signal: AbortSignal): Promise<CreateElicitationResponse> =>
      this.#handlers.onElicitation?.(request, signal) ?? declined
    return this.#ask(ask, withdrawn, { aborted: { action: 'cancel' }, failed: declined })
  }

  async #ask<T>(
    ask: (signal: AbortSignal) => Promise<T>,
    withdrawn: AbortSignal,
    answers: { aborted: T; failed: T },
  ): Promise<T> {
    this.#showedWork = true
    const signal = AbortSignal.any([this.#questions.signal, withdrawn])
    if (signal.aborted) return answers.aborted
    try {
      const answer = await unlessAborted(ask(signal), signal)
      return signal.aborted ? answers.aborted : answer
    } catch (error) {
      if (signal.aborted) return answers.aborted
      this.#link.context.warn(`A question was refused because its handler failed: ${messageOf(error)}`)
      return answers.failed
    }
  }

  async #exchange(content: readonly ContentBlock[], maySignIn: boolean): Promise<PromptResponse> {
    const { context, signIn } = this.#link
    try {
      const response = await signIn.around(() => this.#send(content), {
        mayRetry: () => maySignIn && !this.#showedWork && !this.#cancelled,
        signal: this.#questions.signal,
      })
      context.markHealthy()
      await this.#awaitQuiet()
      return this.#cancelled ? { ...response, ...CANCELLED } : response
    } catch (error) {
      if (this.#mayHaveActed && this.#link.wire.process.alive) await this.#awaitQuiet()
      if (this.#cancelled) return CANCELLED
      const code = AcpError.is(error) ? error.code : 'PROTOCOL_ERROR'
      throw new AcpError(code, messageOf(error), {
        cause: error,
        undelivered: !this.#mayHaveActed && !this.#showedWork,
      })
    }
  }

  async #send(prompt: readonly ContentBlock[]): Promise<PromptResponse> {
    if (this.#cancelled) throw abortError()
    const { context, wire } = this.#link
    const params = { sessionId: this.#sessionId, prompt }
    this.unanswered = true
    try {
      const response = await wire.request('session/prompt', params)
      if (isRecord(response) && typeof response.stopReason === 'string') return response as PromptResponse
      throw context.error('PROTOCOL_ERROR', 'ended the prompt without a stop reason. Report this to its makers.')
    } catch (error) {
      this.#mayHaveActed = wire.wasWritten(params) && !(error instanceof Refusal && error.asksForSignIn)
      throw error
    } finally {
      this.unanswered = false
    }
  }

  async #awaitQuiet(): Promise<void> {
    this.#questions.abort()
    const { quietMs } = this.#link.context.timeouts
    if (this.#settled || quietMs <= 0) return
    this.#quiet = new QuietPeriod(quietMs)
    await this.#quiet.over
  }
}
