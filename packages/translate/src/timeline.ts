import { LIMITS } from './limits.ts'
import type { TurnEvent } from './turn-event.ts'

export type ContentEvent = Extract<TurnEvent, { type: 'text' | 'reasoning' | 'image' }>

/** The place of a call that has begun but whose card is not shown yet. */
export interface Slot {
  type: 'slot'
  /** Whether the card is worth showing as it is. */
  isFilled(): boolean
  show(): void
}

/**
 * Keeps content and cards in their true order. A card's arguments freeze when it is shown, so content that follows a
 * call with no arguments yet waits for them. Cards with no content between them may pass each other.
 */
export class Timeline {
  readonly #emit: (event: TurnEvent) => void
  /** Empty, or starting with a slot. */
  readonly #queue = new Set<Slot | ContentEvent>()
  #heldSize = 0
  #midThought = false

  constructor(emit: (event: TurnEvent) => void) {
    this.#emit = emit
  }

  content(event: ContentEvent): void {
    // A host sums up a thought by its first line, and some agents open each with a blank one.
    if (event.type === 'reasoning' && !this.#midThought && event.text.trim() === '') return
    this.#midThought = event.type === 'reasoning'
    if (this.#queue.size === 0) return this.#emit(event)
    this.#hold(event)
    // The model has moved on, so a call that has arguments has them all.
    this.#advanceWhile((item) => item.type !== 'slot' || item.isFilled() || this.#heldSize > LIMITS.heldText)
  }

  /** A line of our own in the reasoning. It may come while arguments still stream, so it hurries no call. */
  note(text: string): void {
    const event: ContentEvent = { type: 'reasoning', text: `${this.#midThought ? '\n' : ''}${text}\n` }
    this.#midThought = false
    if (this.#heldSize === 0) this.#emit(event)
    else this.#hold(event)
  }

  reserve(slot: Slot): void {
    this.#queue.add(slot)
  }

  /** Shows a slot now, after all content that came before it. */
  show(slot: Slot): void {
    const last = this.#lastContentBefore(slot)
    if (last) this.#advanceWhile(() => this.#queue.has(last))
    this.#midThought = false
    slot.show()
    this.drop(slot)
  }

  drop(slot: Slot): void {
    this.#queue.delete(slot)
    this.#advanceWhile((item) => item.type !== 'slot')
  }

  #hold(event: ContentEvent): void {
    this.#queue.add(event)
    this.#heldSize += sizeOf(event)
  }

  #lastContentBefore(slot: Slot): ContentEvent | undefined {
    if (this.#heldSize === 0) return undefined
    let last: ContentEvent | undefined
    for (const item of this.#queue) {
      if (item === slot) break
      if (item.type !== 'slot') last = item
    }
    return last
  }

  #advanceWhile(isDue: (item: Slot | ContentEvent) => boolean): void {
    for (const item of this.#queue) {
      if (!isDue(item)) return
      this.#queue.delete(item)
      if (item.type === 'slot') {
        item.show()
      } else {
        this.#heldSize -= sizeOf(item)
        this.#emit(item)
      }
    }
  }
}

function sizeOf(event: ContentEvent): number {
  return event.type === 'image' ? event.image.data.length : event.text.length
}
