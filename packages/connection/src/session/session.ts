import { isDeepStrictEqual } from 'node:util'
import type { AvailableCommand, ContentBlock, PromptResponse, SessionUpdate } from '@agentclientprotocol/sdk'
import { AcpError, messageOf } from '@dsh-llm-acp/base'
import { Refusal } from '../wire/refusal.ts'
import { Activity, type Ending } from './activity.ts'
import { BackgroundTasks } from './background-tasks.ts'
import type { Link } from './link.ts'
import { Questions } from './questions.ts'
import { QuietPeriod } from './quiet-period.ts'
import type { Listener } from './router.ts'
import { sessionLostBy } from './session-lost-by.ts'
import { SessionState, STATE_UPDATES } from './session-state.ts'
import type {
  AgentSession,
  BackgroundTask,
  PromptHandlers,
  SessionConfig,
  SessionEvent,
  SessionRequest,
} from './types.ts'

const LEGACY_REQUESTS = {
  model: { method: 'session/set_model', field: 'modelId' },
  mode: { method: 'session/set_mode', field: 'modeId' },
  effort: undefined,
}

export class Session implements AgentSession {
  readonly id: string
  readonly listener: Listener
  readonly #link: Link
  readonly #request: Pick<SessionRequest, 'onChange' | 'handlers'>
  readonly #state = new SessionState()
  readonly #tasks = new BackgroundTasks()
  readonly #activity: Activity
  readonly #onClosed: () => void
  #phase: 'opening' | 'open' | 'ended' = 'opening'
  #replay: QuietPeriod | undefined
  #endReason: AcpError | undefined
  #closing: Promise<void> | undefined
  #deleting: Promise<void> | undefined

