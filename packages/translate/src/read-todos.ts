import { asObject } from '@dsh-llm-acp/dialects'
import { clipTitle, type Mask } from './clip.ts'
import type { Todo } from './turn-event.ts'

/** A plan's entries, each content once. `undefined` if any is invalid, since a partial list would mislead. */
export function readTodos(entries: unknown, mask: Mask): Todo[] | undefined {
  if (!Array.isArray(entries)) return undefined
  const todos = new Map<string, Todo>()
  for (const entry of entries) {
    const { content: text, status } = asObject(entry)
    if (typeof text !== 'string' || text.trim() === '') return undefined
    if (status !== 'pending' && status !== 'in_progress' && status !== 'completed') return undefined
    const content = clipTitle(text.trim(), mask)
    if (!todos.has(content)) todos.set(content, { content, status })
  }
  return [...todos.values()]
}
