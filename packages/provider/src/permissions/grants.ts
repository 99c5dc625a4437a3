import { createHash } from 'node:crypto'
import { keepNewest } from '@dsh-llm-acp/base'
import type { Preset } from '@dsh-llm-acp/dialects'
import { STRICTEST_FIRST, type Approval } from '../conversation.ts'

const MAX_GRANTS = 1000

/** What the user has allowed for the rest of one conversation. It is kept in memory only. */
export class Grants {
  /** For each action, the preset under which it was allowed. */
  readonly #granted = new Map<string, Preset>()
  readonly #deciding = new Map<string, Promise<unknown>>()

  get isEmpty(): boolean {
    return this.#granted.size === 0
  }

  /**
   * Asks about an action, unless it was allowed for the conversation under this preset or a stricter one. Equal
   * actions wait for each other, so that one answer can settle them all.
   */
  decide(action: string, preset: Preset, ask: () => Promise<Approval>): Promise<boolean> {
    const key = createHash('sha256').update(action).digest('base64')
    const decision = (this.#deciding.get(key) ?? Promise.resolve()).then(async () => {
      const granted = this.#granted.get(key)
      if (granted && STRICTEST_FIRST.indexOf(granted) <= STRICTEST_FIRST.indexOf(preset)) return true
      const answer = await ask()
      if (answer === 'conversation') this.#keep(key, preset)
      return answer === true || answer === 'conversation'
    })
    const settled: Promise<unknown> = decision
      .catch(() => {})
      .then(() => this.#deciding.get(key) === settled && this.#deciding.delete(key))
    this.#deciding.set(key, settled)
    return decision
  }

  #keep(key: string, preset: Preset): void {
    this.#granted.set(key, preset)
    keepNewest(this.#granted, MAX_GRANTS)
  }
}
