import type { ToolResult } from '@dsh-llm-acp/translate'
import type { TurnEvent, TurnOutput } from './turn-types.ts'

/** The most that may wait unread, in characters. The process is shared, so it cannot be paused instead. */
const MAX_WAITING = 128 * 1024 * 1024
/** Past this, a running command's output is not queued. Its result still has the beginning and the end. */
const MAX_WAITING_OUTPUT = 1024 * 1024
const EVENT_OVERHEAD = 256

/** A turn's unread events. Text that is already waiting is merged. */
export class EventQueue {
  /** Holds back text that follows other text this closely, so that more can join it. */
  mergeTextMs = 0
  /** Who has begun to read, if anyone has. */
  reader: object | undefined
  hasText = false
  readonly #results = new Map<string, (result: ToolResult) => void>()
  #events: TurnEvent[] = []
  #head = 0
  #waitingSize = 0
  #lastTextAt = -Infinity
  #wakeReader: (() => void) | undefined

  get isFull(): boolean {
    return this.#waitingSize > MAX_WAITING
  }

  /** Returns the event as its reader will get it. */
  push(output: TurnOutput): TurnEvent {
    const event = this.#linked(output)
    if (isText(event) ? this.isFull : event.type === 'tool-output' && this.#waitingSize > MAX_WAITING_OUTPUT)
      return event
    this.#waitingSize += sizeOf(event)
    this.hasText ||= event.type === 'text'
    const last = this.#events.at(-1)
    if (isText(event) && last?.type === event.type) {
      last.text += event.text
      return event
    }
    this.#events.push(isText(event) ? { ...event } : event)
    this.#wakeReader?.()
    this.#wakeReader = undefined
    return event
  }

  /** Takes back the `finish` of a queue that nobody has read, so that another turn can carry on with it. */
  reopen(): void {
    if (this.#events.at(-1)?.type === 'finish') this.#events.pop()
  }

  peek(): TurnEvent | undefined {
    return this.#events[this.#head]
  }

  shift(): TurnEvent | undefined {
    const event = this.#events[this.#head]
    if (!event) return undefined
    this.#waitingSize -= sizeOf(event)
    if (++this.#head * 2 >= this.#events.length) {
      this.#events = this.#events.slice(this.#head)
      this.#head = 0
    }
    return event
  }

  async next(): Promise<TurnEvent> {
    while (!this.peek()) await new Promise<void>((resolve) => (this.#wakeReader = resolve))
    if (this.mergeTextMs > 0 && isText(this.peek()!)) {
      const wait = this.#lastTextAt + this.mergeTextMs - performance.now()
      if (wait > 0 && this.#head + 1 === this.#events.length) await this.#otherEvent(wait)
      this.#lastTextAt = performance.now()
    }
    return this.shift()!
  }

  /** The events that are waiting. */
  waiting(): TurnEvent[] {
    return this.#events.slice(this.#head)
  }

  async #otherEvent(withinMs: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    const timer = setTimeout(resolve, withinMs)
    this.#wakeReader = resolve
    await promise
    clearTimeout(timer)
  }

  #linked(event: TurnOutput): TurnEvent {
    if (event.type === 'tool-call') {
      return { ...event, result: new Promise((resolve) => this.#results.set(event.call.id, resolve)) }
    }
    if (event.type === 'tool-result') {
      this.#results.get(event.id)?.(event.result)
      this.#results.delete(event.id)
    }
    return event
  }
}

function isText(event: TurnEvent): event is Extract<TurnEvent, { type: 'text' | 'reasoning' }> {
  return event.type === 'text' || event.type === 'reasoning'
}

function sizeOf(event: TurnEvent): number {
  switch (event.type) {
    case 'text':
    case 'reasoning':
    case 'tool-output':
      return event.text.length
    case 'image':
      return event.image.data.length
    case 'tool-result':
      return (event.result.images ?? []).reduce((sum, { data }) => sum + data.length, event.result.text.length)
    default:
      return EVENT_OVERHEAD
  }
}
