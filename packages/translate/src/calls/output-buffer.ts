import { joinAroundCut, type Mask } from '../clip.ts'
import { LIMITS } from '../limits.ts'

const HALF = LIMITS.text / 2

/** Collects output that comes in pieces, keeping its start and its end. A secret is masked across pieces too. */
export class OutputBuffer {
  readonly #mask: Mask
  #head = ''
  #cut = 0
  #tail = ''

  constructor(mask: Mask, first = '') {
    this.#mask = mask
    this.append(first)
  }

  append(piece: string): void {
    this.#tail += piece
    if (this.#tail.length > 4 * LIMITS.text) this.#shrink()
  }

  /** `cut` is the number of characters missing from the middle. */
  read(): { text: string; cut: number } {
    this.#shrink()
    return { text: this.#cut === 0 ? this.#tail : joinAroundCut(this.#head, this.#tail), cut: this.#cut }
  }

  #shrink(): void {
    let text = this.#mask(this.#tail)
    if (this.#cut === 0 && text.length <= LIMITS.text) {
      this.#tail = text
      return
    }
    // A slice would keep the whole text alive; its clone does not.
    if (this.#cut === 0) {
      this.#head = structuredClone(text.slice(0, HALF))
      text = text.slice(HALF)
    }
    this.#cut += Math.max(0, text.length - HALF)
    this.#tail = structuredClone(text.slice(-HALF))
  }
}
