import type { ToolCall } from '@dsh-llm-acp/translate'
import type { ComponentType } from 'react'
import type { Span } from './to-lines.ts'

/** What the cards borrow from dsh's page. Its blocks are left alone: their props differ between releases. */
interface Primitives {
  writeClipboard?(text: string): Promise<boolean>
  /** From 0.1.7. */
  languageForPath?(path: string): string | undefined
  useCodeHighlighter?(language: string | undefined): (code: string) => Span[][] | undefined
}

export const primitives = ((): Primitives => {
  try {
    return require('@deepseek-ai/dsh-client-ui-primitives')
  } catch {
    // A throw at load would take dsh's whole page down, and the cards can do without.
    return {}
  }
})()

const ICON_NAMES: Record<ToolCall['card'], string> = {
  bash: 'ApiOutline',
  edit: 'EditOutline',
  grep: 'SearchOutline',
  read: 'BrowseOutline',
  web_fetch: 'BrowseOutline',
  write: 'EditOutline',
  other: 'Sparkle',
}

/** The icon of dsh's own card. Its name ends in a weight in newer releases, and in a size in older ones. */
export function iconOf(card: ToolCall['card']): ComponentType<{ size: number }> | undefined {
  return ['Regular', '16', '14'].map((end) => Reflect.get(primitives, `Icon${ICON_NAMES[card]}${end}`)).find(Boolean)
}
