import { randomUUID } from 'node:crypto'
import type { Json } from '../../support/transcript.ts'

export function message(role: string, content: Json[], source: object, fields: object = {}): Json {
  return { id: randomUUID(), role, content, source, ...fields }
}

/**
 * Follows packages/core/session/src/index.ts and packages/llm/llm/src/message.ts of dsh 0.1.7-rc.2. There is no
 * `events`, and system prompts, tool changes and tool results are messages with roles of their own.
 */
export class Session {
  readonly id = randomUUID()
  readonly header: { cwd: string }
  readonly log: Json[] = []
  readonly #announce: (event: object) => void

  constructor(cwd: string, announce: (event: object) => void) {
    this.header = { cwd }
    this.#announce = announce
  }

  append(type: string, data: object): void {
    const event = { type, seq: this.log.length, data: structuredClone(data) }
    this.log.push(event)
    this.#announce(event)
  }

  snapshotEvents(from = 0): Json[] {
    return this.log.slice(from)
  }

  deriveMessages(): Json[] {
    return this.log.flatMap(({ type, data }) => (type === 'user/message' ? data : (data.message ?? [])))
  }
}
