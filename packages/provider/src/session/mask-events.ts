import type { AgentClient } from '@dsh-llm-acp/connection'
import type { TurnEvent } from '@dsh-llm-acp/translate'

export interface MaskedEvents {
  emit(event: TurnEvent): void
  /** Gives out the text that was waiting to be told from a secret. */
  flush(): void
}

/**
 * Keeps secrets out of text and reasoning, which the host stores, shows, and may send to other providers. Chunks that
 * arrive in one read are searched together, before any reader could have run.
 */
export function maskEvents(client: AgentClient, emit: (event: TurnEvent) => void): MaskedEvents {
  const streams = { text: client.maskStream(), reasoning: client.maskStream() }
  let latest: keyof typeof streams = 'text'
  /** The text that has followed the first chunk of this read. */
  let followers: string | undefined

  function show(text: string): void {
    if (text) emit({ type: latest, text })
  }

  function showFollowers(): void {
    const text = followers
    followers = undefined
    if (text) show(streams[latest].push(text))
  }

  function flush(): void {
    showFollowers()
    show(streams[latest].flush())
  }

  return {
    emit(event) {
      if (event.type !== latest) flush()
      if (event.type !== 'text' && event.type !== 'reasoning') return emit(event)
      if (followers !== undefined) return void (followers += event.text)
      latest = event.type
      followers = ''
      void Promise.resolve().then(showFollowers)
      show(streams[latest].push(event.text))
    },
    flush,
  }
}
