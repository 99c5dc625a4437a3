import { AcpError } from '@dsh-llm-acp/base'
import { noteOf } from '@dsh-llm-acp/translate/chunks'
import { texts } from '../texts.ts'
import type { EventQueue } from './event-queue.ts'
import type { EventReader, PendingCall, ProviderEvent, StepEvent, TurnEvent } from './turn-types.ts'

interface Source {
  queue(): EventQueue
  cancel(): void
  /** Asks for the card of a call that the agent has plainly left running to be closed. */
  release(callId: string): void
}

const STALL_CHECK_MS = 1500
/** A reader of steps gets results with their calls, and has no use for what only describes a call under way. */
const WITHIN_CALLS = new Set<TurnEvent['type']>(['tool-result', 'tool-output'])

/** Reads a turn's queue through a view, which may reword an event or leave it out. */
export class TurnReader<Event extends TurnEvent> implements EventReader<Event> {
  readonly #source: Source
  readonly #view: (event: TurnEvent) => Event | undefined
  #isOver = false
  #isInLoop = false

  constructor(source: Source, view: (event: TurnEvent) => Event | undefined) {
    this.#source = source
    this.#view = view
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Event> {
    const queue = this.#open()
    this.#isInLoop = true
    try {
      while (!this.#isOver) {
        const event = this.#read(await queue.next())
        if (event) yield event
      }
    } finally {
      this.#isInLoop = false
      this.#source.cancel()
    }
  }

  /** For a host that reads no further until the step's calls have results. */
  async *step(): AsyncGenerator<StepEvent<Event>> {
    const queue = this.#open()
    while (!this.#isOver) {
      const next = await queue.next()
      if (next.type === 'tool-call') {
        const calls = [next, ...takeWaiting(queue, 'tool-call')].map(({ call, result }) => ({ call, result }))
        this.#releaseWhenStalled(calls, queue)
        return yield { type: 'tool-calls', calls }
      }
      if (next.type === 'host-call') {
        return yield { type: 'host-calls', calls: [next, ...takeWaiting(queue, 'host-call')].map(({ call }) => call) }
      }
      const event = WITHIN_CALLS.has(next.type) ? undefined : this.#read(next)
      if (event) yield event as StepEvent<Event>
    }
  }

  /** Each event is given out once, so a second reader would miss some, or wait for ever. */
  #open(): EventQueue {
    const queue = this.#source.queue()
    const isTaken = (queue.reader ??= this) !== this || (this.#isInLoop && !this.#isOver)
    if (isTaken) throw new AcpError('BAD_CALL', texts.readTwice())
    return queue
  }

  #read(event: TurnEvent): Event | undefined {
    this.#isOver = event.type === 'finish'
    return this.#view(event)
  }

  /** The agent has moved on if it talks, calls the host or finishes a later call while these are still open. */
  #releaseWhenStalled(calls: PendingCall[], queue: EventQueue): void {
    const hasMovedOn = (event: TurnEvent): boolean =>
      event.type === 'tool-result'
        ? calls.every(({ call }) => call.id !== event.id)
        : event.type === 'text' || event.type === 'host-call'
    let stalledBefore = false
    const timer = setInterval(() => {
      const stalled = queue.waiting().some(hasMovedOn)
      if (stalled && stalledBefore) for (const { call } of calls) this.#source.release(call.id)
      stalledBefore = stalled
    }, STALL_CHECK_MS).unref()
    void Promise.all(calls.map(({ result }) => result)).then(() => clearInterval(timer))
  }
}

function takeWaiting<Type extends TurnEvent['type']>(
  queue: EventQueue,
  type: Type,
): Extract<TurnEvent, { type: Type }>[] {
  const taken: TurnEvent[] = []
  for (let next = queue.peek(); next && (next.type === type || WITHIN_CALLS.has(next.type)); next = queue.peek()) {
    taken.push(queue.shift()!)
  }
  return taken.filter((event): event is Extract<TurnEvent, { type: Type }> => event.type === type)
}

/** The view in which a turn looks like a model's answer. */
export function createModelView(): (event: TurnEvent) => ProviderEvent | undefined {
  let isMidThought = false
  return (event) => {
    switch (event.type) {
      case 'notice':
      case 'task': {
        const note = noteOf(event)
        const text = note && `${isMidThought ? '\n' : ''}${note}\n`
        isMidThought &&= !note
        return text ? { type: 'reasoning', text } : undefined
      }
      case 'tool-output':
      case 'usage':
      case 'session':
      case 'steered':
      case 'selection':
        return undefined
      default:
        isMidThought = event.type === 'reasoning'
        return event
    }
  }
}
