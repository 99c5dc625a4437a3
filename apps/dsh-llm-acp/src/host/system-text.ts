import type { DshBlock, DshRequest } from './dsh.ts'

/**
 * The system prompt in force. Older releases send it beside the messages. Newer ones send it as one of them,
 * and the newest as changes to named sections.
 */
export function systemText({ system, messages }: DshRequest): string | undefined {
  if (system !== undefined) return system
  const sections = new Map<string, { order: number; text: string }>()
  for (const { role, content, source } of messages) {
    // A superseded prompt is left in place, emptied.
    if (role !== 'system' || (content.length === 0 && !source.reset)) continue
    if (source.reset || !source.sections) sections.clear()
    if (!source.sections) sections.set('', { order: 0, text: content.map(textOf).join('\n\n') })
    for (const section of source.sections ?? []) {
      if (section.state === 'retired') sections.delete(section.name)
      else sections.set(section.name, { order: section.order, text: textOf(content[section.contentIndex]) })
    }
  }
  const ordered = [...sections.values()].toSorted((a, b) => a.order - b.order)
  return ordered.flatMap(({ text }) => text || []).join('\n\n') || undefined
}

function textOf(block: DshBlock | undefined): string {
  return block?.type === 'text' ? block.text : ''
}
