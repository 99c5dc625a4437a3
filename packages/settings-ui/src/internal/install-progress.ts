import { html, nothing, type TemplateResult } from 'lit'
import type { Translate } from '../messages/translate.ts'
import type { InstallView } from '../views.ts'
import { button } from './controls.ts'

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1)

export function installProgress(t: Translate, install: InstallView, onCancel: () => void): TemplateResult {
  const { phase, receivedBytes, totalBytes } = install
  const label = t(`install.${phase}`)
  const percent = phase === 'download' && totalBytes ? Math.min(100, (100 * receivedBytes) / totalBytes) : undefined
  const size = `${megabytes(receivedBytes)}${totalBytes ? ` / ${megabytes(totalBytes)}` : ''} MB`
  return html`<div class="row spaced">
    <div class="stack tight grow">
      <div class="row hint"><span class="grow">${label}</span><span>${phase === 'download' ? size : ''}</span></div>
      <div role="progressbar" aria-label=${label} aria-valuenow=${percent?.toFixed() ?? nothing}>
        <div style="width: ${percent ?? 30}%"></div>
      </div>
    </div>
    ${button(t('cancel'), onCancel, { look: 'cancel' })}
  </div>`
}
