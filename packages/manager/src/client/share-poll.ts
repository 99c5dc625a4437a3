interface SharePollOptions<News> {
  /** Those who give the same name share one poll. */
  name: string
  /** One long poll. It must not reject, and must end soon after the signal aborts. */
  poll(): Promise<News>
  onNews(news: News): void
  signal: AbortSignal
}

/**
 * Runs a poll in just one of the origin's tabs and passes its news to all; when that tab stops, another takes over.
 * A browser allows an origin six connections, so a poll in every tab would stall the rest of the site.
 */
export function sharePoll<News>({ name, poll, onNews, signal }: SharePollOptions<News>): void {
  const channel = new BroadcastChannel(name)
  channel.addEventListener('message', ({ data }: MessageEvent<News>) => onNews(data))
  signal.addEventListener('abort', () => channel.close())

  async function lead(): Promise<void> {
    while (!signal.aborted) {
      const news = await poll()
      if (signal.aborted) return
      channel.postMessage(news)
      onNews(news)
    }
  }

  // Locks exist only in secure contexts, which include localhost. A wait for one rejects when it is aborted.
  const leading = 'locks' in navigator ? navigator.locks.request(name, { signal }, lead) : lead()
  leading.catch((error: unknown) => signal.aborted || console.error(error))
}
