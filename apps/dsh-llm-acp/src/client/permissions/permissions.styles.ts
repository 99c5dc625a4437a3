import type { CSSProperties } from 'react'

const token = (name: string): string => `var(--dsw-alias-${name})`
const tinted = (colour: string): CSSProperties => ({
  display: 'block',
  textDecoration: 'none',
  background: `color-mix(in srgb, ${token(colour)} 16%, transparent)`,
})
const button = {
  padding: '6px 14px',
  border: `1px solid ${token('border-l2')}`,
  borderRadius: 18,
  background: 'none',
  color: token('label-primary'),
  font: 'inherit',
  fontSize: 14,
  lineHeight: '22px',
  cursor: 'pointer',
}

/** The measures of dsh's own approval panel. */
export const styles = {
  frame: {
    display: 'flex',
    justifyContent: 'center',
    padding: '8px calc(var(--dsh-composer-side-clearance) + 16px) 12px',
  },
  card: {
    width: '100%',
    maxWidth: 'var(--dsh-chat-content-width)',
    border: `1px solid ${token('state-warn-secondary')}`,
    borderRadius: 20,
    overflow: 'hidden',
    background: 'var(--dsw-specific-input-major)',
    boxShadow: 'var(--dsw-shadow-lv2)',
  },
  strip: {
    display: 'flex',
    alignItems: 'center',
    gap: 8,
    padding: '10px 16px',
    fontSize: 13,
    lineHeight: '18px',
    background: token('state-warn-tertiary'),
    color: token('label-primary'),
  },
  dot: { width: 8, height: 8, borderRadius: '50%', background: token('state-warn-primary') },
  body: {
    margin: '12px 16px 0',
    maxHeight: '45vh',
    overflowY: 'auto',
    whiteSpace: 'break-spaces',
    overflowWrap: 'anywhere',
    color: token('label-primary'),
    font: '13px/20px var(--ds-font-family-code), monospace',
  },
  div: {},
  ins: tinted('state-success-primary'),
  del: tinted('state-error-primary'),
  actions: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'flex-end',
    gap: 8,
    padding: '14px 16px',
  },
  failure: { fontSize: 12, color: token('state-error-primary') },
  button,
  primary: {
    ...button,
    borderColor: 'transparent',
    background: token('button-primary-fill'),
    color: token('label-primary-foreground'),
  },
  inactive: { opacity: 0.4, cursor: 'default' },
  heldBy: {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    fontSize: 12,
    color: token('label-secondary'),
  },
  unheld: { color: token('state-error-primary') },
} satisfies Record<string, CSSProperties>
