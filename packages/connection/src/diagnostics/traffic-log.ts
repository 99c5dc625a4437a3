import type { TrafficEntry } from '../types.ts'
import { createFrameMasker } from './create-frame-masker.ts'
import type { SecretSources } from './find-secrets.ts'
import type { Secrets } from './secrets.ts'

const MAX_ENTRIES = 500
const MAX_ENTRY_LENGTH = 4000

export type Dump = (kind: TrafficEntry['kind'], text: string) => void

/** The latest traffic. Adding is on the path of every chunk, so entries are masked only when they are read. */
export class TrafficLog {
  dump: Dump | undefined
  readonly #secrets: Secrets
  readonly #ring: TrafficEntry[] = []
  #count = 0
  #maskedCount = 0
  readonly #maskFrame: (frame: string) => string

  constructor(secrets: Secrets) {
    this.#secrets = secrets
    this.#maskFrame = createFrameMasker(secrets)
  }

  add(kind: TrafficEntry['kind'], text: string, time: number = Date.now()): void {
    this.dump?.(kind, text)
    const index = this.#count++ % MAX_ENTRIES
    const kept = text.length > MAX_ENTRY_LENGTH ? this.#cut(text) : text
    this.#ring[index] = { seq: this.#count, time, kind, text: kept }
  }

  read(): TrafficEntry[] {
    return this.#maskNewEntries().map((entry) => ({ ...entry, text: this.#secrets.mask(entry.text) }))
  }

  /** Adds a secret that stays masked in the entries logged before it is forgotten. */
  addSecret(secret: string | SecretSources): () => void {
    const forget = this.#secrets.add(secret)
    return () => {
      for (const entry of this.#maskNewEntries()) entry.text = this.#secrets.mask(entry.text)
      forget()
    }
  }

  #maskNewEntries(): TrafficEntry[] {
    const oldest = this.#count % MAX_ENTRIES
    const entries = [...this.#ring.slice(oldest), ...this.#ring.slice(0, oldest)]
    for (const entry of entries) {
      if (entry.seq > this.#maskedCount && entry.kind === 'received') entry.text = this.#maskFrame(entry.text)
    }
    this.#maskedCount = this.#count
    return entries
  }

  #cut(text: string): string {
    // A slice would keep the whole text in memory.
    const head = structuredClone(text.slice(0, MAX_ENTRY_LENGTH))
    return `${this.#secrets.maskCut(head)}… (${text.length - MAX_ENTRY_LENGTH} more characters)`
  }
}
