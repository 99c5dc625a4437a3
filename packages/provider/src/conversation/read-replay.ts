import { randomUUID } from 'node:crypto'
import type { SessionUpdate } from '@agentclientprotocol/sdk'
import { AcpError, defineTexts, type Text } from '@dsh-llm-acp/base'
import { asObject, asString } from '@dsh-llm-acp/dialects'
import type { Message } from '@dsh-llm-acp/prompt'
import { createSessionMemory, createTranslator } from '@dsh-llm-acp/translate'
import type { LiveSession } from '../session/live-session.ts'
import { maskEvents } from '../session/mask-events.ts'
import { EventQueue } from '../turn/event-queue.ts'
import { TurnReader } from '../turn/turn-reader.ts'
import type { EventReader, TurnEvent } from '../turn/turn-types.ts'

/** One earlier turn of an agent's own session. Its calls have run already, and come with their results. */
export interface PastTurn {
  /** The id to give the user's message. The session is known to hold it, so it is never sent. */
  id: string
  /** What the user wrote. */
  text: string
  events: EventReader<TurnEvent>
}

interface Exchange {
  words: string
  messageId?: string
  answer: SessionUpdate[]
  size: number
}

/** Only the newest turns are kept: this many, and this many characters of JSON. */
const LIMITS = { turns: 200, size: 16_000_000 }
/** Begins the id of each imported message. */
const PAST = 'acp-past-'
/** What we, or the agent itself, put around the user's words. Some agents replay a line break as a space. */
const FRAMES = /<(harness_instructions|harness_context|conversation_history|system-reminder)>\s[^]*?\s<\/\1>/g

const TEXTS = defineTexts({
  earlierNotShown: {
    en: 'The beginning of this session is not shown. {name} still has it.',
    zh: '此会话的开头部分未显示，{name} 仍保留着它。',
  },
  noHistory: {
    en: '{name} has no messages in the session "{id}". Choose another session.',
    zh: '{name} 的会话“{id}”中没有消息。请选择其他会话。',
  },
  noAnswerRecorded: { en: '{name} recorded no answer to this.', zh: '{name} 没有记录对此消息的回答。' },
})

/** Gathers the history that an agent replays when it loads a session. */
export class Replay {
  #exchanges: Exchange[] = []
  #size = 0
  #isCut = false

  readonly take = (update: SessionUpdate): void => {
    const last = this.#exchanges.at(-1)
    const isUser = update.sessionUpdate === 'user_message_chunk'
    const exchange = last && !(isUser && last.answer.length > 0) ? last : { words: '', answer: [], size: 0 }
    if (exchange !== last) this.#exchanges.push(exchange)
    if (isUser) addWords(exchange, asObject(update.content), asString(update.messageId))
    else exchange.answer.push(update)
    const size = JSON.stringify(update).length
    exchange.size += size
    this.#size += size
    this.#trim()
  }

  /** Throws `SESSION_LOST` if there are none, since nothing would show what the session holds. */
  turns({ id, server, open }: LiveSession): PastTurn[] {
    const { name } = server.settings
    if (this.#exchanges.length === 0) throw new AcpError('SESSION_LOST', TEXTS.noHistory({ name, id }))
    const { client, dialect } = open.lease.process
    const memory = createSessionMemory()
    const mask = (text: string): string => client.mask(text)
    return this.#exchanges.map(({ words, answer }, index) => {
      const queue = new EventQueue()
      const note = (text: Text): unknown => queue.push({ type: 'notice', severity: 'info', text })
      if (index === 0 && this.#isCut) note(TEXTS.earlierNotShown({ name }))
      const events = maskEvents(client, (event) => event.type !== 'usage' && queue.push(event))
      const translator = createTranslator({ dialect, name, memory, mask, emit: events.emit })
      for (const update of answer) translator.update(update)
      const { empty } = translator.end({ response: { stopReason: 'end_turn' }, cancelledByHost: false })
      events.flush()
      if (empty) note(TEXTS.noAnswerRecorded({ name }))
      queue.push({ type: 'finish', finish: { kind: 'stop' } })
      const reader = new TurnReader({ queue: () => queue, cancel() {}, release() {} }, (event) => event)
      return { id: PAST + randomUUID(), text: mask(words.replaceAll(FRAMES, '').trim()) || '…', events: reader }
    })
  }

  #trim(): void {
    while (this.#exchanges.length > 1 && (this.#exchanges.length > LIMITS.turns || this.#size > LIMITS.size)) {
      this.#size -= this.#exchanges.shift()!.size
      this.#isCut = true
    }
    const [only] = this.#exchanges
    while (only && only.answer.length > 1 && this.#size > LIMITS.size) {
      const size = JSON.stringify(only.answer.shift()).length
      only.size -= size
      this.#size -= size
      this.#isCut = true
    }
  }
}

/** If the host was stopped while it showed an import, the imported messages that it did get to show. */
export function shownOfCutImport(sent: readonly string[], messages: readonly Message[]): string[] | undefined {
  if (!sent.every((id) => id.startsWith(PAST))) return undefined
  const present = new Set(messages.map(({ id }) => id))
  const shown = sent.findIndex((id) => !present.has(id))
  // A compaction takes the first messages, and does need a new session.
  return shown > 0 ? sent.slice(0, shown) : undefined
}

function addWords(exchange: Exchange, block: Record<string, unknown>, messageId: string | undefined): void {
  const label = asString(block['uri'] ?? asObject(block['resource'])['uri'] ?? block['type'])
  const words = block['type'] === 'text' ? (asString(block['text']) ?? '') : `[${label ?? '?'}]`
  // A chunk of several lines is a whole block, such as the context that a host adds.
  const goesOn = messageId === exchange.messageId && !exchange.words.includes('\n')
  exchange.words += goesOn || exchange.words.endsWith('\n') ? words : `\n\n${words}`
  exchange.messageId = messageId
}
