import { reveal } from '@dsh-llm-acp/base'
import { clipInput, clipText, clipTitle, type Mask } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import type { Slot, Timeline } from '../timeline.ts'
import type { TranslatorSettings } from '../translator-types.ts'
import type { ToolCall, ToolResult } from '../turn-event.ts'
import type { AgentCall } from './agent-call.ts'
import { chooseCard, fillsCard } from './choose-card.ts'

/** How one call appears to the host: at most one `tool-call`, and then exactly one `tool-result`. */
export class Card {
  readonly id = `acp_${crypto.randomUUID().replaceAll('-', '')}`
  /** The task that made the call. */
  parent: string | undefined
  readonly #call: AgentCall
  readonly #timeline: Timeline
  readonly #options: TranslatorSettings
  readonly #mask: Mask
  readonly #slot: Slot
  #state: 'waiting' | 'open' | 'closed' = 'waiting'
  #shownAs: ToolCall['card'] | undefined

  /** `onShown` is called also when the timeline shows the card, to let later content pass. */
  constructor(call: AgentCall, timeline: Timeline, options: TranslatorSettings, onShown: () => void) {
    this.#call = call
    this.#timeline = timeline
    this.#options = options
    this.#mask = options.mask ?? String
    this.#slot = {
      type: 'slot',
      isFilled: () => call.hasEnded || fillsCard(call),
      show: () => {
        this.#show()
        onShown()
      },
    }
    timeline.reserve(this.#slot)
  }

  get state(): 'waiting' | 'open' | 'closed' {
    return this.#state
  }

  get wasShown(): boolean {
    return this.#shownAs !== undefined
  }

  get name(): ToolCall['card'] {
    return this.#shownAs ?? chooseCard(this.#call).card
  }

  get title(): string {
    return reveal(clipTitle(this.#call.title, this.#mask))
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

  /** Without `outcome`, the call has ended, and its reports say how. */
  result(outcome?: ToolResult['outcome']): ToolResult {
    const { output, status, diffs } = this.#call
    return output.toResult(outcome ?? (status === 'failed' ? 'failed' : undefined), this.name === 'bash', diffs)
  }

  close(outcome?: ToolResult['outcome']): void {
    this.open()
    if (this.#state !== 'open') return
    this.#state = 'closed'
    this.#options.emit({ type: 'tool-result', id: this.id, result: this.result(outcome) })
  }

  #show(): void {
    const { cards, emitToolCalls, emit } = this.#options
    const { id, title, parent } = this
    if (cards === false) {
      this.#state = 'closed'
      if (emitToolCalls !== false) emit({ type: 'reasoning', text: `[tool: ${title}]\n` })
      return
    }
    const { card, arguments: input } = chooseCard(this.#call)
    // An approval may be shown with its card, so a command must look like what it is there too.
    const mask: Mask = card === 'bash' ? (text) => reveal(this.#mask(text)) : this.#mask
    const paths = Array.from(this.#call.paths, (path) => clipText(path, this.#mask, LIMITS.pathLength))
    const call = { id, card, kind: this.#call.kind, title, arguments: clipInput(input, mask).input, paths }
    this.#state = 'open'
    this.#shownAs = card
    emit({ type: 'tool-call', call: parent === undefined ? call : { ...call, parent } })
  }
}
