import { html, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import { AcpElement } from '../internal/acp-element.ts'
import { callout } from '../internal/callout.ts'
import { button, skeleton } from '../internal/controls.ts'
import { draftsOf } from '../internal/drafts.ts'
import { icon } from '../internal/icon.ts'
import { StateController } from '../internal/state-controller.ts'
import { tabs } from '../internal/tabs.ts'
import { RegistryList } from '../registry/registry-list.ts'
import { ServerCard } from '../server/server-card.ts'
import type { FailedInstall, Notice, PageState, ServerView } from '../views.ts'
import { CommandForm } from './command-form.ts'
import { settingsPageStyles } from './settings-page.styles.ts'

type PageTab = 'servers' | 'registry'

/** `<acp-settings-page>`: the user's servers and the registry. Set `backend`, and `locale` for Chinese. */
export class SettingsPage extends AcpElement {
  static override properties = { tab: { state: true }, openId: { state: true } }
  static override styles = [AcpElement.styles, settingsPageStyles]

  private tab: PageTab = 'servers'
  private openId: string | undefined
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
    this.openId = this.revealId = serverId
    this.requestUpdate()
  }

  private showCommandForm(isShown: boolean): void {
    draftsOf(this.backend).custom = isShown ? { name: '', commandLine: '' } : undefined
    this.requestUpdate()
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // The user left in the middle of an edit.
    if (changed.has('backend') && this.backend) [this.openId] = draftsOf(this.backend).edits.keys()
  }

  protected override updated(): void {
    if (this.revealId === undefined) return
    const card = this.renderRoot.querySelector<ServerCard>(`[data-server="${CSS.escape(this.revealId)}"] > *`)
    if (!card) return
    this.revealId = undefined
    card.focus()
    holdFocus(this, () => card.focus())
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
    return callout({ tone, title: this.t(`notice.${kind}`), detail: this.say(message) })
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
    const unadded = state.failedInstalls?.filter(({ agentId }) =>
      state.servers.every((server) => server.agentId !== agentId),
    )
    return html`<div class="stack spaced">
      ${unadded?.map((install) => this.renderFailedInstall(install))} ${state.servers.length > 0 ? list : empty}
      ${this.renderAdding()}
    </div>`
  }

  private renderFailedInstall({ agentId, name, failure }: FailedInstall): TemplateResult {
    const dismiss = (): void => {
      this.backend.cancelInstall(agentId).catch(() => {})
      this.selectTab('servers')
    }
    return this.renderFailure(this.t('install.failed', { name }), failure, [button(this.t('dismiss'), dismiss)])
  }

  private renderServer(server: ServerView, { installs, failedInstalls, presets }: PageState): TemplateResult {
    const card = this.child(ServerCard, {
      server,
      presets,
      install: installs.find(({ agentId }) => agentId === server.agentId),
      failedUpdate: failedInstalls?.find(({ agentId }) => agentId === server.agentId),
      open: server.id === this.openId,
      onToggle: (open) => (this.openId = open ? server.id : undefined),
      onRemoved: () => {
        draftsOf(this.backend).edits.delete(server.id)
        this.selectTab('servers')
      },
    })
    return html`<li data-server=${server.id}>${card}</li>`
  }

  private renderAdding(): unknown {
    const draft = draftsOf(this.backend).custom
    if (draft) {
      const onCancel = (): void => {
        this.showCommandForm(false)
        void this.focusOn('.custom')
      }
      const onAdded = (serverId: string): void => {
        this.showCommandForm(false)
        this.reveal(serverId)
      }
      return this.child(CommandForm, { draft, onAdded, onCancel })
    }
    return html`<div class="row wrap spaced">
      ${button([icon('plus'), this.t('servers.browse')], () => this.selectTab('registry'), { look: 'dashed' })}
      ${button([icon('plus'), this.t('servers.custom')], () => this.showCommandForm(true), { look: 'dashed custom' })}
    </div>`
  }
}

/**
 * Takes the focus back whenever a script moves it out of `area`, until the user's next key or click. A host may focus
 * its composer, behind the dialog, when a server that a conversation was waiting for appears.
 */
function holdFocus(area: HTMLElement, refocus: () => void): void {
  const holding = new AbortController()
  const options = { capture: true, signal: holding.signal }
  for (const input of ['keydown', 'pointerdown']) addEventListener(input, () => holding.abort(), options)
  addEventListener('focusin', (event) => event.composedPath().includes(area) || refocus(), options)
}
