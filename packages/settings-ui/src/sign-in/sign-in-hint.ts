import { html, nothing } from 'lit'
import type { Translate } from '../messages/translate.ts'
import type { ServerStatus } from '../views.ts'

export function signInHint(t: Translate, status: ServerStatus): unknown {
  const parts = status.signInHint?.split('`')
  if (!parts) return nothing
  return html`<p class="hint">
    ${t('signIn.how')} ${parts.map((part, index) => (index % 2 ? html`<code class="code">${part}</code>` : part))}
  </p>`
}
