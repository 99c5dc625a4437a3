import type { PendingCall, Turn } from '@dsh-llm-acp/provider'

/** The calls that one agent has made in a conversation, and whose results are not in the host's log yet. */
export class CallBacklog {
  /** By id, those that have no card. */
  readonly #waiting = new Map<string, PendingCall>()
  /** The same, for a turn of the agent's own that the host has not reached. */
  readonly #later = new Map<string, PendingCall>()
  readonly #skipped: PendingCall[] = []
  readonly #leftOver: PendingCall[] = []
  /** The turn that the host is showing, until the agent has finished it. */
  #running: Turn | undefined

  get hasLeftOver(): boolean {
    return this.#leftOver.length > 0
  }

  add(pending: PendingCall): void {
    const calls = this.#running ? this.#waiting : this.#later
    calls.set(pending.call.id, pending)
  }

  /** The host has begun a turn, which shows all that the agent has done by itself. */
  beginTurn(turn: Turn): void {
    this.#running = turn
    void turn.result.then(() => this.#running === turn && (this.#running = undefined))
    for (const pending of this.#later.values()) this.add(pending)
    this.#later.clear()
  }

  markShown({ call: { id } }: PendingCall): void {
    this.#waiting.delete(id)
    this.#later.delete(id)
  }

  /** Its card was closed without its result. A log takes each id only once. */
  markSkipped({ call, result }: PendingCall): void {
    this.#skipped.push({ call: { ...call, id: `${call.id}-again` }, result })
  }

  /** What the turn did not get to show is left over, unless it never took place. Resolves to whether any is. */
  async endTurn(): Promise<boolean> {
    const calls = [...this.#skipped.splice(0), ...this.#waiting.values()]
    this.#waiting.clear()
    const results = await Promise.all(calls.map(({ result }) => result))
    const made = calls.filter((_, index) => !['refused', 'cancelled'].includes(results[index]!.outcome))
    this.#leftOver.push(...made)
    return made.length > 0
  }

  /** They wait for their cards again, so a turn that is stopped before it shows them leaves them over once more. */
  takeLeftOver(): PendingCall[] {
    const calls = this.#leftOver.splice(0)
    for (const pending of calls) this.#waiting.set(pending.call.id, pending)
    return calls
  }
}
