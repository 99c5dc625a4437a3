import type { AgentClient } from '@dsh-llm-acp/connection'
import type { TurnEvent } from '@dsh-llm-acp/translate'

export interface MaskedEvents {
  emit(event: TurnEvent): void
  /** Gives out the text that was waiting to be told from a secret. */
  flush(): void
}

/** Keeps secrets out of text and reasoning, which the host stores, shows, and may send to other providers. */
export function maskEvents(client: AgentClient, emit: (event: TurnEvent) => void): MaskedEvents {
  const streams = { text: client.maskStream(), reasoning: client.maskStream() }
  let latest: keyof typeof streams = 'text'

  function show(text: string): void {
    if (text) emit({ type: latest, text })
  }

  function flush(): void {
    show(streams[latest].flush())
  }

  return {
    emit(event) {
      if (event.type !== latest) flush()
      if (event.type !== 'text' && event.type !== 'reasoning') return emit(event)
      latest = event.type
      show(streams[latest].push(event.text))
    },
    flush,
  }
}
