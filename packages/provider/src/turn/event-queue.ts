import type { ToolCall, ToolResult, TurnEvent } from '@dsh-llm-acp/translate'
import type { HostToolCall } from '../host-tools.ts'

export type ProviderEvent =
  | Exclude<TurnEvent, { type: 'tool-call' }>
  /** `result` resolves with the later `tool-result`, for a reader that cannot read on until it has it. */
  | { type: 'tool-call'; call: ToolCall; result: Promise<ToolResult> }
  | { type: 'host-call'; call: HostToolCall }

/** The most that may wait unread, in characters. The process is shared, so it cannot be paused instead. */
const MAX_WAITING = 128 * 1024 * 1024
const EVENT_OVERHEAD = 256

/** A turn's unread events. Text that is already waiting is merged; nothing ever waits for more. */
export class EventQueue {
  readonly #results = new Map<string, (result: ToolResult) => void>()
  readonly #onOverflow: () => void
  #events: ProviderEvent[] = []
  #head = 0
  #waitingSize = 0
  #wakeReader: (() => void) | undefined
  #onStarved: (() => void) | undefined

  constructor(onOverflow: () => void) {
    this.#onOverflow = onOverflow
  }

  push(event: TurnEvent | Extract<ProviderEvent, { type: 'host-call' }>): void {
    if (event.type === 'text' || event.type === 'reasoning') {
      if (this.#waitingSize > MAX_WAITING) return this.#onOverflow()
      this.#waitingSize += event.text.length
      const last = this.#events.at(-1)
      if (last?.type === event.type) {
        last.text += event.text
        return
      }
      this.#events.push({ type: event.type, text: event.text })
    } else {
      this.#waitingSize += sizeOf(event)
      this.#events.push(this.#linked(event))
      if (this.#waitingSize > MAX_WAITING) this.#onOverflow()
    }
    this.#wakeReader?.()
    this.#wakeReader = undefined
  }

  peek(): ProviderEvent | undefined {
    return this.#events[this.#head]
  }

  shift(): ProviderEvent | undefined {
    const event = this.#events[this.#head]
    if (!event) return undefined
    this.#waitingSize -= sizeOf(event)
    if (++this.#head * 2 >= this.#events.length) {
      this.#events = this.#events.slice(this.#head)
      this.#head = 0
    }
    return event
  }

  async next(): Promise<ProviderEvent> {
    while (!this.peek()) {
      await new Promise<void>((resolve) => {
        this.#wakeReader = resolve
        this.#onStarved?.()
      })
    }
    return this.shift()!
  }

  some(matches: (event: ProviderEvent) => boolean): boolean {
    return this.#events.some((event, index) => index >= this.#head && matches(event))
  }

  /** Resolves once the reader has read everything and is waiting for more. */
  starved(): Promise<void> {
    return this.#wakeReader ? Promise.resolve() : new Promise((resolve) => (this.#onStarved = resolve))
  }

  #linked(event: Parameters<EventQueue['push']>[0]): ProviderEvent {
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

function sizeOf(event: TurnEvent | ProviderEvent): number {
  switch (event.type) {
    case 'text':
    case 'reasoning':
      return event.text.length
    case 'image':
      return event.image.data.length
    case 'tool-result':
      return (event.result.images ?? []).reduce((sum, { data }) => sum + data.length, event.result.text.length)
    default:
      return EVENT_OVERHEAD
  }
}
