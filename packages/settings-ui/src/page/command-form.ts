import { html, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { button, field, form, input, submitButton } from '../internal/controls.ts'
import type { CommandDraft } from '../internal/drafts.ts'

/** Adds a server from a pasted command line. */
export class CommandForm extends AcpElement {
  declare draft: CommandDraft
  declare onAdded: (serverId: string) => void
  declare onCancel: () => void
  private readonly adding = new Action(this)

  protected override firstUpdated(): void {
    void this.focusOn('input')
  }

  private change(fields: Partial<CommandDraft>): void {
    Object.assign(this.draft, fields)
    this.requestUpdate()
  }

  private add(): void {
    if (this.adding.busy) return
    void this.adding.run(() => this.backend.addCommand({ ...this.draft }), this.onAdded)
  }

  protected override render(): TemplateResult {
    const { t, adding, draft } = this
    const commandLine = input(
      t('editor.commandLine'),
      draft.commandLine,
      (value) => this.change({ commandLine: value }),
      {
        look: 'code',
        placeholder: 'my-agent --acp',
        required: true,
      },
    )
    const name = input(t('editor.name'), draft.name, (value) => this.change({ name: value }), {
      placeholder: t('custom.optional'),
    })
    const fields = html`<h3 class="name">${t('custom.title')}</h3>
      ${field(t('editor.commandLine'), commandLine, t('custom.hint'))} ${field(t('editor.name'), name)}
      ${adding.failure && this.renderFailure(t('addFailed'), adding.failure)}
      <div class="row">
        <span class="grow"></span>
        ${button(t('cancel'), this.onCancel, { look: 'large' })} ${submitButton(t('add'), adding.busy)}
      </div>`
    return html`<div class="panel">${form(fields, () => this.add())}</div>`
  }
}
