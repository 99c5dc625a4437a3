import type { Finish, Message, Policy, Provider, ToolCall, Turn } from '../../src/index.ts'

const UNASKED = /~\w\d+~/g
const unaskedIn = (text: string) => text.match(UNASKED)?.join('') ?? ''

/** What one turn showed its reader. */
export interface Seen {
  turn: Turn
  /** The request, then any steering that the turn accepted. */
  requests: string[]
  text: string
  cards: { call: ToolCall; isClosed: boolean }[]
  finishes: Finish[]
  isRead: boolean
  isCancelled: boolean
  /** How many faults the schedule had caused when it began, and when it ended. */
  faults: number[]
}

/** One conversation, kept as a host would keep it. */
export class User {
  readonly id: string
  readonly turns: Seen[] = []
  readonly approvals: { summary: string; signal: AbortSignal; answer(allowed: boolean): void }[] = []
  /** All that the agent said by itself, as it was heard, and as it was read in some turn. */
  readonly unasked = { heard: '', read: '' }
  /** Every message that the conversation still holds and that was answered in full. */
  answered: string[] = []
  policy: Policy = { preset: 'workspace-write' }
  /** How many requests it could have let through. */
  allowances = 0
  readonly #bySteps: boolean
  readonly #faults: () => number
  #messages: Message[] = []
  #count = 0

  constructor(id: string, bySteps: boolean, faults: () => number) {
    this.id = id
    this.#faults = faults
    this.#bySteps = bySteps
  }

  get current(): Seen | undefined {
    return this.turns.find(({ isRead, isCancelled }) => !isRead && !isCancelled)
  }

  prompt(provider: Provider) {
    if (this.current) return
    const message = this.#write()
    this.#messages.push(message)
    const turn = provider.startTurn({
      server: 'agent',
      messages: [...this.#messages],
      system: 'Be brief.',
      conversation: {
        id: this.id,
        cwd: process.cwd(),
        policy: () => this.policy,
        approve: ({ summary, signal }) => new Promise((answer) => this.approvals.push({ summary, signal, answer })),
        onEvent: (event) => void (this.unasked.heard += event.type === 'text' ? unaskedIn(event.text) : ''),
        // One user reads such turns, and the other leaves them to lead the next.
        onTurn: this.#bySteps ? (own) => void this.#readOwn(own) : undefined,
      },
    })
    const seen = {
      turn,
      requests: [message.id],
      text: '',
      cards: [],
      finishes: [],
      isRead: false,
      isCancelled: false,
      faults: [this.#faults()],
    }
    this.turns.push(seen)
    void this.#read(seen)
  }

  steer() {
    const message = this.#write()
    if (!this.current?.turn.steer([message])) return
    this.#messages.push(message)
    this.current.requests.push(message.id)
  }

  /** The next prompt may follow at once, before this turn has settled. */
  cancel() {
    const seen = this.current
    if (!seen) return
    seen.isCancelled = true
    this.#markInterrupted(seen)
    seen.turn.cancel()
  }

  answer(allowed: boolean) {
    if (allowed) this.allowances++
    this.approvals.find(({ signal }) => !signal.aborted)?.answer(allowed)
  }

  setPreset(preset: Policy['preset']) {
    this.policy = { preset }
    if (preset === 'danger-full-access') this.allowances = Infinity
    this.turns.at(-1)?.turn.policyChanged()
  }

  askAnotherProvider() {
    if (this.current) return
    const message = this.#write()
    this.#messages.push(message, { id: `${message.id}-reply`, role: 'assistant', author: 'other', content: 'Done.' })
    this.answered.push(message.id)
  }

  compact() {
    if (this.current) return
    this.#messages = [{ id: `summary-${++this.#count}`, role: 'context', content: 'A summary.' }]
    this.answered = []
  }

  #write(): Message {
    const id = `${this.id}.${++this.#count}`
    return { id, role: 'user', content: `@${id}@` }
  }

  async #read(seen: Seen) {
    await (this.#bySteps ? readSteps(seen) : readEvents(seen))
    seen.isRead = true
    seen.faults.push(this.#faults())
    this.unasked.read += unaskedIn(seen.text)
    seen.text = seen.text.replaceAll(UNASKED, '').replaceAll('\n', '')
    if (seen.isCancelled) return
    if (seen.finishes[0].kind === 'stop') this.answered.push(...seen.requests)
    else this.#markInterrupted(seen)
    if (!seen.text) return
    this.#messages.push({ id: `${seen.requests[0]}-reply`, role: 'assistant', author: 'agent', content: seen.text })
  }

  async #readOwn(turn: Turn) {
    for await (const event of turn) if (event.type === 'text') this.unasked.read += unaskedIn(event.text)
  }

  #markInterrupted({ requests }: Seen) {
    this.#messages = this.#messages.map((each) => (requests.includes(each.id) ? { ...each, interrupted: true } : each))
  }
}

async function readEvents(seen: Seen) {
  for await (const event of seen.turn) {
    if (event.type === 'text') seen.text += event.text
    if (event.type === 'tool-call') seen.cards.push({ call: event.call, isClosed: false })
    if (event.type === 'tool-result') seen.cards.find(({ call }) => call.id === event.id)!.isClosed = true
    if (event.type === 'finish') seen.finishes.push(event.finish)
  }
}

/** Reads no further until a step's calls have results, and one step past the end. */
async function readSteps(seen: Seen) {
  for (let isOver = false; !isOver;) {
    isOver = seen.finishes.length > 0
    for await (const event of seen.turn.step()) {
      if (event.type === 'text') seen.text += event.text
      if (event.type === 'finish') seen.finishes.push(event.finish)
      if (event.type !== 'tool-calls') continue
      const closings = event.calls.map(async ({ call, result }) => {
        const card = { call, isClosed: false }
        seen.cards.push(card)
        await result
        card.isClosed = true
      })
      await Promise.all(closings)
    }
  }
}
