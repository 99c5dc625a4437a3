import { html, nothing, type TemplateResult } from 'lit'
import type { Translate } from '../messages/translate.ts'

interface CalloutOptions {
  tone: 'error' | 'warning' | 'info'
  title: string
  /** Foreign text, such as an error message. */
  detail?: string
  /** More detail, which is folded away until it is clicked. */
  more?: unknown
  /** The next steps. */
  actions?: readonly unknown[]
}

export function callout({ tone, title, detail, more, actions }: CalloutOptions): TemplateResult {
  return html`<div class="callout stack tight ${tone}" role=${tone === 'error' ? 'alert' : 'status'}>
    <div class="callout-title">${title}</div>
    ${detail ? html`<div class="detail" tabindex="0">${detail}</div>` : nothing} ${more}
    ${actions ? html`<div class="row wrap">${actions}</div>` : nothing}
  </div>`
}

/** The end of an agent's stderr, unless the message beside it has quoted all of that. */
export function stderrDetails(t: Translate, stderr: string | undefined, message: string | undefined): unknown {
  if (!stderr || message?.includes(stderr.trim())) return nothing
  return html`<details>
    <summary class="hint">${t('server.stderr')}</summary>
    <p class="code detail" tabindex="0">${stderr}</p>
  </details>`
}
