import type { AgentSession } from '@dsh-llm-acp/connection'
import type { TokenTotals } from '@dsh-llm-acp/translate'
import pLimit, { type LimitFunction } from 'p-limit'
import * as z from 'zod/mini'
import type { OptionValue } from '../session/agent-options.ts'
import { storeFailed, type Store } from '../storage/store.ts'
import { addTokens, withReport } from './spending.ts'

const money = { amount: z.number(), currency: z.string() }
const recordSchema = z.object({
  version: z.literal(1),
  options: z.array(z.tuple([z.string(), z.union([z.string(), z.boolean()])])),
  costs: z.object({
    earlier: z.array(z.object(money)),
    latest: z.optional(z.object({ ...money, session: z.string() })),
  }),
  tokens: z.optional(
    z.object({ input: z.number(), cachedRead: z.number(), cachedWrite: z.number(), output: z.number() }),
  ),
})
type Recorded = z.infer<typeof recordSchema>

const BLANK: Recorded = { version: 1, options: [], costs: { earlier: [] } }
const MAX_CURRENCY = 16

/** Records take turns by store, since a conversation can be dropped and made anew while a write is under way. */
const queues = new WeakMap<Store, LimitFunction>()

/**
 * What belongs to a conversation rather than to one of its agent sessions: the options chosen for it, and what it has
 * spent. It is stored apart from the binding, which is replaced whenever a session is.
 */
export class ConversationRecord {
  readonly #store: Store
  readonly #server: string
  readonly #key: string
  readonly #inOrder: LimitFunction
  #notedCost: object | undefined
  #hasInherited = false

  constructor(store: Store, server: string, conversation: string) {
    this.#store = store
    this.#server = server
    this.#key = keyOf(server, conversation)
    this.#inOrder = queues.get(store) ?? pLimit(1)
    queues.set(store, this.#inOrder)
  }

  /** Rejects with `STORE_FAILED`. */
  read(): Promise<Recorded> {
    return this.#using(async (recorded) => recorded)
  }

  /** `undefined` goes back to the server's default. Rejects with `STORE_FAILED`. */
  choose(id: string, value: OptionValue | undefined): Promise<void> {
    return this.#change(({ options }) => {
      const others = options.filter(([other]) => other !== id)
      return { options: value === undefined ? others : [...others, [id, value]] }
    })
  }

  /** Gives a fork that has no record yet the options of the conversation that it came from. */
  inherit(parent: string | undefined): void {
    if (parent === undefined || this.#hasInherited) return
    this.#hasInherited = true
    const copy = async (recorded: Recorded): Promise<void> => {
      if (recorded !== BLANK) return
      const { options } = await this.#load(keyOf(this.#server, parent))
      await this.#store.write(this.#key, { ...BLANK, options })
    }
    this.#using(copy).catch(() => (this.#hasInherited = false))
  }

  /** A report that cannot be saved is made up for by the next. */
  noteCost({ id: session, usage }: AgentSession): void {
    const cost = usage?.cost
    if (!cost || cost === this.#notedCost) return
    this.#notedCost = cost
    const report = { session, amount: cost.amount, currency: cost.currency.slice(0, MAX_CURRENCY) }
    this.#change(({ costs }) => ({ costs: withReport(costs, report) })).catch(() => {})
  }

  /** A count that cannot be saved is no reason to fail a turn. */
  noteTokens(more: TokenTotals | undefined): void {
    if (more) this.#change(({ tokens }) => ({ tokens: addTokens(tokens, more) })).catch(() => {})
  }

  clear(): Promise<void> {
    return this.#change(() => ({ ...BLANK, tokens: undefined }))
  }

  /** Resolves once all that has been noted is in the store. */
  saved(): Promise<void> {
    return this.#inOrder(() => {})
  }

  #change(change: (recorded: Recorded) => Partial<Recorded>): Promise<void> {
    return this.#using((recorded) => this.#store.write(this.#key, { ...recorded, ...change(recorded) }))
  }

  async #load(key: string): Promise<Recorded> {
    return recordSchema.safeParse(await this.#store.read(key)).data ?? BLANK
  }

  #using<T>(work: (recorded: Recorded) => Promise<T>): Promise<T> {
    const use = async (): Promise<T> => work(await this.#load(this.#key))
    return this.#inOrder(use).catch((cause: unknown) => Promise.reject(storeFailed(this.#server, cause)))
  }
}

function keyOf(server: string, conversation: string): string {
  return JSON.stringify(['record', server, conversation])
}
