import type { HeldConversation, Provider, TurnEvent } from '@dsh-llm-acp/provider'
import { LiveState } from './live-state.ts'
import type { LiveView } from './live-view.ts'

/** Output can come thousands of times a second. The page is told at most this often. */
const ANNOUNCE_MS = 150

interface Entry {
  state: LiveState
  /** Where the conversation's agent sessions are, by server. */
  places: Map<string, { server: string; id: string; cwd: string }>
  /** A page has shown the conversation, and so shows its notices. */
  isWatched: boolean
}

/** What agents are doing just now, by conversation. It goes to the page beside the host's log, and never into it. */
export class LiveWork {
  onChange: (() => void) | undefined
  readonly #provider: Provider
  readonly #liveCards: ReadonlySet<string>
  readonly #entries = new Map<string, Entry>()
  /** The views as the page was last told of them. */
  #announced = '{}'
  #timer: NodeJS.Timeout | undefined

  /** `liveCards` names the tools whose cards show a running call's output. */
  constructor(provider: Provider, liveCards: Iterable<string> = []) {
    this.#provider = provider
    this.#liveCards = new Set(liveCards)
    provider.subscribe(({ conversation }) => conversation !== undefined && void this.#refresh(conversation))
  }

  /** For each conversation that a page has shown. */
  views(): Record<string, LiveView | null> {
    const watched = [...this.#entries].filter(([, { isWatched }]) => isWatched)
    return Object.fromEntries(watched.map(([id, { state }]) => [id, state.view ?? null]))
  }

  hear(server: string, conversation: { id: string; cwd: string }, event: TurnEvent): void {
    const { id } = conversation
    const { state, places, isWatched } = this.#entry(id)
    // A host may work `cwd` out afresh each time, which is too slow to do for every chunk.
    if (!places.has(server)) places.set(server, { server, id, cwd: conversation.cwd })
    if (state.hear(event) && isWatched) this.#announce()
  }

  /** The host has been given these calls. */
  showInCards(id: string, calls: readonly { id: string; name: string }[]): void {
    for (const call of calls) this.#entry(id).state.setInCard(call.id, this.#liveCards.has(call.name))
    this.#announce()
  }

  watch(id: string): void {
    this.#entry(id).isWatched = true
    this.#announce()
  }

  isWatched(id: string): boolean {
    return this.#entries.get(id)?.isWatched === true
  }

  dismiss(id: string, noticeId: number): void {
    this.#entries.get(id)?.state.dismiss(noticeId)
    this.#announce()
  }

  /** Without `taskId`, it closes the sessions that have jobs. The next message restores them. */
  async stop(id: string, taskId: string | undefined): Promise<void> {
    if (taskId === undefined && !this.#entries.get(id)?.state.view?.canStopAll) return
    for (const held of this.#held(id)) {
      if (taskId !== undefined) await held.stopTask(taskId)
      else if ((await held.status()).backgroundTasks.length > 0) await held.close()
    }
    await this.#refresh(id)
  }

  forget(id: string): void {
    this.#entries.delete(id)
    this.#announce()
  }

  #entry(id: string): Entry {
    const entry = this.#entries.get(id) ?? { state: new LiveState(), places: new Map(), isWatched: false }
    this.#entries.set(id, entry)
    return entry
  }

  #held(id: string): HeldConversation[] {
    return Array.from(this.#entries.get(id)?.places.values() ?? [], (place) => this.#provider.conversation(place))
  }

  async #refresh(id: string): Promise<void> {
    // A store that cannot be read fails the conversation's next turn, which says why.
    const statuses = await Promise.all(this.#held(id).map((held) => held.status())).catch(() => [])
    if (statuses.length === 0) return
    const isOpen = statuses.some((status) => status.isOpen)
    this.#entries.get(id)?.state.follow({ isOpen, backgroundTasks: statuses.flatMap((each) => each.backgroundTasks) })
    this.#announce()
  }

  #announce(): void {
    if (!this.onChange || this.#timer) return
    this.#timer = setTimeout(() => {
      const views = JSON.stringify(this.views())
      this.#timer = undefined
      if (views !== this.#announced) this.onChange?.()
      this.#announced = views
    }, ANNOUNCE_MS).unref()
  }
}
