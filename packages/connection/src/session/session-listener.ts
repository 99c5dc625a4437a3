import { setImmediate as nextTurn } from 'node:timers/promises'
import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
} from '@agentclientprotocol/sdk'
import { keepNewest, messageOf, unlessAborted } from '@dsh-llm-acp/base'
import type { SessionEvent, SessionRequest } from '../session-types.ts'
import { Terminals } from '../terminal/terminals.ts'
import type { Activity, Work } from './activity.ts'
import type { BackgroundTasks } from './background-tasks.ts'
import type { Link } from './link.ts'
import { PERMISSION_CANCELLED, refusePermission } from './refuse-permission.ts'
import type { Listener } from './router.ts'
import { texts } from './texts.ts'

const MAX_OPEN_LINKS = 100

interface ListenerOwner extends Pick<SessionRequest, 'cwd' | 'handlers' | 'terminal'> {
  link: Link
  activity: Activity
  tasks: BackgroundTasks
  emit(event: SessionEvent): void
  change(apply: () => void): void
}

/** Puts what the agent asks to the prompt's handler, or else to the session's. Any failure refuses. */
export class SessionListener implements Listener {
  readonly terminals: Terminals | undefined
  readonly #owner: ListenerOwner
  /** The URL elicitations that the agent may still report as complete, by id. */
  readonly #links = new Map<string, AbortController>()

  constructor(owner: ListenerOwner) {
    this.#owner = owner
    const { terminal: host, link, cwd } = owner
    this.terminals =
      host &&
      new Terminals({
        cwd,
        allow: (command, withdrawn) =>
          this.#ask(withdrawn, { aborted: false, refused: false }, (_, signal) =>
            host.allow({ ...command, toolCallId: owner.activity.calls.takeCommandCall() }, signal),
          ),
        spawn: (argv, folder) => {
          const graceMs = Math.max(1, link.context.timeouts.cancelGraceMs / 2)
          return (host.spawn ?? link.launch.spawn)({ argv, cwd: folder, env: link.launch.env, graceMs })
        },
        emit: (event) => {
          owner.activity.heard()
          owner.emit(event)
        },
        onExit: () => this.listTerminals(),
      })
  }

  listTerminals(): void {
    this.#owner.change(() => (this.#owner.tasks.terminals = this.terminals?.backgroundTasks ?? []))
  }

  permission(request: RequestPermissionRequest, withdrawn: AbortSignal): Promise<RequestPermissionResponse> {
    const { activity, handlers } = this.#owner
    const answers = { aborted: PERMISSION_CANCELLED, refused: refusePermission(request) }
    return this.#ask(withdrawn, answers, ({ prompt }, signal) => {
      activity.calls.claim(request.toolCall.toolCallId)
      return (prompt?.handlers.onPermission ? prompt.handlers : handlers)?.onPermission?.(request, signal)
    })
  }

  async elicitation(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse> {
    const id = 'elicitationId' in request && request.mode === 'url' ? String(request.elicitationId) : undefined
    const completed = new AbortController()
    if (id !== undefined) this.#links.set(id, completed)
    keepNewest(this.#links, MAX_OPEN_LINKS)
    const answers = { aborted: { action: 'cancel' }, refused: { action: 'decline' } }
    const answer = await this.#ask(AbortSignal.any([withdrawn, completed.signal]), answers, ({ prompt }, signal) =>
      (prompt?.handlers.onElicitation ? prompt.handlers : this.#owner.handlers)?.onElicitation?.(request, signal),
    )
    if (id !== undefined && answer.action !== 'accept') this.#links.delete(id)
    // The person finished on the page before answering here.
    return completed.signal.aborted ? { action: 'accept' } : answer
  }

  elicitationComplete(elicitationId: string): void {
    const link = this.#links.get(elicitationId)
    if (!link) return
    this.#links.delete(elicitationId)
    link.abort()
    this.#owner.emit({ type: 'elicitation-complete', elicitationId })
  }

  notification(method: string, params: unknown): void {
    const { link, activity, tasks, change } = this.#owner
    const signal = link.quirks.readSignal?.(method, params)
    if (!signal) return this.#passOn(method, params, false)
    const { tasks: listed, working } = signal
    if (listed) change(() => (tasks.signalled = listed))
    if (working !== undefined) activity.signal(working)
  }

  /** A vendor's request begins no work, since agents also use them to poll. */
  request(method: string, params: unknown, withdrawn: AbortSignal): Promise<unknown> | undefined {
    const { work } = this.#owner.activity
    const signal = work ? AbortSignal.any([work.questions.signal, withdrawn]) : withdrawn
    const answer = this.#owner.handlers?.onRequest?.(method, params, signal)
    if (!answer) return void this.#passOn(method, params, true)
    const awaited = unlessAborted(answer, signal)
    return work ? this.#owner.activity.whileAsking(work, awaited) : awaited
  }

  #passOn(method: string, params: unknown, isRequest: boolean): void {
    this.#owner.emit({ type: 'extension', method, params, isRequest })
    this.#owner.activity.work?.prompt?.handlers.onExtension?.({ method, params, isRequest })
  }

  async #ask<T>(
    withdrawn: AbortSignal,
    answers: { aborted: T; refused: T },
    ask: (work: Work, signal: AbortSignal) => Promise<T> | undefined,
  ): Promise<T> {
    const { activity, handlers, link } = this.#owner
    const ending = activity.work
    if (ending?.prompt?.quiet && !ending.grace) {
      // The prompt has been answered, so this is new work. The prompt's caller hears of its end first.
      ending.prompt.quiet.end()
      await ending.over.promise.then(() => nextTurn())
    }
    if (!activity.work && !handlers) return answers.refused
    const work = activity.workForQuestion()
    if (!work) return answers.aborted
    const signal = AbortSignal.any([work.questions.signal, withdrawn])
    if (signal.aborted) return answers.aborted
    try {
      const asked = ask(work, signal)
      const answer = asked ? await activity.whileAsking(work, unlessAborted(asked, signal)) : answers.refused
      return signal.aborted ? answers.aborted : answer
    } catch (error) {
      if (signal.aborted) return answers.aborted
      link.context.warn(texts.questionFailed({ reason: messageOf(error) }))
      return answers.refused
    }
  }
}
