import { hash } from 'node:crypto'
import {
  UnsupportedFunctionalityError,
  type LanguageModelV4Message,
  type LanguageModelV4Prompt,
} from '@ai-sdk/provider'
import type { Message, Part } from '@dsh-llm-acp/provider'

type PromptPart = Exclude<LanguageModelV4Message['content'], string>[number]

/** The SDK's messages have no ids, so each is named by its content and all that came before it. */
export function toMessages(prompt: LanguageModelV4Prompt): { system: string; messages: Message[] } {
  const system: string[] = []
  const messages: Message[] = []
  for (const message of prompt) {
    if (message.role === 'system') {
      system.push(message.content)
      continue
    }
    const content = message.content.flatMap(toPart)
    const id = hash('sha256', JSON.stringify([messages.at(-1)?.id, message.role, content]))
    messages.push({ id, role: message.role, content })
  }
  return { system: system.join('\n\n'), messages }
}

function toPart(part: PromptPart): Part | [] {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text }
    case 'tool-call':
      return { type: 'tool-call', name: part.toolName, arguments: JSON.stringify(part.input) }
    case 'tool-result':
      return { type: 'text', text: `Result of ${part.toolName}: ${JSON.stringify(part.output)}` }
    case 'file': {
      if (part.data.type !== 'data' || !part.mediaType.startsWith('image/')) {
        throw new UnsupportedFunctionalityError({ functionality: `${part.mediaType} files` })
      }
      const { data } = part.data
      return {
        type: 'image',
        mimeType: part.mediaType,
        data: typeof data === 'string' ? data : Buffer.from(data).toString('base64'),
      }
    }
    default:
      return []
  }
}