  constructor(link: Link, id: string, { signIn = true, onChange, handlers }: SessionRequest, onClosed: () => void) {
    this.id = id
    this.#link = link
    this.#request = { onChange, handlers }
    this.#onClosed = onClosed
    this.#activity = new Activity(link, {
      id,
      listening: handlers !== undefined,
      maySignIn: signIn,
      emit: (event) => this.#emit(event),
      afterWork: (ending) => this.#afterWork(ending),
    })
    const questions = new Questions(link.context, this.#activity, handlers)
    this.listener = {
      permission: (request, withdrawn) => questions.permission(request, withdrawn),
      elicitation: (request, withdrawn) => questions.elicitation(request, withdrawn),
      extension: (method, params, isRequest) => this.#receiveExtension(method, params, isRequest),
    }
  }

  get config(): SessionConfig {
    return this.#state.config
  }

  get commands(): readonly AvailableCommand[] {
    return this.#state.commands
  }

  get title(): string | undefined {
    return this.#state.title
  }

  get contextWindow(): number | undefined {
    return this.#state.contextWindow
  }

  get state(): 'running' | 'idle' {
    return this.#activity.work ? 'running' : 'idle'
  }

  get backgroundTasks(): readonly BackgroundTask[] {
    return this.#endReason ? [] : this.#tasks.list
  }

  get usable(): boolean {
    return !this.#endReason && this.#link.wire.process.alive
  }

  /** Takes the response that created or restored the session. It is newer than any update before it. */
  open(response: unknown): void {
    this.#state.readConfig(response)
    this.#phase = 'open'
  }

  /** Some agents answer `session/load` before their replay has ended. */
  async openAfterReplay(response: unknown): Promise<void> {
    this.#state.readConfig(response)
    this.#replay = new QuietPeriod(this.#link.context.timeouts.quietMs)
    await this.#replay.over
    this.#replay = undefined
    this.#phase = 'open'
  }

  hasSubagent(sessionId: string): boolean {
    return this.#tasks.subagents.has(sessionId)
  }

  receive(update: SessionUpdate): void {
    this.#replay?.extend()
    if (STATE_UPDATES.includes(update.sessionUpdate)) this.#change(() => this.#state.readUpdate(update))
    if (this.#phase !== 'open') return
    if (update.sessionUpdate === 'subagent_update') this.#change(() => this.#tasks.readSubagent(update))
    this.#activity.receive(update)
    if (this.#tasks.commands.length > 0 && 'status' in update) this.#listCommands(this.#tasks.commands)
  }

  async select(selector: keyof SessionConfig, id: string): Promise<void> {
    if (!this.usable) throw await this.#whyUnusable()
    const { context, wire } = this.#link
    const refused = (why: string): AcpError => {
      const offered = this.config[selector].choices.map((choice) => choice.id).join(', ')
      const advice = offered ? `Choose one of: ${offered}.` : 'Leave it at its default.'
      return context.error('SELECTION_REFUSED', `did not switch to the ${selector} "${id}": ${why}. ${advice}`)
    }
    const configId = this.#state.optionIds[selector]
    const legacy = LEGACY_REQUESTS[selector]
    const request = configId
      ? { method: 'session/set_config_option', params: { configId, value: id } }
      : legacy && { method: legacy.method, params: { [legacy.field]: id } }
    if (!request) throw refused('it offers no such choice')

    const before = this.config[selector].current
    this.#activity.configuring++
    const response = await wire
      .call(request.method, { sessionId: this.id, ...request.params })
      .finally(() => this.#activity.configuring--)
      .catch((error: unknown) => {
        const lost = sessionLostBy(error, this.#link)
        if (lost) {
          void this.#close(undelivered(lost))
          throw undelivered(lost)
        }
        if (error instanceof Refusal) throw refused(error.reason)
        // The change may still take effect, in the middle of a later prompt.
        this.#abandon(`${request.method} went unanswered`)
        throw error
      })
    this.#change(() => {
      // With no word in the response, and no update since the request, success means that the value was taken.
      const stated = this.#state.readConfig(response)[selector]?.current
      if (stated === undefined && [before, undefined].includes(this.config[selector].current))
        this.#state.setCurrent(selector, id)
    })
    const { current } = this.config[selector]
    if (current !== id) throw refused(`it reports "${current}"`)
  }

  async prompt(content: readonly ContentBlock[], handlers: Partial<PromptHandlers> = {}): Promise<PromptResponse> {
    const { work } = this.#activity
    // A cancel that is still under way would hit the new prompt.
    if (work?.grace && !work.prompt) await work.over.promise
    if (!this.usable) throw await this.#whyUnusable()
    if (this.#activity.work?.prompt) {
      throw undelivered(
        this.#link.context.error('SESSION_BUSY', 'is still working on a prompt. Wait for it, or cancel it.'),
      )
    }
    return this.#activity.prompt(content, handlers)
  }

  cancel(): Promise<void> {
    return this.#activity.cancel()
  }

  async stopTask(id: string): Promise<void> {
    const task = this.backgroundTasks.find((each) => each.id === id)
    if (!task) return
    if (!task.stoppable) {
      throw this.#link.context.error('AGENT_ERROR', `offers no way to stop "${task.label}". Ask it to stop the job.`)
    }
    this.#link.wire.notify('session/cancel', { sessionId: id })
  }

  async close({ forget = false }: { forget?: boolean } = {}): Promise<void> {
    await this.#close(this.#closedError())
    if (forget) await (this.#deleting ??= this.#tell('delete'))
  }

  /** The session is of no more use. An open prompt settles first, so that its own error can be the reason. */
  end(reason: AcpError): void {
    this.#endReason ??= reason
    this.#activity.stop()
    if (this.#activity.work) return
    this.#emit({ type: 'closed', reason: this.#endReason })
    this.#phase = 'ended'
  }

  #close(reason: AcpError): Promise<void> {
    if (this.#closing) return this.#closing
    const { router } = this.#link
    if (this.#activity.work) router.distrust(this.id)
    void this.cancel()
    const closing = (this.#closing = this.#tell('close').then(this.#onClosed))
    router.remove(this, closing)
    this.end(reason)
    return closing
  }

  #afterWork({ prompted, cancelled, unanswered, error }: Ending): void {
    const { quirks, capabilities, wire } = this.#link
    const commands = quirks.commandsOutlivePrompt ? this.#activity.calls.runningCommands : []
    const cutsCommand = cancelled && this.#activity.calls.open.some((call) => commands.includes(call))
    const isLost = error?.code === 'SESSION_LOST'
    if (error && (isLost || !wire.process.alive)) this.#endReason = error
    else if (unanswered || (cutsCommand && capabilities.sessionCapabilities?.close))
      this.#endReason ??= this.#closedError()
    this.#listCommands(commands)
    if (prompted || !unanswered) this.#emit({ type: 'state', state: 'idle' })
    if (unanswered) this.#abandon('a cancel went unanswered')
    if (!this.#endReason) return
    void this.#close(this.#endReason)
    this.end(this.#endReason)
  }

  /** Lists those of the given commands that still run. */
  #listCommands(candidates: readonly { id: string }[]): void {
    const running = this.#activity.calls.runningCommands.filter((call) => candidates.some(({ id }) => id === call.id))
    this.#change(
      () => (this.#tasks.commands = running.map(({ id, title }) => ({ id, label: title ?? id, stoppable: false }))),
    )
  }

  #receiveExtension(method: string, params: unknown, isRequest: boolean): void {
    const signal = isRequest ? undefined : this.#link.quirks.readSignal?.(method, params)
    if (signal) {
      const { tasks, working } = signal
      if (tasks) this.#change(() => (this.#tasks.signalled = tasks))
      if (working !== undefined) this.#activity.signal(working)
    } else {
      this.#emit({ type: 'extension', method, params, isRequest })
      this.#activity.work?.prompt?.handlers.onExtension?.({ method, params, isRequest })
    }
  }

  async #tell(action: 'close' | 'delete'): Promise<void> {
    const { context, wire, capabilities } = this.#link
    if (!wire.process.alive || !capabilities.sessionCapabilities?.[action]) return
    await wire
      .call(`session/${action}`, { sessionId: this.id })
      .catch((error) => context.log.add('note', messageOf(error)))
  }

  #abandon(why: string): void {
    this.#link.context.log.add('note', `Abandoned session ${this.id}: ${why}.`)
    this.#link.router.distrust(this.id)
    void this.close()
  }

  async #whyUnusable(): Promise<AcpError> {
    const { wire } = this.#link
    return undelivered(wire.process.alive ? this.#closedError() : await wire.process.ended)
  }

  #closedError(): AcpError {
    return this.#link.context.error('SESSION_CLOSED', 'no longer has this session open. Restore it, or open a new one.')
  }

  #emit(event: SessionEvent): void {
    if (this.#phase !== 'open') return
    try {
      this.#request.handlers?.onEvent(event)
    } catch (error) {
      this.#link.context.warn(`A session listener failed: ${messageOf(error)}`)
    }
  }

  #change(apply: () => void): void {
    const snapshot = (): unknown[] => [...this.#state.snapshot(), this.backgroundTasks]
    const before = snapshot()
    apply()
    if (this.#phase !== 'open' || isDeepStrictEqual(before, snapshot())) return
    try {
      this.#request.onChange?.(this)
    } catch (error) {
      this.#link.context.warn(`A session listener failed: ${messageOf(error)}`)
    }
  }
}

function undelivered({ code, text, details }: AcpError): AcpError {
  return new AcpError(code, text, { details, undelivered: true })
}
