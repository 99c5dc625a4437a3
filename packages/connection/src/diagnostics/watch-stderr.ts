import type { Readable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import type { Context } from '../context.ts'

const TAIL_LENGTH = 2000

export interface Stderr {
  /** The masked end of the stream. */
  tail(): string
  ended: Promise<void>
}

/** Drains stderr into the log. Text that may be the start of a secret waits for the next chunk. */
export function watchStderr(stream: Readable, { secrets, log }: Pick<Context, 'secrets' | 'log'>): Stderr {
  const ended = Promise.withResolvers<void>()
  let tail = ''
  let held = ''

  function record(masked: string): void {
    if (!masked) return
    log.add('stderr', masked)
    tail = (tail + masked.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH)
  }

  function end(): void {
    record(secrets.maskCut(held))
    held = ''
    ended.resolve()
  }

  stream.setEncoding('utf8')
  stream.on('data', (chunk: string) => {
    const text = held + chunk
    const open = secrets.openAt(text)
    held = text.slice(open)
    record(secrets.mask(text.slice(0, open)))
  })
  stream.on('end', end).on('close', end).on('error', end)

  return {
    tail: () => secrets.mask(stripVTControlCharacters(tail + secrets.maskCut(held))).trim(),
    ended: ended.promise,
  }
}
