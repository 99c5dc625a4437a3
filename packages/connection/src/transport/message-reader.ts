import type { Readable } from 'node:stream'
import type { TrafficLog } from '../diagnostics/traffic-log.ts'
import { LineFramer } from './line-framer.ts'
import { parseMessage, type WireMessage } from './parse-message.ts'
import { splitNoisyLine } from './split-noisy-line.ts'

interface ReaderEvents {
  onMessage(message: WireMessage): void
  onOverflow(): void
  /** The stream has ended and every message has been delivered. */
  onEnd(): void
}

/** Delivers stdout's messages synchronously and in order. While it is held, the agent is slowed by its pipe. */
export class MessageReader {
  readonly #stream: Readable
  readonly #log: TrafficLog
  readonly #events: ReaderEvents
  readonly #framer = new LineFramer()
  /** In reverse order, so that taking the next line is cheap. */
  #waiting: string[] = []
  #held = false
  #streamEnded = false
  #finished = false

  constructor(stream: Readable, log: TrafficLog, events: ReaderEvents) {
    this.#stream = stream
    this.#log = log
    this.#events = events
    const end = (): void => {
      this.#streamEnded = true
      this.#accept([this.#framer.flush()])
    }
    stream.on('data', (chunk: Buffer) => this.#accept(this.#framer.push(chunk)))
    stream.on('end', end).on('close', end).on('error', end)
  }

  hold(): void {
    this.#held = true
  }

  release(): void {
    this.#held = false
    this.#deliver()
    if (!this.#held) this.#stream.resume()
  }

  #accept(lines: string[]): void {
    this.#waiting = lines.reverse().concat(this.#waiting)
    if (this.#held) this.#stream.pause()
    else this.#deliver()
  }

  #deliver(): void {
    const time = Date.now()
    while (!this.#held) {
      const line = this.#waiting.pop()
      if (line === undefined) return this.#finishIfOver()
      const message = parseMessage(line)
      if (message) {
        this.#log.add('received', line, time)
        this.#events.onMessage(message)
      } else {
        const { frames, noise } = splitNoisyLine(line)
        if (noise.trim()) this.#log.add('noise', noise)
        for (const frame of frames.reverse()) this.#waiting.push(frame)
      }
    }
  }

  #finishIfOver(): void {
    if (this.#finished || !(this.#framer.overflowed || this.#streamEnded)) return
    this.#finished = true
    if (this.#framer.overflowed) this.#events.onOverflow()
    else this.#events.onEnd()
  }
}
