import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { AvailableCommand, ContentBlock, PromptResponse, SessionUpdate } from '@agentclientprotocol/sdk'
import { type AcpError, messageOf } from '@dsh-llm-acp/base'
import { forDisplay } from '../diagnostics/for-display.ts'
import type { StatedConfig } from '../protocol/read-config.ts'
import { readStateUpdate, STATE_UPDATES } from '../protocol/read-state-update.ts'
import { Refusal } from '../protocol/refusal.ts'
import { readPrompt } from '../read-arguments.ts'
import type * as Public from '../session-types.ts'
import { Activity, type Ending } from './activity.ts'
import { BackgroundTasks } from './background-tasks.ts'
import { select, setOption, type Configurable } from './configure.ts'
import type { Link } from './link.ts'
import { QuietPeriod } from './quiet-period.ts'
import { sessionClosed, sessionLostBy, undelivered } from './session-errors.ts'
import { SessionListener } from './session-listener.ts'
import { SessionState } from './session-state.ts'
import { texts } from './texts.ts'

/** One agent session, from its opening to its close. `Activity` decides whether it is running. */
export class Session implements Public.AgentSession {
  readonly id: string
  readonly listener: SessionListener
  readonly #link: Link
  readonly #request: Pick<Public.SessionRequest, 'onChange' | 'handlers' | 'onReplay' | 'knownConfig'>
  readonly #state: SessionState
  readonly #tasks = new BackgroundTasks()
  readonly #activity: Activity
  readonly #configurable: Configurable
  readonly #onClosed: () => void
  #phase: 'opening' | 'open' | 'ended' = 'opening'
  #replay: QuietPeriod | undefined
  #endReason: AcpError | undefined
  #closing: Promise<void> | undefined
  #deleting: Promise<void> | undefined

