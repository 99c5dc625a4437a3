export const MAX_FRAME_BYTES = 64 * 1024 * 1024

const NEWLINE = 0x0a
const EMPTY = Buffer.alloc(0)

/** Splits bytes into lines in linear time, however they are chunked. */
export class LineFramer {
  /** Set as soon as a line passes the limit. Nothing is returned after that. */
  overflowed = false
  readonly #limit: number
  #partial = EMPTY
  #length = 0

  constructor(limit: number = MAX_FRAME_BYTES) {
    this.#limit = limit
  }

  /** The lines that this chunk completes. */
  push(chunk: Buffer): string[] {
    if (chunk.length > this.#limit) {
      // Lines that lie wholly inside a chunk are not measured, so no chunk may be able to hold one that is too long.
      return [...this.push(chunk.subarray(0, this.#limit)), ...this.push(chunk.subarray(this.#limit))]
    }
    const first = chunk.indexOf(NEWLINE)
    this.#keep(first < 0 ? chunk : chunk.subarray(0, first))
    if (first < 0 || this.overflowed) return []

    const last = chunk.lastIndexOf(NEWLINE)
    const lines = last > first ? chunk.toString('utf8', first + 1, last).split('\n') : []
    lines.unshift(this.flush())
    this.#keep(chunk.subarray(last + 1))
    return lines
  }

  /** Takes the line that has not been ended yet. */
  flush(): string {
    const line = this.#partial.toString('utf8', 0, this.#length)
    this.#partial = EMPTY
    this.#length = 0
    return line
  }

  #keep(bytes: Buffer): void {
    const length = this.#length + bytes.length
    if (this.overflowed || length > this.#limit) {
      this.overflowed = true
      this.#partial = EMPTY
      this.#length = 0
      return
    }
    if (length > this.#partial.length) {
      const grown = Buffer.allocUnsafe(Math.min(length * 2, this.#limit))
      this.#partial.copy(grown, 0, 0, this.#length)
      this.#partial = grown
    }
    bytes.copy(this.#partial, this.#length)
    this.#length = length
  }
}
