import type { Locale } from '@dsh-llm-acp/base'
import { createElement as h, useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { primitives } from './primitives.ts'
import { texts } from './texts.ts'
import type { Line } from './to-lines.ts'

const COPIED_MS = 1500

/** What every part of a card needs of its surroundings. */
export interface CardContext {
  locale: Locale
  cwd?: string
  openFile(path: string): void
  loadImage(name: string): Promise<string | null>
}

interface PanelProps {
  context: CardContext
  heading: ReactNode
  /** Shown at the end of the heading. */
  aside?: ReactNode
  lines: Line[]
  /** What Copy takes. */
  text: string
}

/** A heading with Copy, above lines that wrap. */
export function Panel({ context, heading, aside, lines, text }: PanelProps): ReactElement {
  const gutterWidth = `${lines.reduce((widest, { gutter = '' }) => Math.max(widest, gutter.length), 0)}ch`
  const rows = lines.map(({ gutter, kind, path, spans }, key) =>
    h(
      'div',
      { key, className: 'acp-line', 'data-kind': kind },
      gutter !== undefined && h('span', { className: 'acp-gutter', style: { width: gutterWidth } }, gutter),
      h(
        'span',
        null,
        path && fileLink(path, context),
        ...spans.map((span) => h('span', { style: span.style }, span.text)),
      ),
    ),
  )
  return h(
    'div',
    { className: 'acp-panel' },
    h(
      'div',
      { className: 'acp-banner' },
      h('span', { className: 'acp-heading' }, heading),
      aside,
      text !== '' && h(CopyButton, { text, locale: context.locale }),
    ),
    // It scrolls, so the keyboard must reach it.
    rows.length > 0 && h('div', { className: 'acp-lines', tabIndex: 0 }, rows),
  )
}

export function fileLink(path: string, { cwd, openFile }: CardContext): ReactElement {
  const isInside = cwd && path.startsWith(cwd) && /[/\\]/.test(path.charAt(cwd.length))
  const shown = isInside ? path.slice(cwd.length + 1) : path
  return h('button', { className: 'acp-link', title: path, onClick: () => openFile(path) }, shown)
}

function CopyButton({ text, locale }: { text: string; locale: Locale }): ReactElement {
  const [isCopied, setCopied] = useState(false)
  useEffect(() => {
    const timer = isCopied ? setTimeout(setCopied, COPIED_MS, false) : undefined
    return () => clearTimeout(timer)
  }, [isCopied])
  // dsh's helper also works where the page is not a secure context.
  const copy = async (): Promise<boolean> =>
    primitives.writeClipboard?.(text) ?? navigator.clipboard.writeText(text).then(() => true)
  const onClick = (): void => void copy().then(setCopied, () => setCopied(false))
  return h('button', { className: 'acp-action', onClick }, (isCopied ? texts.copied : texts.copy)()[locale])
}
