import { html, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { callout } from '../internal/callout.ts'
import { button, field, form, input, submitButton } from '../internal/controls.ts'

/** Adds a server from a pasted command line. */
export class CommandForm extends AcpElement {
  static override properties = { name: { state: true }, commandLine: { state: true } }

  declare onAdded: (serverId: string) => void
  declare onCancel: () => void
  private name = ''
  private commandLine = ''
  private readonly adding = new Action(this)

  protected override firstUpdated(): void {
    void this.focusOn('input')
  }

  private add(): void {
    if (this.adding.busy) return
    const { name, commandLine } = this
    void this.adding.run(() => this.backend.addCommand({ name, commandLine }), this.onAdded)
  }

  protected override render(): TemplateResult {
    const { t, adding } = this
    const commandLine = input(t('editor.commandLine'), this.commandLine, (value) => (this.commandLine = value), {
      look: 'code',
      placeholder: 'my-agent --acp',
      required: true,
    })
    const name = input(t('editor.name'), this.name, (value) => (this.name = value), {
      placeholder: t('custom.optional'),
    })
    const fields = html`<h3 class="name">${t('custom.title')}</h3>
      ${field(t('editor.commandLine'), commandLine, t('custom.hint'))} ${field(t('editor.name'), name)}
      ${adding.failure && callout({ tone: 'error', title: t('addFailed'), detail: adding.failure.message })}
      <div class="row">
        <span class="grow"></span>
        ${button(t('cancel'), this.onCancel, { look: 'large' })} ${submitButton(t('add'), adding.busy)}
      </div>`
    return html`<div class="panel">${form(fields, () => this.add())}</div>`
  }
}
