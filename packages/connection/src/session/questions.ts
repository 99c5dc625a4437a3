import { setImmediate as nextTurn } from 'node:timers/promises'
import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
} from '@agentclientprotocol/sdk'
import { messageOf, unlessAborted } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import type { Activity, Work } from './activity.ts'
import { PERMISSION_CANCELLED, refusePermission } from './refuse-permission.ts'
import type { SessionHandlers } from './types.ts'

const DECLINED = { action: 'decline' }

/** Puts the agent's questions to the prompt's handler, or else to the session's. Any failure refuses. */
export class Questions {
  readonly #context: Context
  readonly #activity: Activity
  readonly #handlers: SessionHandlers | undefined

  constructor(context: Context, activity: Activity, handlers: SessionHandlers | undefined) {
    this.#context = context
    this.#activity = activity
    this.#handlers = handlers
  }

  permission(request: RequestPermissionRequest, withdrawn: AbortSignal): Promise<RequestPermissionResponse> {
    const refused = refusePermission(request)
    return this.#ask(withdrawn, { aborted: PERMISSION_CANCELLED, refused }, ({ prompt }, signal) => {
      this.#activity.calls.claim(request.toolCall.toolCallId)
      return (prompt?.handlers.onPermission ? prompt.handlers : this.#handlers)?.onPermission?.(request, signal)
    })
  }

  elicitation(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse> {
    return this.#ask(withdrawn, { aborted: { action: 'cancel' }, refused: DECLINED }, ({ prompt }, signal) =>
      (prompt?.handlers.onElicitation ? prompt.handlers : this.#handlers)?.onElicitation?.(request, signal),
    )
  }

  async #ask<T>(
    withdrawn: AbortSignal,
    answers: { aborted: T; refused: T },
    ask: (work: Work, signal: AbortSignal) => Promise<T> | undefined,
  ): Promise<T> {
    const ending = this.#activity.work
    if (ending?.prompt?.quiet && !ending.grace) {
      // The prompt has been answered, so this is new work. The prompt's caller hears of its end first.
      ending.prompt.quiet.end()
      await ending.over.promise.then(() => nextTurn())
    }
    if (!this.#activity.work && !this.#handlers) return answers.refused
    const work = this.#activity.workForQuestion()
    if (!work) return answers.aborted
    const signal = AbortSignal.any([work.questions.signal, withdrawn])
    if (signal.aborted) return answers.aborted
    work.openQuestions++
    try {
      const answer = await unlessAborted(ask(work, signal) ?? Promise.resolve(answers.refused), signal)
      return signal.aborted ? answers.aborted : answer
    } catch (error) {
      if (signal.aborted) return answers.aborted
      this.#context.warn(`A question was refused because its handler failed: ${messageOf(error)}`)
      return answers.refused
    } finally {
      work.openQuestions--
      if (!work.prompt) work.silence?.refresh()
    }
  }
}
