import * as z from 'zod/mini'
import type { Store } from '../storage/store.ts'

const entrySchema = z.object({ version: z.literal(1), caughtAt: z.string() })

/** Whether a server's agent has changed something unasked. It is then sandboxed until its version changes. */
export class Conduct {
  readonly #key: string
  readonly #store: Store
  readonly #onChange: () => void
  #loaded: Promise<void> | undefined
  #caughtAt: string | undefined
  #version = ''

  constructor(serverId: string, store: Store, onChange: () => void) {
    this.#key = JSON.stringify(['conduct', serverId])
    this.#store = store
    this.#onChange = onChange
  }

  /** Known once `load` has resolved. */
  get isCaught(): boolean {
    return this.#caughtAt !== undefined
  }

  /** Never rejects. After a failed read it tries again the next time. */
  load(): Promise<void> {
    return (this.#loaded ??= this.#store.read(this.#key).then(
      (stored) => {
        this.#caughtAt ??= entrySchema.safeParse(stored).data?.caughtAt
        if (this.isCaught) this.#onChange()
      },
      () => void (this.#loaded = undefined),
    ))
  }

  /** Takes note of the name and version that a handshake showed. */
  met(agent: { name: string; version: string } | null | undefined): void {
    this.#version = JSON.stringify([agent?.name, agent?.version])
    if (this.isCaught && this.#caughtAt !== this.#version) this.#save(undefined)
  }

  caught(): void {
    this.#save(this.#version)
  }

  #save(caughtAt: string | undefined): void {
    this.#caughtAt = caughtAt
    // If the write fails, this still holds until the host ends.
    this.#store.write(this.#key, { version: 1, caughtAt }).catch(() => {})
    this.#onChange()
  }
}
