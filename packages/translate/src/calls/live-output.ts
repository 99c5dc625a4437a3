import { CUT } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import type { TranslatorSettings } from '../translator-types.ts'

/** By this much of its end, a snapshot is found again in the next one. */
const ANCHOR = 200

export type Masking = Pick<TranslatorSettings, 'mask' | 'maskStream'>

/** The output of a running call that has not been shown yet, masked and bounded. */
export class LiveOutput {
  readonly #stream: { push(piece: string): string }
  #unread = ''
  #seen = { length: 0, anchor: '' }

  constructor({ mask, maskStream }: Masking) {
    this.#stream = maskStream?.() ?? (mask ? maskByLines(mask) : { push: String })
  }

  append(piece: string): void {
    const text = this.#unread + this.#stream.push(piece)
    this.#unread = text.length > LIMITS.text ? `\n${CUT}\n${text.slice(-LIMITS.text)}`.toWellFormed() : text
  }

  /** Takes all the output so far, or only its latest part, as agents send once it is long. */
  snapshot(text: string): void {
    const { length, anchor } = this.#seen
    const start = text.startsWith(anchor, length - anchor.length) ? length - anchor.length : text.lastIndexOf(anchor)
    this.#seen = { length: text.length, anchor: structuredClone(text.slice(-ANCHOR)) }
    this.append(start < 0 ? `\n${CUT}\n${text}` : text.slice(start + anchor.length))
  }

  get isWaiting(): boolean {
    return this.#unread !== ''
  }

  take(): string {
    const text = this.#unread
    this.#unread = ''
    return text
  }
}

/** An unfinished line is kept back, since it may end in the start of a secret. One too long to keep is dropped. */
function maskByLines(mask: (text: string) => string): { push(piece: string): string } {
  let line: string | undefined = ''
  return {
    push(piece) {
      const end = piece.lastIndexOf('\n') + 1
      if (end === 0) {
        line = line !== undefined && line.length <= LIMITS.text ? line + piece : undefined
        return ''
      }
      const lines = line === undefined ? CUT + piece.slice(piece.indexOf('\n'), end) : line + piece.slice(0, end)
      line = piece.slice(end)
      return mask(lines)
    },
  }
}
