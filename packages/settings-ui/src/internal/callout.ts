import { html, nothing, type TemplateResult } from 'lit'

interface CalloutOptions {
  tone: 'error' | 'warning' | 'info'
  title: string
  /** Foreign text, such as an error message with the end of stderr. */
  detail?: string
  /** The next steps. */
  actions?: readonly unknown[]
}

export function callout({ tone, title, detail, actions }: CalloutOptions): TemplateResult {
  return html`<div class="callout stack tight ${tone}" role=${tone === 'error' ? 'alert' : 'status'}>
    <div class="callout-title">${title}</div>
    ${detail ? html`<div class="detail" tabindex="0">${detail}</div>` : nothing}
    ${actions ? html`<div class="row wrap">${actions}</div>` : nothing}
  </div>`
}
