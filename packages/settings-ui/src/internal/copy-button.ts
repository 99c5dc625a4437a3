import { html, type PropertyValues, type TemplateResult } from 'lit'
import { AcpElement } from './acp-element.ts'
import { Action } from './action.ts'
import { button } from './controls.ts'

export class CopyButton extends AcpElement {
  static override properties = { label: {}, text: {}, copied: { state: true } }

  label = ''
  text = ''
  private copied = false
  private readonly copying = new Action(this)

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('text')) this.copied = false
  }

  private copy(): void {
    void this.copying.run(
      () => navigator.clipboard.writeText(this.text),
      () => (this.copied = true),
    )
  }

  protected override render(): TemplateResult {
    const label = this.copying.failure ? this.t('copyFailed') : this.copied ? this.t('copied') : this.label
    return html`<div aria-live="polite" @focusout=${() => (this.copied = false)}>
      ${button(label, () => this.copy())}
    </div>`
  }
}
