import type { Readable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { revealControls } from '@dsh-llm-acp/base'
import { createStreamMasker } from './create-stream-masker.ts'
import { MIN_FRAGMENT_LENGTH, type Secrets } from './secrets.ts'
import type { TrafficLog } from './traffic-log.ts'

const TAIL_LENGTH = 2000

export interface Stderr {
  /** The masked end of the stream. */
  tail(): string
  ended: Promise<void>
}

/** Drains stderr into the log. Text that may be the start of a secret waits for the next chunk, or for a reader. */
export function watchStderr(stream: Readable, { secrets, log }: { secrets: Secrets; log: TrafficLog }): Stderr {
  const ended = Promise.withResolvers<void>()
  const masker = createStreamMasker(secrets, { minHeld: 1, minMasked: MIN_FRAGMENT_LENGTH })
  let tail = ''

  function record(masked: string): void {
    if (!masked) return
    log.add('stderr', masked)
    tail += masked.slice(-TAIL_LENGTH - 1)
    // The cut takes the rest of its word along, which could be half of a value that a later reader would mask.
    if (tail.length > TAIL_LENGTH) tail = tail.slice(-TAIL_LENGTH).replace(/^\S{1,200}(?=\s)/, '')
  }

  function end(): void {
    record(masker.flush())
    ended.resolve()
  }

  stream.setEncoding('utf8')
  stream.on('data', (chunk: string) => record(masker.push(chunk)))
  stream.on('end', end).on('close', end).on('error', end)

  return {
    tail() {
      record(masker.flush())
      return revealControls(secrets.mask(stripVTControlCharacters(tail)).trim())
    },
    ended: ended.promise,
  }
}
