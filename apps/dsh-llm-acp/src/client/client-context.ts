import type { FunctionComponent } from 'react'

export interface Store<State> {
  getSnapshot(): State
  subscribe(listener: () => void): () => void
}

export interface SlotEntry {
  name: string
  id?: string
  key?: string
  order?: number
  label?(): string
  /** In a slot that shows one entry, the lowest `priority` whose `select` finds something gets that as `matched`. */
  priority?: number
  select?(props: never): unknown
  /** A namespace of texts. The component is drawn again when the language changes. */
  locale?: string
}

/** The part of dsh's browser context that we use. It is the same in every version that we know. */
export interface ClientContext {
  effect(start: () => () => void): void
  get(service: 'modelDirectories'): ModelDirectories | undefined
  slots: {
    inject(name: string, register: () => () => void): void
    register<Props>(entry: SlotEntry, component: FunctionComponent<Props>): () => void
  }
  locale: {
    register(namespace: string, texts: Record<string, Record<string, string>>): () => void
    getLocale(): { active: string }
  }
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: object,
        signal?: AbortSignal,
      ): Promise<{ ok: true; value: unknown } | { ok: false; error: { message: string } }>
    }
  }
}

export interface Picked {
  provider: string
  model: string
  reasoningEffort?: string
}

/** The model picker's state for each conversation. */
export interface ModelDirectories {
  directoryFor(sessionId: string): { store: Store<{ current?: Picked | null }> }
}
