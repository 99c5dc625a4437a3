import { LIMITS } from './limits.ts'
import type { NoteEvent, TurnEvent } from './turn-event.ts'

export type ContentEvent = Extract<TurnEvent, { type: 'text' | 'reasoning' | 'image' }>
type Held = ContentEvent | NoteEvent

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
  readonly #queue = new Set<Slot | Held>()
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

  /** A note may come while a call's arguments still stream, so it does not make that call's card show early. */
  note(event: NoteEvent): void {
    this.#put(event)
  }

  /** A line of reasoning that is not the model's own. Like a note, it makes no card show early. */
  aside(line: string): void {
    this.#put({ type: 'reasoning', text: `${this.#midThought ? '\n' : ''}${line}\n` })
    this.#midThought = false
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

  #put(event: Held): void {
    if (this.#heldSize === 0) return this.#emit(event)
    this.#hold(event)
    this.#advanceWhile(() => this.#heldSize > LIMITS.heldText)
  }

  #hold(event: Held): void {
    this.#queue.add(event)
    this.#heldSize += sizeOf(event)
  }

  #lastContentBefore(slot: Slot): Held | undefined {
    if (this.#heldSize === 0) return undefined
    let last: Held | undefined
    for (const item of this.#queue) {
      if (item === slot) break
      if (item.type !== 'slot') last = item
    }
    return last
  }

  #advanceWhile(isDue: (item: Slot | Held) => boolean): void {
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

function sizeOf(event: Held): number {
  if (event.type === 'image') return event.image.data.length
  if (event.type === 'task') return event.task.label.length + 1
  return event.type === 'notice' ? event.text.en.length : event.text.length
}
