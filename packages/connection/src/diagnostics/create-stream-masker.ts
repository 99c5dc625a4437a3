import type { StreamMasker } from '../types.ts'
import { MASK, MIN_FRAGMENT_LENGTH, type Secrets } from './secrets.ts'

interface Thresholds {
  /** Text that ends in at least this many leading characters of a secret is held back until more comes. */
  minHeld?: number
  /** With at least this many, the held text is masked even if the rest of the secret never comes. */
  minMasked?: number
}

/** Unlike `Secrets.maskPiece`, this does not hide ordinary text: an end that looks like a secret waits for the rest. */
export function createStreamMasker(
  secrets: Secrets,
  { minHeld = MIN_FRAGMENT_LENGTH, minMasked = 12 }: Thresholds = {},
): StreamMasker {
  /** The end of the stream, how much of it has been given out, and how much could still become a secret. */
  let recent = ''
  let shown = 0
  let openLength = 0

  function showUpTo(end: number): string {
    const text = secrets.maskRange(recent, shown, end)
    shown = Math.max(shown, end)
    return text
  }

  return {
    push(piece) {
      recent += piece
      const { start, isNamed } = secrets.openEnd(recent)
      openLength = recent.length - start
      const text = showUpTo(isNamed || openLength >= minHeld ? start : recent.length)
      const forgotten = Math.max(0, start - secrets.leadLength)
      recent = recent.slice(forgotten)
      shown -= forgotten
      return text
    },
    flush() {
      const text = showUpTo(recent.length)
      return text && openLength >= minMasked ? MASK : text
    },
  }
}