  constructor(link: Link, id: string, request: Public.SessionRequest, onClosed: () => void) {
    const { signIn: maySignIn = true, onChange, handlers, onReplay, knownConfig, terminal } = request
    const emit = (event: Public.SessionEvent): void => this.#emit(event)
    const change = (apply: () => void): void => this.#change(apply)
    this.id = id
    this.#link = link
    this.#state = new SessionState(link.context.secrets)
    this.#request = { onChange, handlers, onReplay, knownConfig }
    this.#onClosed = onClosed
    const activity = (this.#activity = new Activity(link, {
      id,
      listening: handlers !== undefined,
      maySignIn,
      emit,
      onCancel: () => this.listener.terminals?.cancel(),
      afterWork: (ending) => this.#afterWork(ending),
    }))
    const cwd = resolve(request.cwd)
    this.listener = new SessionListener({ link, cwd, handlers, terminal, activity, tasks: this.#tasks, emit, change })
    this.#configurable = { id, link, state: this.#state, send: (call) => this.#configure(call), change }
  }

  get config(): Public.SessionConfig {
    return this.#state.config
  }

  get options(): readonly Public.SessionOption[] {
    return this.#state.options
  }

  get commands(): readonly AvailableCommand[] {
    return this.#state.commands
  }

  get title(): string | undefined {
    return this.#state.title
  }

  get usage(): Public.SessionUsage | undefined {
    return this.#state.usage
  }

  get contextWindow(): number | undefined {
    return this.#state.usage?.size
  }

  get state(): 'running' | 'idle' {
    return this.#activity.work ? 'running' : 'idle'
  }

  get backgroundTasks(): readonly Public.BackgroundTask[] {
    if (this.#endReason) return []
    return forDisplay(this.#tasks.list(this.#closeEndsJobs && !this.#activity.work), this.#link.context.secrets)
  }

  get usable(): boolean {
    return !this.#endReason && this.#link.life.alive
  }

  get #closeEndsJobs(): boolean {
    const { quirks, capabilities } = this.#link
    return Boolean(quirks.closeEndsJobs && capabilities.sessionCapabilities?.close)
  }

  /** Takes the response that created or restored the session. It is newer than any update before it. */
  open(config: StatedConfig): void {
    this.#state.takeConfig(config)
    if (this.#request.knownConfig) this.#state.assume(this.#request.knownConfig)
    this.#phase = 'open'
    this.#link.life.markStarted()
  }

  /** Some agents answer a load before their replay has ended. */
  async openAfterReplay(config: StatedConfig): Promise<void> {
    this.#state.takeConfig(config)
    const { quietMs, idleAfterMs } = this.#link.context.timeouts
    // A replay that is wanted must be whole, so it is given longer.
    this.#replay = new QuietPeriod(this.#request.onReplay ? Math.min(10 * quietMs, idleAfterMs) : quietMs)
    await this.#replay.over
    this.#replay = undefined
    this.open({ selectors: {} })
  }

  owns({ subagent, call }: { subagent?: string; call?: string }): boolean {
    return subagent === undefined ? this.#activity.calls.has(call ?? '') : this.#tasks.subagents.has(subagent)
  }

  receive(update: SessionUpdate): void {
    this.#replay?.extend()
    const isState = STATE_UPDATES.includes(update.sessionUpdate)
    if (isState) this.#takeState(update)
    if (this.#phase === 'opening' && !isState) this.#request.onReplay?.(update)
    if (this.#phase !== 'open') return
    if (update.sessionUpdate === 'subagent_update') this.#change(() => this.#tasks.readSubagent(update))
    this.#activity.receive(update)
    if (this.#tasks.commands.length === 0 || !('status' in update)) return
    this.#change(() => this.#tasks.dropEndedCommands(this.#activity.calls.runningCommands))
  }

  async select(selector: keyof Public.SessionConfig, id: string): Promise<void> {
    if (!this.usable) throw await this.#whyUnusable()
    return select(this.#configurable, selector, id)
  }

  async setOption(id: string, value: string | boolean): Promise<void> {
    if (!this.usable) throw await this.#whyUnusable()
    return setOption(this.#configurable, id, value)
  }

  async prompt(
    given: string | readonly ContentBlock[],
    handlers: Partial<Public.PromptHandlers> = {},
  ): Promise<PromptResponse> {
    const content = readPrompt(given, handlers.signal)
    const { work } = this.#activity
    const { name, error } = this.#link.context
    // A cancel that is still under way would hit the new prompt.
    if (work?.grace && !work.prompt) await work.over.promise
    if (!this.usable) throw await this.#whyUnusable()
    if (this.#activity.work?.prompt) throw undelivered(error('SESSION_BUSY', texts.sessionBusy({ name })))
    return this.#activity.prompt(content, handlers)
  }

  cancel(): Promise<void> {
    return this.#activity.cancel()
  }

  async stopTask(id: string): Promise<void> {
    const { context, agent } = this.#link
    const { name, error } = context
    const task = this.#tasks.list(this.#closeEndsJobs).find((each) => each.id === id)
    if (!task || this.#endReason) return
    if (!task.stoppable) throw error('NOT_OFFERED', texts.cannotStopTask({ name, task: task.label }))
    if (this.listener.terminals?.has(id)) return this.listener.terminals.kill(id)
    if (this.#tasks.subagents.has(id)) return agent.cancel(id)
    if (this.#activity.work) throw error('SESSION_BUSY', texts.sessionBusy({ name }))
    await this.close()
  }

  async close({ forget = false }: { forget?: boolean } = {}): Promise<void> {
    await this.#close(sessionClosed(this.#link))
    if (forget) await (this.#deleting ??= this.#tell('delete'))
  }

  /** The session is of no more use. An open prompt settles first, so that its own error can be the reason. */
  async end(reason: AcpError): Promise<void> {
    this.#endReason ??= reason
    this.#activity.stop()
    if (!this.#activity.work) {
      this.#emit({ type: 'closed', reason: this.#endReason })
      this.#phase = 'ended'
    }
    await this.listener.terminals?.close()
  }

  #close(reason: AcpError): Promise<void> {
    if (this.#closing) return this.#closing
    const { router } = this.#link
    const closed = Promise.withResolvers<void>()
    this.#closing = closed.promise
    if (this.#activity.work) router.distrust(this.id)
    void this.cancel()
    router.remove(this, closed.promise)
    closed.resolve(Promise.all([this.#tell('close'), this.end(reason)]).then(this.#onClosed))
    return closed.promise
  }

  #afterWork({ prompted, cancelled, unanswered, error }: Ending): void {
    const { quirks, life } = this.#link
    const { calls } = this.#activity
    const commands = quirks.commandsOutlivePrompt ? calls.runningCommands : []
    // Only closing the session ends such a command. The session can then be restored.
    const mustEndCommand = cancelled && this.#closeEndsJobs && calls.open.some((call) => commands.includes(call))
    if (error && (error.code === 'SESSION_LOST' || !life.alive)) this.#endReason = error
    else if (unanswered || mustEndCommand) this.#endReason ??= sessionClosed(this.#link)
    if (!cancelled) this.listener.terminals?.moveToBackground()
    this.#change(() => this.#tasks.listCommands(commands))
    this.listener.listTerminals()
    if (prompted || !unanswered) this.#emit({ type: 'state', state: 'idle' })
    if (unanswered) this.#abandon('a cancel went unanswered')
    if (this.#endReason) void (this.#closing ? this.end(this.#endReason) : this.#close(this.#endReason))
  }

  async #configure(request: () => Promise<StatedConfig>): Promise<StatedConfig> {
    this.#activity.configuring++
    try {
      return await request()
    } catch (cause) {
      const lost = sessionLostBy(cause, this.#link)
      const error = lost && undelivered(lost)
      if (error) void this.#close(error)
      // The change may still take effect, in the middle of a later prompt.
      else if (!(cause instanceof Refusal)) this.#abandon('a change of its settings went unanswered')
      throw error ?? cause
    } finally {
      this.#activity.configuring--
    }
  }

  #takeState(update: SessionUpdate): void {
    const { quirks, quota, capabilities } = this.#link
    this.#change(() => this.#state.take(readStateUpdate(update)))
    const meter = 'quota' in capabilities || !update._meta ? undefined : quirks.readQuota?.(update._meta)
    if (meter) quota.update(meter)
  }

  async #tell(way: 'close' | 'delete'): Promise<void> {
    const { context, agent, life, capabilities } = this.#link
    if (!life.alive || !capabilities.sessionCapabilities?.[way]) return
    await agent.endSession(way, this.id).catch((error) => context.log.add('note', messageOf(error)))
  }

  #abandon(why: string): void {
    this.#link.context.log.add('note', `Abandoned session ${this.id}: ${why}.`)
    this.#link.router.distrust(this.id)
    void this.close()
  }

  async #whyUnusable(): Promise<AcpError> {
    const { life } = this.#link
    return undelivered(life.alive ? sessionClosed(this.#link) : await life.ended)
  }

  #emit(event: Public.SessionEvent): void {
    if (this.#phase !== 'open') return
    try {
      this.#request.handlers?.onEvent(event)
    } catch (error) {
      this.#link.context.warn(texts.listenerFailed({ reason: messageOf(error) }))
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
      this.#link.context.warn(texts.listenerFailed({ reason: messageOf(error) }))
    }
  }
}
