import { randomUUID } from 'node:crypto'
import { textOf, type Message } from '@dsh-llm-acp/prompt'
import { resultText } from '@dsh-llm-acp/translate/chunks'
import * as z from 'zod/mini'
import { storeFailed, type Store } from '../storage/store.ts'
import { isAnswer } from '../turn/turn-state.ts'
import type { TurnEvent } from '../turn/turn-types.ts'

/** Characters: in all, beyond which the oldest messages go; of one message; and of one call's input or output. */
const LIMITS = { total: 1_000_000, message: 400_000, call: 4000 }
const GAP = '\n[… left out …]\n'

const part = z.union([
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('tool-call'), name: z.string(), arguments: z.string() }),
])
const storedSchema = z.object({
  version: z.literal(1),
  messages: z.array(
    z.object({
      id: z.string(),
      role: z.enum(['user', 'context', 'assistant', 'tool']),
      content: z.union([z.string(), z.array(part)]),
      author: z.optional(z.string()),
      interrupted: z.optional(z.boolean()),
    }),
  ),
})

/** The messages of a conversation whose caller does not keep them. They are needed if its agent session is lost. */
export class Transcript {
  /** Resolves when the latest turn has been saved. */
  saved: Promise<void> = Promise.resolve()
  readonly #store: Store
  readonly #server: string
  readonly #key: string
  /** What the running turn has added, and has not been saved. */
  #turn: Message[] = []

  constructor(store: Store, server: string, conversation: string) {
    this.#store = store
    this.#server = server
    this.#key = JSON.stringify(['transcript', server, conversation])
  }

  /** Records the user's message, and returns the conversation that ends with it. */
  async begin(message: Message): Promise<Message[]> {
    await this.saved
    try {
      const known = await this.#read()
      // A message that has been answered keeps its place.
      const place = known.findIndex(({ id }) => id === message.id)
      if (place >= 0 && known.slice(place + 1).some(({ interrupted }) => !interrupted)) return known
      const earlier = known.filter(({ id }) => id !== message.id)
      await this.#write([...earlier, { ...storable(message), interrupted: true }])
      this.#turn.unshift(storable(message))
      return [...earlier, message]
    } catch (cause) {
      throw storeFailed(this.#server, cause)
    }
  }

  record(event: TurnEvent): void {
    const last = this.#turn.at(-1)
    const add = (role: Message['role'], content: Message['content']): void =>
      void this.#turn.push({ id: randomUUID(), role, content, author: this.#server })
    if (event.type === 'text') {
      if (last?.role !== 'assistant' || typeof last.content !== 'string') add('assistant', event.text)
      else if (last.content.length < LIMITS.message) last.content += event.text
    } else if (event.type === 'tool-call') {
      const { card, arguments: input } = event.call
      add('assistant', [{ type: 'tool-call', name: card, arguments: JSON.stringify(input).slice(0, LIMITS.call) }])
    } else if (event.type === 'tool-result') {
      add('tool', resultText(event.result).slice(0, LIMITS.call))
    } else if (event.type === 'steered') {
      this.#turn.push(...event.messages.map(storable))
    } else if (event.type === 'finish') {
      // The agent is told of them with the next message, as requests that were cut short.
      this.#turn.push(...(event.unsent ?? []).map(storable))
      const interrupted = isAnswer(event.finish) ? undefined : true
      this.#append(this.#turn.splice(0).map((each) => (each.role === 'user' ? { ...each, interrupted } : each)))
    }
  }

  clear(): Promise<void> {
    return (this.saved = this.saved.then(() => this.#write([])).catch(() => {}))
  }

  /** A failure costs only the history of a session that is later lost. */
  #append(messages: Message[]): void {
    if (messages.length === 0) return
    const append = async (): Promise<void> =>
      this.#write([...(await this.#read()).filter(({ id }) => id !== messages[0]!.id), ...messages])
    this.saved = this.saved.then(append).catch(() => {})
  }

  async #read(): Promise<Message[]> {
    return storedSchema.safeParse(await this.#store.read(this.#key)).data?.messages ?? []
  }

  #write(whole: Message[]): Promise<void> {
    const messages = whole.map(shortened)
    let size = 0
    const tooOld = messages.findLastIndex((message) => (size += JSON.stringify(message).length) > LIMITS.total)
    return this.#store.write(this.#key, { version: 1, messages: messages.slice(tooOld + 1) })
  }
}

/** One long message must not push out all the others. */
function shortened(message: Message): Message {
  const text = textOf(message)
  if (text.length <= LIMITS.message) return message
  const kept = Math.floor((LIMITS.message - GAP.length) / 2)
  return { ...message, content: (text.slice(0, kept) + GAP + text.slice(-kept)).toWellFormed() }
}

function storable(message: Message): Message {
  const { content } = message
  if (typeof content === 'string') return message
  return {
    ...message,
    content: content.map((each) => (each.type === 'image' ? { type: 'text', text: '[image]' } : each)),
  }
}
