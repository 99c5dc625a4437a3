import { randomUUID } from 'node:crypto'
import type { Message, Part } from '@dsh-llm-acp/provider'
import type { DshBlock, DshContext, DshMessage, DshRequestMessage, DshSession } from './dsh.ts'

const OUR_SOURCE = 'llm-acp'

/** A person typed it, sent it through a chat app, or answered a question with it. */
const PERSON_SOURCES = new Set(['user', 'im', 'user-question-reply'])
const BACKGROUND_SOURCES = new Set(['subagent-report', 'subagent-settled', 'tool-jobs'])

export function isFromPerson(source: DshMessage['source'] | undefined): boolean {
  return PERSON_SOURCES.has(source?.kind ?? '')
}

/** The user's words, or the outcome of work done in the background. Other context goes with the next message. */
export function needsAnswer({ source }: DshRequestMessage): boolean {
  return !source || isFromPerson(source) || BACKGROUND_SOURCES.has(source.plugin ?? source.kind)
}

export function isOurNotice({ source }: DshRequestMessage): boolean {
  return (source?.plugin ?? source?.kind) === OUR_SOURCE
}

/** A line of ours in the conversation. From 0.1.7 a log refuses the source `plugin`, and before that it may need it. */
export function ourNotice(session: DshSession, text: string, id: string = randomUUID()): DshMessage {
  const isOlderLog = session.deriveMessages().some(({ source }) => source.kind === 'plugin')
  const origin = isOlderLog ? { kind: 'plugin', plugin: OUR_SOURCE } : { kind: OUR_SOURCE }
  return {
    id,
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...origin, form: 'notice', summary: text },
  }
}

export function userMessage(text: string, id: string = randomUUID()): DshMessage {
  return { id, role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }
}

/** The `author` of an assistant message is its route. */
export function readMessage(ctx: DshContext, message: DshRequestMessage, id: string): Message {
  return {
    id,
    role: roleOf(message),
    content: message.content.flatMap((block) => toParts(ctx, block)),
    author: message.source?.provider,
  }
}

function roleOf({ role, source }: DshRequestMessage): Message['role'] {
  if (role === 'assistant') return 'assistant'
  if (!source) return 'user'
  if (source.kind === 'tool') return 'tool'
  return isFromPerson(source) ? 'user' : 'context'
}

function toParts(ctx: DshContext, block: DshBlock): Part[] {
  switch (block.type) {
    case 'text':
      return [{ type: 'text', text: block.text }]
    case 'tool-call':
      return [{ type: 'tool-call', name: block.name, arguments: block.arguments }]
    case 'tool-result':
      return block.content.flatMap((inner) => toParts(ctx, inner))
    case 'image': {
      const attachments = ctx.get('attachments')
      if (block.offloaded || !attachments) return [{ type: 'text', text: '[an image that is no longer available]' }]
      const data = async (): Promise<string> => {
        const image = await attachments.readImage(block.attachment)
        return Buffer.from(image.data).toString('base64')
      }
      return [{ type: 'image', mimeType: block.attachment.mediaType, data }]
    }
    default:
      return []
  }
}
