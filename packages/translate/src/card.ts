import type { AgentCall } from './agent-call.ts'
import { chooseCard, fillsCard } from './choose-card.ts'
import type { Slot, Timeline } from './timeline.ts'
import type { TranslatorOptions } from './translator-types.ts'
import type { ToolCall } from './turn-event.ts'

/** How one call appears to the host: at most one `tool-call`, and then exactly one `tool-result`. */
export class Card {
  readonly id: string
  readonly #call: AgentCall
  readonly #timeline: Timeline
  readonly #options: TranslatorOptions
  readonly #slot: Slot
  #state: 'waiting' | 'open' | 'closed' = 'waiting'
  #shownAs: ToolCall['card'] | undefined

  constructor(id: string, call: AgentCall, timeline: Timeline, options: TranslatorOptions) {
    this.id = id
    this.#call = call
    this.#timeline = timeline
    this.#options = options
    this.#slot = { type: 'slot', isFilled: () => fillsCard(call), show: () => this.#show() }
    timeline.reserve(this.#slot)
  }

  get isOpen(): boolean {
    return this.#state === 'open'
  }

  get name(): ToolCall['card'] {
    return this.#shownAs ?? chooseCard(this.#call).card
  }

  open(): void {
    if (this.#state === 'waiting') this.#timeline.show(this.#slot)
  }

  /** Gives up the card's place, so that nothing waits for it. It is shown when it closes. */
  defer(): void {
    this.#timeline.drop(this.#slot)
  }

  /** Makes sure that a card not shown yet never is. */
  discard(): void {
    if (this.#state !== 'waiting') return
    this.#state = 'closed'
    this.defer()
  }

  close(failed: boolean, note?: string): void {
    this.open()
    if (this.#state !== 'open') return
    this.#state = 'closed'
    const result = this.#call.output.toResult({ failed, note, isCommand: this.#shownAs === 'bash' })
    this.#options.emit({ type: 'tool-result', id: this.id, result })
  }

  #show(): void {
    const { cards, emitToolCalls, emit } = this.#options
    const { kind, title } = this.#call
    if (cards === false) {
      this.#state = 'closed'
      if (emitToolCalls !== false) emit({ type: 'reasoning', text: `[tool: ${title}]\n` })
      return
    }
    const card = chooseCard(this.#call)
    this.#state = 'open'
    this.#shownAs = card.card
    emit({ type: 'tool-call', call: { id: this.id, kind, title, ...card } })
  }
}
