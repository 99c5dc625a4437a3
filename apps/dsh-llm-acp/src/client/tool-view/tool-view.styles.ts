import type { CSSProperties } from 'react'

const token = (name: string): string => `var(--dsw-alias-${name})`

export const FAILED = token('state-error-primary')
export const ADDED = token('state-success-primary')

/** The measures of dsh's own tool rows. */
export const styles = {
  row: {
    display: 'flex',
    alignItems: 'center',
    gap: 8,
    fontSize: 14,
    lineHeight: '24px',
    whiteSpace: 'nowrap',
    color: token('label-tertiary'),
  },
  toggle: {
    display: 'flex',
    alignItems: 'center',
    gap: 6,
    minWidth: 0,
    padding: 0,
    border: 0,
    background: 'none',
    font: 'inherit',
    color: 'inherit',
    cursor: 'pointer',
  },
  icon: { flex: 'none', width: 16, height: 16, fill: 'none', stroke: 'currentColor', strokeWidth: 1.3 },
  title: { color: token('label-secondary') },
  dot: { flex: 'none', width: 2, height: 2, margin: 2, background: token('label-caption') },
  summary: { overflow: 'hidden', textOverflow: 'ellipsis' },
  link: { display: 'block', color: token('label-secondary'), textDecoration: 'underline', textUnderlineOffset: 3 },
  body: {
    margin: '4px 0 4px 4px',
    borderRadius: 12,
    overflow: 'hidden',
    background: token('markdown-code-block'),
    color: token('label-primary'),
    font: '12px/18px var(--ds-font-family-code), monospace',
  },
  section: {
    margin: '-1px 0 0',
    padding: '12px 16px',
    maxHeight: 260,
    overflow: 'auto',
    font: 'inherit',
    borderTop: `1px solid ${token('border-l2')}`,
  },
} satisfies Record<string, CSSProperties>
