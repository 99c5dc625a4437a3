import { defineTexts, type Locale } from '@dsh-llm-acp/base'
import { textOf, type Message } from '@dsh-llm-acp/prompt'
import * as z from 'zod/mini'

const texts = defineTexts({ untitled: { en: 'Untitled', zh: '未命名' } })

const MAX_LENGTH = 60
const framedMessages = z.array(z.object({ text: z.string() }))

/** A title from the first line that the user wrote. Asking the agent would cost a prompt, and it might act on it. */
export function localTitle(messages: readonly Message[], locale: Locale = 'en'): string {
  const request = textOf(messages.at(-1) ?? { id: '', role: 'user', content: '' })
  const words = unframe(request) ?? request
  const line = words.trim().split('\n', 1)[0]!.replaceAll(/\s+/g, ' ').trim()
  if (line.length <= MAX_LENGTH) return line || texts.untitled()[locale]
  return `${line.slice(0, MAX_LENGTH).replace(/ \S{0,15}$|\p{Surrogate}$/u, '')}…`
}

/** dsh puts a line of instructions before the user's messages, which are a JSON array. */
function unframe(request: string): string | undefined {
  try {
    return framedMessages.parse(JSON.parse(request.slice(request.indexOf('\n') + 1)))[0]?.text
  } catch {
    return undefined
  }
}
