import { checkArguments, defineTexts, type ArgumentRules } from '@dsh-llm-acp/base'
import { imagesOf, textOf, type Message } from '@dsh-llm-acp/prompt'
import * as z from 'zod/mini'
import type { Store } from '../storage/store.ts'
import type { ListeningConversation, TurnOptions } from '../turn/turn-request.ts'

const EXPECTED = defineTexts({
  id: { en: 'a string that stays the same from turn to turn', zh: '在各轮之间保持不变的字符串' },
  content: {
    en: 'a string, or an array of `text`, `image` and `tool-call` parts. An image has its `data` in base64',
    zh: '字符串，或由 `text`、`image` 和 `tool-call` 部分组成的数组（图片的 `data` 用 base64）',
  },
  words: { en: 'some text or an image', zh: '文字或图片' },
  store: { en: 'a store, such as `createFileStore(folder)`', zh: '存储对象，例如 `createFileStore(folder)`' },
})

const isFunction = (value: unknown): boolean => typeof value === 'function'
const parts = z.array(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string() }),
    z.object({ type: z.literal('image'), mimeType: z.string(), data: z.union([z.string(), z.custom(isFunction)]) }),
    z.object({ type: z.literal('tool-call'), name: z.string(), arguments: z.string() }),
  ]),
)

const ID = { fits: (id: unknown) => typeof id === 'string' || typeof id === 'number', expected: EXPECTED.id() }
const CONTENT = {
  fits: (content: unknown) => typeof content === 'string' || parts.safeParse(content).success,
  expected: EXPECTED.content(),
}
const MESSAGE: ArgumentRules = { id: ID, role: ['user', 'context', 'assistant', 'tool'], content: CONTENT }
const OPTIONS: ArgumentRules = { 'model?': 'string', 'effort?': 'string', 'system?': 'string', 'signal?': 'signal' }
const CONVERSATION: ArgumentRules = {
  id: ID,
  'additionalDirectories?': 'strings',
  'policy?': 'function',
  'approve?': 'function',
  'reviewPlan?': 'function',
  'ask?': 'function',
  'locale?': 'function',
}

/** A copy of the list, which its owner may go on to change. Ids are stored as strings, so a row number becomes one. */
export function readMessages(messages: readonly Message[]): Message[] {
  checkArguments('turn', { messages }, { messages: 'list' })
  return messages.map((message, index) => {
    checkArguments(`messages[${index}]`, message, MESSAGE)
    return typeof message.id === 'string' ? message : { ...message, id: String(message.id) }
  })
}

export function checkNewMessage(message: Message): void {
  checkArguments('send', message, { content: CONTENT })
  const fits = (): boolean => textOf(message).trim() !== '' || imagesOf([message]).length > 0
  checkArguments('send', message, { content: { fits, expected: EXPECTED.words() } })
}

export function checkOptions(options: TurnOptions): void {
  checkArguments('turn', options, OPTIONS)
}

export function checkConversation(conversation: ListeningConversation): void {
  checkArguments('conversation', conversation, CONVERSATION)
}

export function checkStore(store: Store): void {
  const fits = (): boolean => isFunction(store.read) && isFunction(store.write)
  checkArguments('createProvider', { store }, { store: { fits, expected: EXPECTED.store() } })
}
