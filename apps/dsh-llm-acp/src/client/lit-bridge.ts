import { createElement, useLayoutEffect, useRef, type CSSProperties, type ReactElement } from 'react'

/** dsh's design tokens as the elements' theme. dsh's tertiary text colour is too faint for small text. */
const THEME = {
  '--acp-font': 'var(--dsw-font-family)',
  '--acp-code-font': 'var(--ds-font-family-code), monospace',
  '--acp-text': 'var(--dsw-alias-label-primary)',
  '--acp-text-muted': 'var(--dsw-alias-label-secondary)',
  '--acp-surface': 'var(--dsw-alias-bg-layer-2)',
  '--acp-field': 'var(--dsw-alias-bg-layer-1)',
  '--acp-fill': 'var(--dsw-alias-bg-module-platform)',
  '--acp-hover': 'var(--dsw-alias-interactive-bg-hover)',
  '--acp-border': 'var(--dsw-alias-border-l2)',
  '--acp-primary': 'var(--dsw-alias-button-primary-fill)',
  '--acp-on-primary': 'var(--dsw-alias-label-primary-foreground)',
  '--acp-accent': 'var(--dsw-alias-state-business-primary)',
  '--acp-success': 'var(--dsw-alias-state-success-primary)',
  '--acp-warning': 'var(--dsw-alias-state-warn-primary)',
  '--acp-danger': 'var(--dsw-alias-state-error-primary)',
  // The settings dialog's own padding.
  '--acp-sticky-bottom': '-24px',
}

interface LitBridgeProps<Element extends HTMLElement> {
  element: new () => Element
  properties: Partial<Element>
  style?: CSSProperties
}

/** Shows a Lit element in one of dsh's slots, which take React components. */
export function LitBridge<Element extends HTMLElement>(props: LitBridgeProps<Element>): ReactElement {
  const container = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const mounted = container.current?.firstElementChild
    const element = Object.assign(mounted ?? new props.element(), props.properties)
    if (!mounted) container.current?.append(element)
  })
  return createElement('div', { ref: container, style: { ...THEME, ...props.style } })
}
