import { isDeepStrictEqual } from 'node:util'
import type {
  AgentCapabilities,
  AvailableCommand,
  ContentBlock,
  PromptResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk'
import { AcpError, messageOf } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import type { SignIn } from '../sign-in/sign-in.ts'
import type { AgentSession, PromptHandlers, SessionConfig, SessionRequest } from '../types.ts'
import { Refusal } from '../wire/refusal.ts'
import type { Wire } from '../wire/wire.ts'
import { PromptRun } from './prompt-run.ts'
import { QuietPeriod } from './quiet-period.ts'
import type { Router } from './router.ts'
import { SessionState, STATE_UPDATES } from './session-state.ts'
import { ToolCallOwners } from './tool-call-owners.ts'

/** The parts of a connection that its sessions use. */
export interface Link {
  context: Context
  wire: Wire
  signIn: SignIn
  router: Router
  capabilities: AgentCapabilities
  /** Masks a value until the returned function is called or the process is gone. */
  holdSecret: Context['log']['addSecret']
}

const LEGACY_REQUESTS = {
  model: { method: 'session/set_model', field: 'modelId' },
  mode: { method: 'session/set_mode', field: 'modeId' },
  effort: undefined,
}

export class Session implements AgentSession {
  readonly id: string
  readonly toolCalls = new ToolCallOwners()
  running: PromptRun | undefined
  readonly #link: Link
  readonly #request: Pick<SessionRequest, 'signIn' | 'onChange'>
  readonly #state = new SessionState()
  readonly #onClosed: () => void
  #opened = false
  #replay: QuietPeriod | undefined
  #closing: Promise<void> | undefined
  #deleting: Promise<void> | undefined

  constructor(link: Link, id: string, { signIn, onChange }: SessionRequest, onClosed: () => void) {
    this.id = id
    this.#link = link
    this.#request = { signIn, onChange }
    this.#onClosed = onClosed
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

  get usable(): boolean {
    return !this.#closing && this.#link.wire.process.alive
  }

  /** Takes the response that created or restored the session. It is newer than any update before it. */
  open(response: unknown): void {
    this.#state.readConfig(response)
    this.#opened = true
  }

  /** Some agents answer `session/load` before their replay has ended. */
  async outwaitReplay(): Promise<void> {
    this.#replay = new QuietPeriod(this.#link.context.timeouts.quietMs)
    await this.#replay.over
    this.#replay = undefined
  }

  receive(update: SessionUpdate): void {
    this.#replay?.extend()
    if (STATE_UPDATES.includes(update.sessionUpdate)) this.#change(() => this.#state.readUpdate(update))
    if (this.toolCalls.admit(update)) this.running?.update(update)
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
    const response = await wire
      .call(request.method, { sessionId: this.id, ...request.params })
      .catch((error: unknown) => {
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

  async prompt(content: readonly ContentBlock[], handlers: PromptHandlers): Promise<PromptResponse> {
    if (!this.usable) throw await this.#whyUnusable()
    if (this.running) {
      throw undelivered(
        this.#link.context.error('SESSION_BUSY', 'is still working on a prompt. Wait for it, or cancel it.'),
      )
    }
    const run = new PromptRun(this.#link, this.id, handlers)
    this.running = run
    this.toolCalls.startPrompt()
    try {
      return await run.run(content, this.#request.signIn ?? true)
    } finally {
      this.running = undefined
      if (run.unanswered) this.#abandon('a cancel went unanswered')
    }
  }

  async close({ forget = false }: { forget?: boolean } = {}): Promise<void> {
    const { router } = this.#link
    if (!this.#closing) {
      if (this.running) router.distrust(this.id)
      this.running?.cancel()
      this.#closing = this.#tell('close').then(this.#onClosed)
      router.remove(this, this.#closing)
    }
    await this.#closing
    if (forget) await (this.#deleting ??= this.#tell('delete'))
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
    const { context, wire } = this.#link
    if (!wire.process.alive) return undelivered(await wire.process.ended)
    return undelivered(
      context.error('SESSION_CLOSED', 'no longer has this session open. Restore it, or open a new one.'),
    )
  }

  #change(apply: () => void): void {
    const before = this.#state.snapshot()
    apply()
    if (!this.#opened || isDeepStrictEqual(before, this.#state.snapshot())) return
    try {
      this.#request.onChange?.(this)
    } catch (error) {
      this.#link.context.warn(`A session listener failed: ${messageOf(error)}`)
    }
  }
}

function undelivered(error: AcpError): AcpError {
  return new AcpError(error.code, error.message, { undelivered: true })
}
