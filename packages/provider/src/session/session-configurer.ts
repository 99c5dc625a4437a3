import { AcpError, joinTexts } from '@dsh-llm-acp/base'
import type { AgentSession, SessionConfig } from '@dsh-llm-acp/connection'
import pLimit from 'p-limit'
import { limitOf, type Policy } from '../conversation.ts'
import { modesFor, type ModeSources } from '../permissions/modes.ts'
import { meansCurrentModel } from '../server/list-models.ts'
import type { ServerContext } from '../server/server-context.ts'
import { texts } from '../texts.ts'
import type { OpenSession } from './open-session.ts'

type SelectorName = keyof SessionConfig

/** Puts one agent session in the right mode, model and effort, one change at a time. */
export class SessionConfigurer {
  readonly #session: AgentSession
  readonly #context: ServerContext
  readonly #lease: OpenSession['lease']
  readonly #permissions: ModeSources['permissions']
  readonly #firstMode: string | undefined
  /** Selectors whose reported value can be believed. What a restored session reports may be stale. */
  readonly #trusted: Set<SelectorName>
  /** The effort that the agent had before one was chosen, to return to when none is. */
  #ownEffort: string | undefined
  /** The mode that was set last, which is the best for its policy that the agent takes. */
  #mode: string | undefined
  readonly #oneAtATime = pLimit(1)

  constructor(context: ServerContext, { session, lease, dialect, bound, isRestored }: OpenSession) {
    this.#session = session
    this.#context = context
    this.#lease = lease
    this.#permissions = dialect.permissions
    this.#firstMode = bound.firstMode
    this.#trusted = new Set(isRestored ? [] : ['model', 'effort'])
  }

  get modeSources(): ModeSources {
    return { permissions: this.#permissions, modeMap: this.#context.settings.modeMap }
  }

  /** For after a slash command, which can change anything without saying so. */
  distrust(): void {
    this.#trusted.clear()
  }

  /** Whether the mode that the agent reports keeps to the policy. An agent may enter its plan mode by itself. */
  keepsTo(policy: Policy): boolean {
    const { current } = this.#session.config.mode
    if (limitOf(policy) === 'danger-full-access' || current === undefined || this.#modesFor(policy).length === 0)
      return true
    return (
      current === this.#permissions?.planMode || (current === this.#mode && this.#modesFor(policy).includes(current))
    )
  }

  setMode(policy: Policy): Promise<void> {
    return this.#oneAtATime(async () => {
      const named = this.#modesFor(policy)
      const { choices, current } = this.#session.config.mode
      // With no mode named, an earlier preset's looser mode must still be left.
      const leftover = this.#firstMode !== undefined && current !== this.#firstMode && this.#hasModeMap()
      const wanted = named.length === 0 && leftover ? [this.#firstMode] : named
      let cause = texts.noSuchMode()
      for (const mode of wanted) {
        if (choices.length > 0 && !choices.some(({ id }) => id === mode)) continue
        try {
          this.#mode = mode
          return await this.#select('mode', mode)
        } catch (error) {
          if (!isRefusal(error)) throw error
          cause = error.text
        }
      }
      if (wanted.length === 0 || limitOf(policy) === 'danger-full-access') return
      const { name, id } = this.#context.settings
      const modes = choices.map((choice) => choice.id).join(', ') || texts.none()
      const text = texts.modeRefused({ name, id, preset: policy.preset, mode: wanted[0]!, cause, modes })
      throw new AcpError('MODE_REFUSED', text)
    })
  }

  setModel(model: string | undefined, effort: string | undefined): Promise<void> {
    return this.#oneAtATime(async () => {
      const { choices } = this.#session.config.model
      const isListed = choices.some(({ id }) => id === model)
      const isChoice =
        model !== undefined && (isListed || !meansCurrentModel(model, this.#context.environment.settings))
      if (isChoice && choices.length > 0) {
        await this.#select('model', model).catch((error: unknown) => {
          if (!isRefusal(error)) throw error
          const text = texts.modelRefused({ name: this.#context.settings.name, model, cause: error.text })
          throw new AcpError('MODEL_REFUSED', text, { cause: error })
        })
      }
      if (!isChoice) this.#refuseFreeFallback()
      await this.#setEffort(effort)
    })
  }

  /** With no login, some agents would send the conversation to a model that the user has never chosen. */
  #refuseFreeFallback(): void {
    const { dialect } = this.#lease.process
    const { choices, current: model } = this.#session.config.model
    if (
      model === undefined ||
      !dialect.isFreeFallback?.(
        model,
        choices.map(({ id }) => id),
      )
    )
      return
    // Only a fresh process sees a new login.
    this.#lease.suspect()
    const { hint, hintText } = dialect.signIn ?? {}
    const text = joinTexts(texts.freeFallback({ name: this.#context.settings.name, model }), hintText ?? hint)
    const error = new AcpError('AUTH_REQUIRED', text, { undelivered: true })
    this.#context.noteTrouble(error)
    throw error
  }

  async #setEffort(effort: string | undefined): Promise<void> {
    const { choices, current } = this.#session.config.effort
    const wanted = effort ?? this.#ownEffort
    // Efforts differ by model, so one that this model lacks is not an error.
    if (wanted === undefined || !choices.some(({ id }) => id === wanted)) return
    await this.#select('effort', wanted)
    this.#ownEffort = effort === undefined ? undefined : (this.#ownEffort ?? current)
  }

  async #select(selector: SelectorName, id: string): Promise<void> {
    if (this.#trusted.has(selector) && this.#session.config[selector].current === id) return
    this.#trusted.delete(selector)
    await this.#session.select(selector, id)
    this.#trusted.add(selector)
  }

  #modesFor(policy: Policy): string[] {
    return modesFor(policy, this.modeSources)
  }

  #hasModeMap(): boolean {
    return Object.keys(this.#context.settings.modeMap).length > 0
  }
}

function isRefusal(error: unknown): error is AcpError {
  return AcpError.is(error) && error.code === 'SELECTION_REFUSED'
}
