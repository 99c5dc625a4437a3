import { revealControls } from '@dsh-llm-acp/base'
import { asObject, asArray, asString, type Json } from '@dsh-llm-acp/dialects'
import { clipTitle, type Mask } from './clip.ts'
import type { Todo, FileDiff, Image } from './turn-event.ts'

export interface CallContent {
  text: string | undefined
  diffs: FileDiff[]
  images: Image[]
  terminalIds: string[]
}

/** A content block as an image or as text. `undefined` if it is malformed. */
export function readBlock(block: Json): string | Image | undefined {
  switch (block.type) {
    case 'text':
      return asString(block.text)
    case 'image':
      return imageOf(block.mimeType, block.data) ?? placeholder('image', block.uri)
    case 'resource_link': {
      const uri = asString(block.uri)
      return uri && `[${asString(block.title) ?? asString(block.name) ?? uri}](${uri})`
    }
    case 'resource': {
      const { uri, text, mimeType, blob } = asObject(block.resource)
      if (typeof text === 'string') return `${placeholder('resource', uri)}\n${text}`
      return imageOf(mimeType, blob) ?? placeholder('resource', uri)
    }
    default:
      return typeof block.type === 'string' ? placeholder(block.type, block.mimeType) : undefined
  }
}

/** Sorts a tool call's `content`, or a list of bare content blocks. */
export function readCallContent(content: unknown): CallContent {
  const texts: string[] = []
  const diffs: FileDiff[] = []
  const images: Image[] = []
  const terminalIds: string[] = []
  for (const item of asArray(content).map(asObject)) {
    if (item.type === 'terminal') {
      if (typeof item.terminalId === 'string') terminalIds.push(item.terminalId)
      continue
    }
    if (item.type === 'diff') {
      const path = asString(item.path)
      if (path) diffs.push({ path, oldText: asString(item.oldText) || null, newText: asString(item.newText) ?? '' })
      continue
    }
    const block = readBlock(item.type === 'content' ? asObject(item.content) : item)
    if (typeof block === 'string') texts.push(block)
    else if (block) images.push(block)
  }
  return { text: texts.length > 0 ? texts.join('\n') : undefined, diffs, images, terminalIds }
}

function imageOf(mimeType: unknown, data: unknown): Image | undefined {
  const isImage = typeof mimeType === 'string' && mimeType.startsWith('image/')
  return isImage && typeof data === 'string' && data !== '' ? { mimeType, data } : undefined
}

function placeholder(what: string, detail: unknown): string {
  return typeof detail === 'string' ? `[${what}: ${detail}]` : `[${what}]`
}

/** A plan's entries, each content once. `undefined` if any is invalid, since a partial list would mislead. */
export function readTodos(entries: unknown, mask: Mask): Todo[] | undefined {
  if (!Array.isArray(entries)) return undefined
  const todos = new Map<string, Todo>()
  for (const entry of entries) {
    const { content: text, status } = asObject(entry)
    if (typeof text !== 'string' || text.trim() === '') return undefined
    if (status !== 'pending' && status !== 'in_progress' && status !== 'completed') return undefined
    const content = revealControls(clipTitle(text.trim(), mask))
    if (!todos.has(content)) todos.set(content, { content, status })
  }
  return [...todos.values()]
}
