import type { AvailableCommand } from '@agentclientprotocol/sdk'
import { forDisplay } from '../diagnostics/for-display.ts'
import type { Secrets } from '../diagnostics/secrets.ts'
import { SELECTOR_NAMES, type StatedConfig } from '../protocol/read-config.ts'
import type { StateChange } from '../protocol/read-state-update.ts'
import type { Selector, SessionConfig, SessionOption, SessionUsage } from '../session-types.ts'

const NO_CHOICE: Selector = { choices: [], current: undefined }

/** What the agent has said about a session, fit to be shown. Fields are replaced, never changed in place. */
export class SessionState {
  config: SessionConfig = { model: NO_CHOICE, mode: NO_CHOICE, effort: NO_CHOICE }
  options: readonly SessionOption[] = []
  commands: readonly AvailableCommand[] = []
  title: string | undefined
  usage: SessionUsage | undefined
  /** The config option behind each selector that has one. */
  optionIds: Partial<Record<keyof SessionConfig, string>> = {}
  /** The agent has not described these selectors, so their choices are those known from before. */
  readonly assumed = new Set<keyof SessionConfig>()
  /** Whether the agent has listed its config options. */
  isListed = false
  readonly #secrets: Secrets

  constructor(secrets: Secrets) {
    this.#secrets = secrets
  }

  takeConfig({ selectors, listed }: StatedConfig): void {
    for (const name of SELECTOR_NAMES) {
      const isGone = listed && !listed.optionIds[name] && this.optionIds[name]
      const selector = selectors[name] ?? (isGone ? NO_CHOICE : undefined)
      if (!selector) continue
      this.config = { ...this.config, [name]: forDisplay(selector, this.#secrets) }
      this.assumed.delete(name)
    }
    if (!listed) return
    this.optionIds = listed.optionIds
    this.options = forDisplay(listed.others, this.#secrets)
    this.isListed ||= listed.others.length > 0 || Object.keys(listed.optionIds).length > 0
  }

  /** Fills in the selectors that a restore said nothing about. Their current values are unknown. */
  assume(known: SessionConfig): void {
    for (const name of this.isListed ? [] : SELECTOR_NAMES) {
      if (this.config[name].choices.length > 0 || known[name].choices.length === 0) continue
      this.config = { ...this.config, [name]: { choices: known[name].choices, current: undefined } }
      this.assumed.add(name)
    }
  }

  setCurrent(selector: keyof SessionConfig, current: string): void {
    this.config = { ...this.config, [selector]: { ...this.config[selector], current } }
  }

  take({ commands, config, modeId, ...described }: StateChange): void {
    const { title, usage } = forDisplay(described, this.#secrets)
    // A command's name is its id, so one that cannot be shown as it is cannot be offered.
    if (commands)
      this.commands = forDisplay(commands, this.#secrets).filter(({ name }, at) => name === commands[at]!.name)
    if (config) this.takeConfig(config)
    if (modeId !== undefined) this.setCurrent('mode', modeId)
    if (title !== undefined) this.title = title ?? undefined
    if (usage) this.usage = { ...this.usage, ...usage }
  }

  snapshot(): unknown[] {
    return [this.config, this.options, this.commands, this.title, this.usage]
  }
}
