import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { button, checkbox, select } from '../internal/controls.ts'
import { CopyButton } from '../internal/copy-button.ts'
import { conversationBarStyles } from './conversation-bar.styles.ts'
import { SessionList } from './session-list.ts'
import { usagePanel, usageSummary } from './usage-panel.ts'
import type { ConversationActions, ConversationOption, ConversationView, SessionView } from './views.ts'

type Panel = 'sessions' | 'options' | 'terminal' | 'usage'

/** `<acp-conversation-bar>`: a row of buttons for one conversation, each shown only if it has something to offer. */
export class ConversationBar extends AcpElement {
  static override properties = { view: { attribute: false }, panel: { state: true } }
  static override styles = [AcpElement.styles, conversationBarStyles]

  declare view: ConversationView
  declare actions: ConversationActions
  private panel: Panel | undefined
  private isImporting = false
  private readonly acting = new Action(this)

  private toggle(panel: Panel): void {
    this.panel = this.panel === panel ? undefined : panel
    this.acting.reset()
    if (this.panel === 'terminal') void this.acting.run(() => this.actions.handOver())
  }

  private closeAtEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.panel) return
    event.stopPropagation()
    void this.focusOn(`#${this.panel}`)
    this.panel = undefined
  }

  private import(session: SessionView): void {
    this.panel = undefined
    this.isImporting = true
    void this.focusOn('#sessions')
    void this.acting.run(() => this.actions.importSession(session).finally(() => (this.isImporting = false)))
  }

  protected override render(): TemplateResult {
    const { t, view, panel, acting } = this
    const switchedOn = view.options.filter(({ current }) => current === true || current === 'on')
    const labels: Record<Panel, string | false | undefined> = {
      sessions: view.canImport && t(this.isImporting ? 'sessions.importing' : 'sessions', { name: view.name }),
      options: view.options.length > 0 && [t('options'), ...switchedOn.map(({ name }) => name)].join(' · '),
      terminal: view.resumeCommand && t('terminal'),
      usage: usageSummary(t, this.locale, view),
    }
    const toggles = (Object.keys(labels) as Panel[]).map((id) =>
      labels[id]
        ? html`<button id=${id} class="button quiet" aria-expanded=${id === panel} @click=${() => this.toggle(id)}>
            <span class="clip">${labels[id]}</span>
          </button>`
        : nothing,
    )
    const goOn = (): void => void acting.run(() => this.actions.continue())
    return html`<div class="bar stack tight" lang=${this.locale} @keydown=${this.closeAtEscape}>
      <div class="toggles row wrap" role="group" aria-label=${t('conversation', { name: view.name })}>
        ${view.canContinue ? button(t('continue'), goOn, { look: 'primary', inactive: acting.busy }) : nothing}
        ${toggles}
      </div>
      ${
        panel && labels[panel]
          ? html`<section class="stack" aria-labelledby=${panel} tabindex=${panel === 'usage' ? 0 : nothing}>
              ${this.renderPanel(panel)}
            </section>`
          : nothing
      }
      ${acting.failure && this.renderFailure(t('conversation.failed'), acting.failure)}
    </div>`
  }

  private renderPanel(panel: Panel): unknown {
    const { t, view, actions } = this
    const { name, resumeCommand } = view
    if (panel === 'usage') return usagePanel(t, this.locale, view)
    if (panel === 'options') return view.options.map((option) => this.renderOption(option))
    const hint = html`<p class="hint">${t(`${panel}.hint`, { name })}</p>`
    if (panel === 'sessions')
      return [hint, this.child(SessionList, { actions, onPick: (picked) => this.import(picked) })]
    return html`${hint}
      <div class="row spaced">
        <p class="code detail snippet grow" tabindex="0">${resumeCommand}</p>
        ${this.child(CopyButton, { label: t('copy'), text: resumeCommand })}
      </div>`
  }

  private renderOption(option: ConversationOption): TemplateResult {
    const { id, name, description, type, current, choices } = option
    const set = (value: string | boolean): void => {
      // The control keeps the new value while it is being saved, and goes back if that fails.
      option.current = value
      void this.acting.run(() =>
        this.actions.setOption(id, value).catch((error: unknown) => {
          option.current = current
          throw error
        }),
      )
    }
    const words = html`<span class="grow">${name} <span class="hint">${description && `· ${description}`}</span></span>`
    return type === 'boolean'
      ? checkbox(words, current === true, set)
      : html`<label class="checkbox">${words}${select(name, String(current ?? ''), choices, set)}</label>`
  }
}
