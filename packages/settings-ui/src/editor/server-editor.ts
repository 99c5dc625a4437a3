import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { callout } from '../internal/callout.ts'
import { button, field, fieldGroup, form, input, submitButton } from '../internal/controls.ts'
import { icon } from '../internal/icon.ts'
import { signInHint } from '../sign-in/sign-in-hint.ts'
import type { ServerView } from '../views.ts'
import { advancedFields, optionalChoice } from './advanced-fields.ts'
import { toDraft, toEdit, unsavedEdits, withChange, type Draft, type Edits } from './draft.ts'
import { modelsField } from './models-field.ts'
import { secretsField } from './secrets-field.ts'
import { serverEditorStyles } from './server-editor.styles.ts'

/** The form for every setting of a server. A field follows outside changes until the user edits it. */
export class ServerEditor extends AcpElement {
  static override properties = {
    server: { attribute: false },
    presets: { attribute: false },
    edits: { state: true },
    modelQuery: { state: true },
  }
  static override styles = [AcpElement.styles, serverEditorStyles]

  declare server: ServerView
  declare presets: readonly string[]
  private edits: Edits | undefined
  private modelQuery = ''
  private saved = false
  private readonly saving = new Action(this)
  private readonly lookingUp = new Action(this)

  private readonly change = (fields: Partial<Draft>): void => {
    this.saved = false
    this.edits = withChange(this.edits, this.server, fields)
  }

  private discard(): void {
    this.edits = undefined
    this.saving.reset()
  }

  private save(revision: string | undefined): void {
    const { edits } = this
    if (!edits || revision === undefined || this.saving.busy) return
    void this.saving.run(
      () => this.backend.edit(this.server.id, toEdit(edits, this.server.config), revision),
      () => {
        this.edits &&= unsavedEdits(this.edits, edits, this.server)
        this.saved = !this.edits
      },
    )
  }

  protected override render(): TemplateResult {
    const { t, server, change, edits } = this
    const draft = { ...toDraft(server.config), ...edits?.fields }
    const name = input(t('editor.name'), draft.name, (value) => change({ name: value }), { placeholder: server.id })
    const command = input(t('editor.commandLine'), draft.commandLine, (commandLine) => change({ commandLine }), {
      look: 'code',
      required: true,
    })
    const env = secretsField(t, 'env', draft.env, (rows) => change({ env: rows }))
    const methods = server.status.signIn?.methods ?? []
    const method = optionalChoice(t, t('editor.authMethod'), draft.authMethod, methods, (authMethod) =>
      change({ authMethod }),
    )
    const unenforced = server.status.enforcesPresets === false
    const fields = html`${server.source === 'host' ? html`<p class="hint">${t('server.host')}</p>` : nothing}
      ${unenforced ? html`<p class="callout warning detail">${t('server.unenforcedHint')}</p>` : nothing}
      <div class="columns">${field(t('editor.name'), name)} ${field(t('editor.authMethod'), method)}</div>
      ${field(t('editor.commandLine'), command)}
      ${fieldGroup(t('editor.env'), t('editor.envHint'), [env, signInHint(t, server.status)])}
      ${this.renderModels(draft)}
      <details class="divided" @invalid=${{ handleEvent: openSection, capture: true }}>
        <summary class="row caption">${icon('chevron')}${t('editor.advanced')}</summary>
        <div class="stack roomy">${advancedFields({ t, draft, change }, this.presets, server.modes)}</div>
      </details>
      <div class="stack ${edits ? 'unsaved' : ''}">
        ${this.renderFailure()}
        <div class="row">
          <span class="hint grow" role="status"
            >${edits ? t('editor.unsaved') : this.saved ? t('editor.saved') : ''}</span
          >
          ${button(t('editor.discard'), () => this.discard(), { look: 'large', inactive: !edits })}
          ${submitButton(t('editor.save'), !edits || this.saving.busy)}
        </div>
      </div>`
    return html`<div class="panel">${form(fields, () => this.save(this.edits?.revision))}</div>`
  }

  private renderModels(draft: Draft): TemplateResult {
    const { t, server, lookingUp } = this
    const lookUp = button(t('editor.findModels'), () => void lookingUp.run(() => this.backend.start(server.id)), {
      inactive: lookingUp.busy || server.status.state === 'starting',
    })
    const detail = lookingUp.failure?.message
    return html`${modelsField(t, {
      known: [...server.models, ...draft.customModels.filter(({ id }) => id)],
      selected: draft.models,
      onChange: (models) => this.change({ models }),
      query: this.modelQuery,
      onQuery: (query) => (this.modelQuery = query),
      lookUp,
    })}
    ${
      detail && detail !== server.status.error?.message
        ? callout({ tone: 'error', title: t('editor.findFailed'), detail })
        : nothing
    }`
  }

  private renderFailure(): unknown {
    const { t } = this
    const { failure } = this.saving
    if (!failure) return nothing
    if (failure.code !== 'CONFLICT') {
      return callout({ tone: 'error', title: t('editor.saveFailed'), detail: failure.message })
    }
    const overwrite = (): void => {
      this.save(this.server.revision)
      void this.focusOn('.primary')
    }
    const actions = [button(t('editor.overwrite'), overwrite)]
    return callout({ tone: 'error', title: t('editor.conflict'), detail: t('editor.conflictHint'), actions })
  }
}

/** The browser cannot point at an invalid field that is folded away. */
function openSection(event: Event): void {
  const section = event.currentTarget as HTMLDetailsElement
  section.open = true
}
