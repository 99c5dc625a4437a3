import type { SessionMemory } from './session-memory.ts'

/** Keeps one message from running into the next. */
export class Paragraphs {
  readonly #memory: SessionMemory
  #messageId: string | undefined
  #isDue = false

  constructor(memory: SessionMemory) {
    this.#memory = memory
  }

  break(): void {
    this.#isDue = true
  }

  /** A card or an image has come after the last words, so the next message needs no line breaks. */
  interrupt(): void {
    this.#memory.lastWords = undefined
  }

  /** The chunk's text, after any line breaks that its message needs to start a paragraph. */
  open(type: 'text' | 'reasoning', text: string, messageId: string | undefined): string {
    const last = this.#memory.lastWords?.type === type ? this.#memory.lastWords : undefined
    const isNewMessage =
      this.#isDue || (this.#messageId !== undefined && (messageId ?? this.#messageId) !== this.#messageId)
    const opened = last && isNewMessage ? missingBreaks(last.ending, text) + text : text
    const ending = opened.length > 1 ? opened : (last?.ending ?? '') + opened
    this.#memory.lastWords = { type, ending: ending.slice(-2) }
    this.#messageId = messageId ?? this.#messageId
    this.#isDue = false
    return opened
  }
}

function missingBreaks(before: string, after: string): string {
  const present = /\n*$/.exec(before)![0] + /^\n{0,2}/.exec(after)![0]
  return '\n\n'.slice(present.length)
}
