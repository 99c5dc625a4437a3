import type { ContentBlock } from '@agentclientprotocol/sdk'
import { partsOf, textOf, type ImagePart, type Message, type Part } from './message.ts'
import { renderHistory, sizeOf, type HistoryCut } from './render-history.ts'

const MAX_HISTORY_IMAGES = 8
/** Taken for a model whose context window is unknown, in tokens. */
export const ASSUMED_WINDOW = 128_000
/** A prompt may fill half of the window, at three bytes a token. The agent's own instructions and work need the rest. */
const BYTES_PER_WINDOW_TOKEN = 1.5
const LEAST_HISTORY_BYTES = 4000

export interface RenderInput {
  history?: readonly Message[]
  request: readonly Message[]
  /** The host's instructions, for an agent session that has not had them. */
  system?: string
  /** Whether the newest images of the history are attached. Those of the request always are. */
  historyImages?: boolean
  /** The model's context window, in tokens. The history is cut to fit it; the request never is. */
  contextWindow?: number
  /** Called if messages of the history were left out or shortened. */
  onCut?(cut: HistoryCut): void
}

/** Renders instructions, history, context and the person's words, in that order. */
export function renderPrompt(input: RenderInput): Promise<ContentBlock[]> {
  const { history = [], request, system, historyImages, contextWindow = ASSUMED_WINDOW } = input
  const parts: Part[] = []
  if (system) parts.push({ type: 'text', text: `<harness_instructions>\n${system}\n</harness_instructions>` })
  if (history.length > 0) {
    const images = historyImages ? imagesOf(history).slice(-MAX_HISTORY_IMAGES) : []
    const taken = sizeOf([system, ...request.map(textOf)].join(''))
    const room = Math.max(LEAST_HISTORY_BYTES, contextWindow * BYTES_PER_WINDOW_TOKEN - taken)
    const { text, cut } = renderHistory(history, images, room)
    if (cut.messages + cut.shortened > 0) input.onCut?.(cut)
    parts.push({ type: 'text', text }, ...images)
  }
  const context = request.filter(({ role }) => role !== 'user')
  const words = request.filter(({ role }) => role === 'user')
  const sendable = [...parts, ...context.flatMap(partsOf).map(framed), ...words.flatMap(partsOf)].filter(
    (part) => part.type === 'image' || (part.type === 'text' && part.text !== ''),
  )
  return Promise.all(sendable.map((part) => (part.type === 'image' ? loadImage(part) : (part as ContentBlock))))
}

/** The agent, and whoever imports its session later, can then tell the host's words from the person's. */
function framed(part: Part): Part {
  if (part.type !== 'text' || part.text === '') return part
  return { type: 'text', text: `<harness_context>\n${part.text}\n</harness_context>` }
}

export function imagesOf(messages: readonly Message[]): ImagePart[] {
  return messages.flatMap(partsOf).filter((part) => part.type === 'image')
}

async function loadImage({ mimeType, data }: ImagePart): Promise<ContentBlock> {
  return { type: 'image', mimeType, data: typeof data === 'string' ? data : await data() }
}
