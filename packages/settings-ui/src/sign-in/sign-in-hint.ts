import { html, nothing } from 'lit'
import type { Translate } from '../messages/translate.ts'

export function signInHint(t: Translate, hint: string | undefined): unknown {
  const parts = hint?.split('`')
  if (!parts) return nothing
  return html`<p class="hint">
    ${t('signIn.how')} ${parts.map((part, index) => (index % 2 ? html`<code class="code">${part}</code>` : part))}
  </p>`
}
