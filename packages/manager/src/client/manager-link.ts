import type { Words } from '@dsh-llm-acp/settings-ui'
import type { Call, Extensions, Method, Outcome, Reply, Snapshot, Stamp } from '../channel/protocol.ts'
import { sharePoll } from './share-poll.ts'

/** Carries one call to `manager.handle`, and its reply back. */
export type Send = (method: string, params: object, signal?: AbortSignal) => Promise<Reply>

/** What a poll brings: the host's state, or why it could not be had. */
type News = { snapshot: Snapshot } | { problem: Words }

const FIRST_RETRY_MS = 500
const LONGEST_RETRY_MS = 10_000

/** Calls a manager and, only while something listens, follows its state. */
export class ManagerLink<Added extends Extensions = Record<never, never>> {
  snapshot: Snapshot<Added> | undefined
  /** Why the host cannot be reached just now. */
  problem: Words | undefined
  readonly #send: Send
  readonly #listeners = new Set<() => void>()
  #following: AbortController | undefined

  constructor(send: Send) {
    this.#send = send
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    if (!this.#following) this.#follow()
    return () => {
      this.#listeners.delete(listener)
      // React unsubscribes and subscribes again within one commit.
      queueMicrotask(() => this.#listeners.size === 0 && this.close())
    }
  }

  async call<Name extends Method<Added>>(
    method: Name,
    params: Call<Added, Name>['params'],
  ): Promise<Call<Added, Name>['result']> {
    let outcome = await this.#request(method, params)
    while ('job' in outcome) {
      await this.#ended(outcome.job)
      outcome = await this.#request('collect', { job: outcome.job })
    }
    if ('error' in outcome) throw Object.assign(new Error(outcome.error.message), outcome.error)
    return outcome.value as Call<Added, Name>['result']
  }

  close(): void {
    this.#following?.abort()
    this.#following = undefined
  }

  async #request(method: string, params: object): Promise<Outcome> {
    const { outcome, snapshot } = await this.#send(method, params)
    this.#hear({ snapshot })
    return outcome
  }

  #ended(job: string): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.snapshot?.runningJobs.includes(job)) return
        unsubscribe()
        resolve()
      }
      const unsubscribe = this.subscribe(check)
      check()
    })
  }

  /**
   * Shares a poll with the tabs that follow the same run of the same manager. Until the manager has named its run,
   * this link polls alone.
   */
  #follow(): void {
    this.close()
    const { signal } = (this.#following = new AbortController())
    const run = this.snapshot?.run
    const hear = (news: News): void => void (signal.aborted || this.#hear(news))
    sharePoll({ name: `dsh-llm-acp:${run ?? Math.random()}`, signal, poll: this.#createPoll(signal), onNews: hear })
    // Another tab may be the one that polls, and it speaks only of changes.
    if (run) void this.#watch({}, signal).then(hear)
  }

  #createPoll(signal: AbortSignal): () => Promise<News> {
    /** What this poll last passed on. The tab's own calls may have brought more, which other tabs lack. */
    let seen: Stamp | undefined
    let retryMs = 0
    return async () => {
      if (retryMs > 0) await new Promise((resolve) => setTimeout(resolve, retryMs))
      const news = await this.#watch({ seen }, signal)
      const failed = 'problem' in news
      seen = failed ? undefined : { run: news.snapshot.run, version: news.snapshot.version }
      retryMs = failed ? Math.min(retryMs * 2 || FIRST_RETRY_MS, LONGEST_RETRY_MS) : 0
      return news
    }
  }

  #watch(params: { seen?: Stamp }, signal: AbortSignal): Promise<News> {
    return this.#send('watch', params, signal).then(
      ({ snapshot }) => ({ snapshot }),
      (error: unknown) => ({ problem: Object(error).text ?? Object(error).message ?? String(error) }),
    )
  }

  #hear(news: News): void {
    if ('problem' in news) {
      this.problem = news.problem
    } else {
      const { run, version } = news.snapshot
      const isNewRun = run !== this.snapshot?.run
      const isNewer = isNewRun || version > this.snapshot!.version
      if (!isNewer && this.problem === undefined) return
      if (isNewer) this.snapshot = news.snapshot as Snapshot<Added>
      this.problem = undefined
      if (isNewRun && this.#following) this.#follow()
    }
    for (const listener of this.#listeners) listener()
  }
}
