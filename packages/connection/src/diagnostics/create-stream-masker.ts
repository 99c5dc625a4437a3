import type { StreamMasker } from '../types.ts'
import { MASK, MIN_FRAGMENT_LENGTH, type Secrets } from './secrets.ts'

/** So many leading characters of a secret are no coincidence, even if the rest never comes. */
const TELLING_LENGTH = 12

/** Unlike `Secrets.maskPiece`, this does not hide ordinary text: an end that looks like a secret waits for the rest. */
export function createStreamMasker(secrets: Secrets): StreamMasker {
  /** The end of the stream that more text could turn into a secret, and how much of it has been given out. */
  let open = ''
  let shown = 0

  function flush(): string {
    if (shown === open.length) return ''
    const text = open.length < TELLING_LENGTH ? secrets.maskFrom(open, shown) : MASK
    shown = open.length
    return text
  }

  return {
    push(piece) {
      const joined = open + piece
      const start = secrets.openAt(joined)
      const text = secrets.maskFrom(joined.slice(0, start), shown)
      open = joined.slice(start)
      shown = Math.max(0, shown - start)
      return open.length < MIN_FRAGMENT_LENGTH ? text + flush() : text
    },
    flush,
  }
}
