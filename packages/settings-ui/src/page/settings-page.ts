import { html, nothing, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import { AcpElement } from '../internal/acp-element.ts'
import { callout } from '../internal/callout.ts'
import { button } from '../internal/controls.ts'
import { icon } from '../internal/icon.ts'
import { skeleton } from '../internal/skeleton.ts'
import { StateController } from '../internal/state-controller.ts'
import { tabs } from '../internal/tabs.ts'
import { RegistryList } from '../registry/registry-list.ts'
import { ServerCard } from '../server/server-card.ts'
import type { Notice, PageState, ServerView } from '../views.ts'
import { CommandForm } from './command-form.ts'
import { settingsPageStyles } from './settings-page.styles.ts'

type PageTab = 'servers' | 'registry'

/** `<acp-settings-page>`: the user's servers and the registry. Set `backend`, and `locale` for Chinese. */
export class SettingsPage extends AcpElement {
  static override properties = { tab: { state: true }, openId: { state: true }, addingCommand: { state: true } }
  static override styles = [AcpElement.styles, settingsPageStyles]

  private tab: PageTab = 'servers'
  private openId: string | undefined
  private addingCommand = false
  private registryNeeded = false
  /** A server to move the focus to. A new one may be listed only after the call that added it has returned. */
  private revealId: string | undefined
  private readonly state = new StateController(this)

  private selectTab(tab: PageTab): void {
    this.tab = tab
    void this.focusOn(`#tab-${tab}`)
  }

  private readonly reveal = (serverId: string): void => {
    this.tab = 'servers'
    this.addingCommand = false
    this.openId = this.revealId = serverId
    this.requestUpdate()
  }

  protected override updated(): void {
    if (this.revealId === undefined) return
    const card = this.renderRoot.querySelector<ServerCard>(`[data-server="${CSS.escape(this.revealId)}"] > *`)
    if (!card) return
    this.revealId = undefined
    card.focus()
  }

  protected override render(): TemplateResult {
    const state = this.state.value
    return html`<section class="stack spaced" lang=${this.locale} aria-labelledby="title">
      <h2 id="title">${this.t('title')}</h2>
      <p class="intro">${this.t('intro')}</p>
      ${state?.notices.map((notice) => this.renderNotice(notice))} ${state ? this.renderTabs(state) : skeleton(this.t)}
    </section>`
  }

  private renderNotice({ kind, message }: Notice): TemplateResult {
    const tone = kind === 'unsupported-host' ? 'error' : 'warning'
    return callout({ tone, title: this.t(`notice.${kind}`), detail: message })
  }

  private renderTabs(state: PageState): unknown {
    const cutOff = state.notices.some(({ kind }) => kind === 'unsupported-host' || kind === 'disconnected')
    // An empty list would read as "you have no servers", which is not known.
    if (cutOff && state.servers.length === 0) return nothing
    // Loading the registry is also what finds updates for the servers that came from it.
    this.registryNeeded ||= this.tab === 'registry' || state.servers.some(({ agentId }) => agentId !== undefined)
    const registry = this.registryNeeded ? this.child(RegistryList, { state, onShowServer: this.reveal }) : nothing
    return tabs<PageTab>(
      [
        { id: 'servers', label: this.t('servers'), panel: this.renderServers(state) },
        { id: 'registry', label: this.t('registry'), panel: registry },
      ],
      this.tab,
      (tab) => this.selectTab(tab),
    )
  }

  private renderServers(state: PageState): TemplateResult {
    const list = html`<ul class="stack">
      ${repeat(
        state.servers,
        ({ id }) => id,
        (server) => this.renderServer(server, state),
      )}
    </ul>`
    const empty = html`<div class="empty">
      <p class="name">${this.t('servers.empty')}</p>
      <p>${this.t('servers.emptyHint')}</p>
    </div>`
    return html`<div class="stack spaced">${state.servers.length > 0 ? list : empty} ${this.renderAdding()}</div>`
  }

  private renderServer(server: ServerView, { installs, presets }: PageState): TemplateResult {
    const card = this.child(ServerCard, {
      server,
      presets,
      install: installs.find(({ agentId }) => agentId === server.agentId),
      open: server.id === this.openId,
      onToggle: (open) => (this.openId = open ? server.id : undefined),
      onRemoved: () => this.selectTab('servers'),
    })
    return html`<li data-server=${server.id}>${card}</li>`
  }

  private renderAdding(): unknown {
    if (this.addingCommand) {
      const onCancel = (): void => {
        this.addingCommand = false
        void this.focusOn('.custom')
      }
      return this.child(CommandForm, { onAdded: this.reveal, onCancel })
    }
    return html`<div class="row wrap spaced">
      ${button([icon('plus'), this.t('servers.browse')], () => this.selectTab('registry'), { look: 'dashed' })}
      ${button([icon('plus'), this.t('servers.custom')], () => (this.addingCommand = true), { look: 'dashed custom' })}
    </div>`
  }
}
