import { AcpError, defineTexts, type Text } from '@dsh-llm-acp/base'
import { imagesOf, textOf, type Message } from '@dsh-llm-acp/prompt'
import * as z from 'zod/mini'

const TEXTS = defineTexts({
  badCall: {
    en: 'Nothing was sent, because `{field}` must be {expected}. Correct the call.',
    zh: '`{field}` 必须是{expected}，因此没有发送任何内容。请修正该调用。',
  },
  messages: {
    en: 'a list of messages, each `{id, role, content}`',
    zh: '消息列表，每条消息形如 `{id, role, content}`',
  },
  id: { en: 'a string that stays the same from turn to turn', zh: '在各轮之间保持不变的字符串' },
  role: { en: '`user`, `context`, `assistant` or `tool`', zh: '`user`、`context`、`assistant` 或 `tool`' },
  content: {
    en: 'a string, or a list of `text`, `image` and `tool-call` parts. An image has its `data` in base64',
    zh: '字符串，或由 `text`、`image` 和 `tool-call` 部分组成的列表（图片的 `data` 用 base64）',
  },
  words: { en: 'some text or an image', zh: '文字或图片' },
  folders: { en: 'a list of folders', zh: '文件夹列表' },
  method: { en: 'a function', zh: '函数' },
  signal: { en: 'an AbortSignal', zh: 'AbortSignal' },
  anObject: { en: 'an object', zh: '对象' },
  string: { en: 'a string', zh: '字符串' },
  store: { en: 'a store, such as `createFileStore(folder)`', zh: '存储对象，例如 `createFileStore(folder)`' },
})

/** A schema's `error` names the text that says what it takes. */
const as = (expected: keyof typeof TEXTS): { error: string } => ({ error: expected })
const isFunction = (value: unknown): boolean => typeof value === 'function'

const id = z.union([z.string(), z.number()], as('id'))
const method = z.nullish(z.custom(isFunction, as('method')))
const word = z.nullish(z.string(as('string')))
const part = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('image'), mimeType: z.string(), data: z.union([z.string(), z.custom(isFunction)]) }),
  z.object({ type: z.literal('tool-call'), name: z.string(), arguments: z.string() }),
])
const parts = z.array(part)
const content = z.custom((value) => typeof value === 'string' || parts.safeParse(value).success, as('content'))
const message = z.object(
  { id, role: z.enum(['user', 'context', 'assistant', 'tool'], as('role')), content },
  as('messages'),
)

const SCHEMAS = {
  content,
  messages: z.array(message, as('messages')),
  options: z.object({
    model: word,
    effort: word,
    system: word,
    signal: z.nullish(z.custom((value) => isFunction(Object(value).addEventListener), as('signal'))),
  }),
  conversation: z.object({
    id,
    additionalDirectories: z.optional(z.array(z.string(as('string')), as('folders'))),
    policy: method,
    approve: method,
    reviewPlan: method,
    ask: method,
    locale: method,
  }),
  store: z.custom((value) => isFunction(Object(value).read) && isFunction(Object(value).write), as('store')),
}

/** Throws `BAD_CALL`, with the field at fault, unless what a caller gave has the form that its type promises. */
export function check(name: keyof typeof SCHEMAS, value: unknown): void {
  const [issue] = SCHEMAS[name].safeParse(value).error?.issues ?? []
  if (!issue) return
  const expected = TEXTS[issue.message as 'id'] as (() => Text) | undefined
  throw badCall(z.core.toDotPath([name, ...issue.path]), (expected ?? TEXTS.anObject)())
}

/** A copy of the list, which its owner may go on to change. Ids are stored as strings, so a row number becomes one. */
export function readMessages(messages: readonly Message[]): Message[] {
  check('messages', messages)
  return messages.map((each) => (typeof each.id === 'string' ? each : { ...each, id: String(each.id) }))
}

export function checkNewMessage(message: Message): void {
  check('content', message.content)
  if (textOf(message).trim() === '' && imagesOf([message]).length === 0) throw badCall('content', TEXTS.words())
}

function badCall(field: string, expected: Text): AcpError {
  return new AcpError('BAD_CALL', TEXTS.badCall({ field, expected }), { undelivered: true })
}
