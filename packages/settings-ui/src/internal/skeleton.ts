import { html, type TemplateResult } from 'lit'
import type { Translate } from '../messages/translate.ts'

/** Stands in for a list of cards that is loading. */
export function skeleton(t: Translate): TemplateResult {
  return html`<div class="stack" role="status" aria-label=${t('loading')}>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
  </div>`
}
