import { nextBinding, UNBOUND, type Binding, type BindingChange } from '@dsh-llm-acp/prompt'
import pLimit from 'p-limit'
import * as z from 'zod/mini'
import { storeFailed, type Store } from '../storage/store.ts'

const storedSchema = z.object({
  version: z.literal(1),
  sent: z.array(z.string()),
  session: z.optional(
    z.object({
      id: z.string(),
      agent: z.string(),
      cwd: z.string(),
      firstMode: z.optional(z.string()),
      system: z.optional(z.string()),
    }),
  ),
})

/** One conversation's binding to one server, and its copy in the store. Both methods reject with `STORE_FAILED`. */
export class StoredBinding {
  value: Binding = UNBOUND
  /** The store lacks the latest change, because it is being written or could not be. */
  isAhead = false
  readonly #store: Store
  readonly #server: string
  readonly #conversation: string
  readonly #key: string
  readonly #inOrder = pLimit(1)

  constructor(store: Store, server: string, conversation: string) {
    this.#store = store
    this.#server = server
    this.#conversation = conversation
    this.#key = JSON.stringify(['binding', server, conversation])
  }

  /** Reads it afresh, since another process may have had a turn. One that is missing or damaged reads as unbound. */
  read(): Promise<Binding> {
    return this.#using(async () => {
      if (this.isAhead) return this.value
      const { version: _version, ...binding } = storedSchema.safeParse(await this.#store.read(this.#key)).data ?? {
        version: 1,
        ...UNBOUND,
      }
      // Two conversations in one session would see each other's turns, so it is the latest adopter's alone.
      const adopter = binding.session && (await this.#store.read(this.#adopterKey(binding.session.id)))
      const isTaken = typeof adopter === 'string' && adopter !== this.#conversation
      return this.isAhead ? this.value : (this.value = isTaken ? { sent: binding.sent } : binding)
    })
  }

  /** The change holds in memory at once, and even if it cannot be saved. */
  change(change: BindingChange): Promise<void> {
    const value = (this.value = nextBinding(this.value, change))
    this.isAhead = true
    return this.#using(async () => {
      if (change.type === 'adopted') await this.#store.write(this.#adopterKey(change.session.id), this.#conversation)
      await this.#store.write(this.#key, { version: 1, ...value })
      if (this.value === value) this.isAhead = false
    })
  }

  #adopterKey(sessionId: string): string {
    return JSON.stringify(['adopter', this.#server, sessionId])
  }

  #using<T>(work: () => Promise<T>): Promise<T> {
    return this.#inOrder(work).catch((cause: unknown) => Promise.reject(storeFailed(this.#server, cause)))
  }
}
