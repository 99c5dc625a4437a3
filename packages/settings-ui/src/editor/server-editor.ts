import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { button, field, fieldGroup, form, input, submitButton } from '../internal/controls.ts'
import { draftsOf } from '../internal/drafts.ts'
import { icon } from '../internal/icon.ts'
import { signInHint } from '../sign-in/sign-in-methods.ts'
import type { ServerView } from '../views.ts'
import { advancedFields } from './advanced-fields.ts'
import { toDraft, toEdit, unsavedEdits, withChange, type Draft, type Edits } from './draft.ts'
import { optionalChoice, type Form } from './form.ts'
import { modelsField } from './models-field.ts'
import { secretsField } from './secrets-field.ts'
import { serverEditorStyles } from './server-editor.styles.ts'

/** The form for every setting of a server. A field follows outside changes until the user edits it. */
export class ServerEditor extends AcpElement {
  static override properties = {
    server: { attribute: false },
    presets: { attribute: false },
    modelQuery: { state: true },
  }
  static override styles = [AcpElement.styles, serverEditorStyles]

  declare server: ServerView
  declare presets: readonly string[]
  private modelQuery = ''
  private saved = false
  private readonly saving = new Action(this)
  private readonly lookingUp = new Action(this)

  private get edits(): Edits | undefined {
    return draftsOf(this.backend).edits.get(this.server.id)
  }

  private set edits(edits: Edits | undefined) {
    const all = draftsOf(this.backend).edits
    if (edits) all.set(this.server.id, edits)
    else all.delete(this.server.id)
    this.requestUpdate()
  }

  private readonly change = (fields: Partial<Draft>): void => {
    this.saved = false
    this.edits = withChange(this.edits, this.server, fields)
  }

  private discard(): void {
    this.edits = undefined
    this.saving.reset()
  }

  private async save(overwrite = false): Promise<void> {
    const { edits, server } = this
    if (!edits || this.saving.busy) return
    const { revision } = overwrite ? server : edits
    await this.saving.run(
      () => this.backend.edit(server.id, toEdit(edits), revision, { base: edits.base, overwrite }),
      () => {
        this.edits &&= unsavedEdits(this.edits, edits, this.server)
        this.saved = !this.edits
      },
    )
    if (this.saving.failure?.field !== undefined) await this.focusOn('[aria-invalid]')
  }

  protected override render(): TemplateResult {
    const { t, server, change, edits } = this
    const draft = { ...toDraft(server.config), ...edits?.fields }
    const parts: Form = { t, draft, change, refusedName: this.saving.failure?.field }
    const name = input(t('editor.name'), draft.name, (value) => change({ name: value }), { placeholder: server.id })
    const command = input(t('editor.commandLine'), draft.commandLine, (commandLine) => change({ commandLine }), {
      look: 'code',
      required: true,
    })
    const env = secretsField(parts, 'env', draft.env, (rows) => change({ env: rows }))
    const methods = server.status.signIn?.methods ?? []
    const method = optionalChoice(t, t('editor.authMethod'), draft.authMethod, methods, (authMethod) =>
      change({ authMethod }),
    )
    const { heldBy, signInHint: hint, withoutHostTools } = server.status
    const fields = html`${server.source === 'host' ? html`<p class="hint">${t('server.host')}</p>` : nothing}
      ${heldBy && html`<p class=${heldBy === 'nothing' ? 'callout warning detail' : 'hint'}>${t(`held.${heldBy}Hint`)}</p>`}
      ${withoutHostTools && html`<p class="hint">${this.say(withoutHostTools)}</p>`}
      <div class="columns">${field(t('editor.name'), name)} ${field(t('editor.authMethod'), method)}</div>
      ${field(t('editor.commandLine'), command)}
      ${fieldGroup(t('editor.env'), t('editor.envHint'), [env, signInHint(t, this.say(hint))])}
      ${this.renderModels(draft)}
      <details class="divided" @invalid=${{ handleEvent: openSection, capture: true }}>
        <summary class="row caption">${icon('chevron')}${t('editor.advanced')}</summary>
        <div class="stack roomy">${advancedFields(parts, this.presets, server)}</div>
      </details>
      <div class="stack ${edits ? 'unsaved' : ''}">
        ${this.renderFailedSave()}
        <div class="row">
          <span class="hint grow" role="status"
            >${edits ? t('editor.unsaved') : this.saved ? t('editor.saved') : ''}</span
          >
          ${button(t('editor.discard'), () => this.discard(), { look: 'large', inactive: !edits })}
          ${submitButton(t('editor.save'), !edits || this.saving.busy)}
        </div>
      </div>`
    return html`<div class="panel">${form(fields, () => void this.save())}</div>`
  }

  private renderModels(draft: Draft): TemplateResult {
    const { t, server, lookingUp } = this
    const lookUp = button(t('editor.findModels'), () => void lookingUp.run(() => this.backend.start(server.id)), {
      inactive: lookingUp.busy || server.status.state === 'starting',
    })
    const { failure } = lookingUp
    return html`${modelsField(t, {
      known: server.models,
      custom: draft.customModels.filter(({ id }) => id),
      selected: draft.models,
      onChange: (models) => this.change({ models }),
      query: this.modelQuery,
      onQuery: (query) => (this.modelQuery = query),
      lookUp,
    })}
    ${
      failure && failure.message !== server.status.error?.message
        ? this.renderFailure(t('editor.findFailed'), failure)
        : nothing
    }`
  }

  private renderFailedSave(): unknown {
    const { t } = this
    const { failure } = this.saving
    if (!failure) return nothing
    if (failure.code !== 'CONFLICT') return this.renderFailure(t('editor.saveFailed'), failure)
    const overwrite = (): void => {
      void this.save(true)
      void this.focusOn('.primary')
    }
    const text = `${this.say(failure.text ?? failure.message)} ${t('editor.conflictHint')}`
    return this.renderFailure(t('editor.conflict'), { ...failure, text }, [button(t('editor.overwrite'), overwrite)])
  }
}

/** The browser cannot point at an invalid field that is folded away. */
function openSection(event: Event): void {
  const section = event.currentTarget as HTMLDetailsElement
  section.open = true
}
