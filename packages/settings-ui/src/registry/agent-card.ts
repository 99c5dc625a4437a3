import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { AgentIcon } from '../internal/agent-icon.ts'
import { button } from '../internal/controls.ts'
import { icon } from '../internal/icon.ts'
import { installProgress } from '../internal/install-progress.ts'
import { webUrl } from '../internal/web-url.ts'
import type { CatalogAgent, Failure, InstallView, Offer } from '../views.ts'

/** One agent of the registry, and the steps of adding it. */
export class AgentCard extends AcpElement {
  static override properties = {
    agent: { attribute: false },
    install: { attribute: false },
    failure: { attribute: false },
    serverId: {},
    confirming: { state: true },
  }

  declare agent: CatalogAgent
  declare onShowServer: (serverId: string) => void
  install: InstallView | undefined
  /** The failure of the last install, which another page may have begun. */
  failure: Failure | undefined
  /** The server that was added for this agent. */
  serverId: string | undefined
  private confirming = false
  private readonly adding = new Action(this)

  private begin(): void {
    if (this.agent.offer.kind !== 'download') return this.add(false)
    this.adding.reset()
    this.confirming = true
    void this.focusOn('.primary')
  }

  private endConfirming(): void {
    this.confirming = false
    void this.focusOn('.add')
  }

  private add(useExisting: boolean): void {
    this.endConfirming()
    void this.adding.run(
      () => this.backend.addAgent(this.agent.id, { useExisting }),
      (serverId) => {
        // After a long download the user may be busy elsewhere in the page.
        if (serverId !== undefined && this.checkVisibility()) this.onShowServer(serverId)
      },
    )
  }

  private cancelInstall(): void {
    void this.adding.run(() => this.backend.cancelInstall(this.agent.id))
    void this.focusOn('.add')
  }

  protected override render(): TemplateResult {
    const { t, agent } = this
    const { name } = agent
    const website = webUrl(agent.website)
    return html`<div class="card stack">
      <div class="row spaced">
        ${this.child(AgentIcon, { name, src: agent.icon })}
        <div class="grow">
          <div class="row">
            <h3 class="name clip">${name}</h3>
            <span class="hint clip">${agent.version}</span>
            ${this.serverId === undefined ? nothing : html`<span class="badge">${t('registry.added')}</span>`}
          </div>
          <p class="hint">${agent.description}</p>
          ${this.renderLicense()}
        </div>
        <div class="row">
          ${
            website &&
            html`<a
              class="button quiet square"
              href=${website.href}
              target="_blank"
              rel="noreferrer"
              title=${t('registry.website')}
              aria-label=${t('registry.websiteOf', { name })}
              >${icon('external')}</a
            >`
          }
          ${this.renderButton()}
        </div>
      </div>
      ${this.renderStep()}
    </div>`
  }

  private renderLicense(): unknown {
    const { license: name, licenseUrl } = this.agent
    const link = webUrl(licenseUrl)
    const label = name ? this.t('registry.licenseNamed', { name }) : this.t('registry.license')
    if (link) return html`<a class="hint" href=${link.href} target="_blank" rel="noreferrer">${label}</a>`
    return name ? html`<p class="hint">${label}</p>` : nothing
  }

  private renderButton(): TemplateResult {
    const { t, serverId } = this
    const { name, offer } = this.agent
    if (serverId !== undefined) {
      const label = t('registry.manageAgent', { name })
      return button(t('registry.manage'), () => this.onShowServer(serverId), { label })
    }
    const possible = offer.kind === 'run' || offer.kind === 'download'
    const inactive = !possible || this.confirming || this.adding.busy || this.install !== undefined
    return button(t('add'), () => this.begin(), { look: 'add', label: t('addAgent', { name }), inactive })
  }

  private renderStep(): unknown {
    const { t, install, adding } = this
    const { offer } = this.agent
    if (install) return installProgress(t, install, () => this.cancelInstall())
    if (this.serverId !== undefined) return nothing
    if (offer.kind === 'download' && this.confirming) return this.renderConfirmation(offer)
    const failure = adding.failure ?? this.failure
    if (failure) return this.renderFailure(t('addFailed'), failure, [button(t('retry'), () => this.begin())])
    if (offer.kind === 'download') return nothing
    if (offer.kind === 'no-build') return remark('warning', t('registry.no-build', offer))
    const { installed } = offer
    return [
      offer.kind === 'needs-program'
        ? remark(
            'warning',
            t('registry.needs-program', { program: offer.program, source: offer.source ?? offer.program }),
          )
        : nothing,
      installed &&
        html`<div class="row spaced wrap divided">
          <div class="grow">
            <p class="hint">${t('install.otherVersion', installed)}</p>
            <p class="code">${installed.path}</p>
          </div>
          ${button(t('install.useExisting'), () => this.add(true), { inactive: adding.busy })}
        </div>`,
    ]
  }

  private renderConfirmation(offer: Extract<Offer, { kind: 'download' }>): TemplateResult {
    const { t } = this
    const { url, hasChecksum, libcMismatch, existing } = offer
    return html`<div class="stack divided">
      <div>
        <p class="hint">${t('install.from')}</p>
        <p class="code">${url}</p>
      </div>
      ${hasChecksum ? remark('ready', t('install.checksum')) : remark('warning', t('install.noChecksum'))}
      ${libcMismatch ? remark('warning', t('install.libcMismatch')) : nothing}
      ${
        existing &&
        html`<div>
          <p class="hint">${t('install.existing')}</p>
          <p class="code">${existing}</p>
        </div>`
      }
      <div class="row wrap">
        <span class="grow"></span>
        ${button(t('cancel'), () => this.endConfirming())}
        ${existing && button(t('install.useExisting'), () => this.add(true))}
        ${button(t('install'), () => this.add(false), { look: 'primary' })}
      </div>
    </div>`
  }
}

function remark(tone: 'ready' | 'warning', text: string): TemplateResult {
  return html`<p class="row hint"><span class="dot ${tone}"></span>${text}</p>`
}
