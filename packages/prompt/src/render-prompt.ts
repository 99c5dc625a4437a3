import type { ContentBlock } from '@agentclientprotocol/sdk'
import { partsOf, type ImagePart, type Message, type Part } from './message.ts'
import { renderHistory } from './render-history.ts'

const MAX_HISTORY_IMAGES = 8

export interface RenderInput {
  history?: readonly Message[]
  request: readonly Message[]
  /** The host's instructions, for an agent session that has not had them. */
  system?: string
  /** Whether the newest images of the history are attached. Those of the request always are. */
  historyImages?: boolean
}

/** Renders instructions, history, context and the person's words, in that order. */
export function renderPrompt({ history = [], request, system, historyImages }: RenderInput): Promise<ContentBlock[]> {
  const parts: Part[] = []
  if (system) parts.push({ type: 'text', text: `<harness_instructions>\n${system}\n</harness_instructions>` })
  if (history.length > 0) {
    const images = historyImages ? imagesOf(history).slice(-MAX_HISTORY_IMAGES) : []
    parts.push({ type: 'text', text: renderHistory(history, images) }, ...images)
  }
  const context = request.filter(({ role }) => role !== 'user')
  const words = request.filter(({ role }) => role === 'user')
  const sendable = [...parts, ...[...context, ...words].flatMap(partsOf)].filter(
    (part) => part.type === 'image' || (part.type === 'text' && part.text !== ''),
  )
  return Promise.all(sendable.map((part) => (part.type === 'image' ? loadImage(part) : (part as ContentBlock))))
}

export function imagesOf(messages: readonly Message[]): ImagePart[] {
  return messages.flatMap(partsOf).filter((part) => part.type === 'image')
}

async function loadImage({ mimeType, data }: ImagePart): Promise<ContentBlock> {
  return { type: 'image', mimeType, data: typeof data === 'string' ? data : await data() }
}
