import type { Span } from '@dsh-llm-acp/provider'

export const MASK = '••••'

/** Masks the spans, which may overlap. They count from the start of a longer text, in which this one is at `offset`. */
export function maskSpans(text: string, spans: readonly Span[], offset = 0): string {
  const inside = spans.filter(({ start, end }) => Math.max(start, offset) < Math.min(end, offset + text.length))
  let masked = ''
  let position = 0
  for (const { start, end } of inside.toSorted((a, b) => a.start - b.start)) {
    if (!masked || start - offset > position) masked += text.slice(position, Math.max(0, start - offset)) + MASK
    position = Math.max(position, end - offset)
  }
  return masked + text.slice(position)
}
