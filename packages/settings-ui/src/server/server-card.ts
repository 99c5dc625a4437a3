import { html, nothing, type TemplateResult } from 'lit'
import { ServerEditor } from '../editor/server-editor.ts'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { AgentIcon } from '../internal/agent-icon.ts'
import { callout } from '../internal/callout.ts'
import { button } from '../internal/controls.ts'
import { icon } from '../internal/icon.ts'
import { installProgress } from '../internal/install-progress.ts'
import { tabs } from '../internal/tabs.ts'
import { needsSignIn, SignInMethods } from '../sign-in/sign-in-methods.ts'
import type { FailedInstall, InstallView, ServerEdit, ServerView } from '../views.ts'
import { serverCardStyles } from './server-card.styles.ts'
import { TestPanel } from './test-panel.ts'
import { TrafficPanel } from './traffic-panel.ts'
import { wayPastSandbox } from './ways-on.ts'

type CardTab = 'editor' | 'test' | 'traffic'
type Command = 'start' | 'restart' | 'signOut' | 'update' | 'remove'

/** One server: its state, whatever needs the user's attention, and, when open, its settings, test and traffic. */
export class ServerCard extends AcpElement {
  static override properties = {
    server: { attribute: false },
    presets: { attribute: false },
    install: { attribute: false },
    failedUpdate: { attribute: false },
    open: { type: Boolean },
    tab: { state: true },
    confirming: { state: true },
  }
  static override styles = [AcpElement.styles, serverCardStyles]

  declare server: ServerView
  declare presets: readonly string[]
  declare onToggle: (open: boolean) => void
  declare onRemoved: () => void
  install: InstallView | undefined
  failedUpdate: FailedInstall | undefined
  open = false
  private tab: CardTab = 'editor'
  private confirming = false
  private everOpened = false
  private lastCommand: Command = 'start'
  private readonly action = new Action(this)

  override focus(): void {
    void this.focusOn('.header')
  }

  private run(command: Command): void {
    this.lastCommand = command
    void this.action.run(() => this.backend[command](this.server.id), command === 'remove' ? this.onRemoved : undefined)
  }

  /** For a button that goes away once it has done its work. */
  private runAndRefocus(command: Command): void {
    this.run(command)
    this.focus()
  }

  private editAndRestart(edit: ServerEdit): void {
    const { id, revision, config } = this.server
    this.lastCommand = 'restart'
    void this.action.run(async () => {
      await this.backend.edit(id, edit, revision, { base: config })
      await this.backend.restart(id)
    })
    this.focus()
  }

  private readonly show = (tab: CardTab): void => {
    this.tab = tab
    this.open = true
    this.onToggle(true)
    void this.focusOn(`#tab-${tab}`)
  }

  private confirm(confirming: boolean): void {
    this.confirming = confirming
    void this.focusOn(confirming ? '.keep' : '.remove')
  }

  protected override willUpdate(): void {
    this.everOpened ||= this.open
  }

  protected override render(): TemplateResult {
    return html`<div class="card stack" role="group" aria-label=${this.server.config.name}>
      <h3>${this.renderHeader()}</h3>
      <div class="panel" ?hidden=${!needsSignIn(this.server.status)}>
        ${this.child(SignInMethods, { server: this.server, onEdit: () => this.show('editor') })}
      </div>
      ${this.renderTrouble()} ${this.renderUpdate()} ${this.renderFailedAction()}
      <div class="stack spaced" ?hidden=${!this.open}>${this.everOpened ? this.renderBody() : nothing}</div>
    </div>`
  }

  private renderHeader(): TemplateResult {
    const { t, open } = this
    const { config, status } = this.server
    const state = status.problem === undefined ? status.state : 'invalid'
    const { agent, heldBy } = status
    return html`<button class="header row spaced" aria-expanded=${open} @click=${() => this.onToggle(!open)}>
      ${this.child(AgentIcon, { name: config.name, src: this.server.icon })}
      <span class="grow">
        <span class="name">${config.name}</span>
        <span class="facts hint">
          ${agent ? html`<span>${agent.name} ${agent.version}</span>` : html`<span class="clip">${config.commandLine}</span>`}
          ${heldBy && html`<span>${t(`held.${heldBy}`)}</span>`}
        </span>
      </span>
      <span class="state row hint" aria-live="polite"><span class="dot ${state}"></span>${t(`state.${state}`)}</span>
      ${icon('chevron')}
    </button>`
  }

  private renderTrouble(): unknown {
    const { t, server } = this
    const { problem, needsFileEdit, state, error } = server.status
    const edit = button(t('server.editSettings'), () => this.show('editor'))
    if (needsFileEdit) return callout({ tone: 'error', title: t('server.invalidInFile'), detail: this.say(problem) })
    if (problem !== undefined) {
      return callout({ tone: 'error', title: t('server.invalid'), detail: this.say(problem), actions: [edit] })
    }
    const wayOn = wayPastSandbox(t, server)
    if (wayOn && error) {
      const take = button(wayOn.label, () => this.editAndRestart(wayOn.edit), { look: 'long' })
      return this.renderFailure(wayOn.title, error, [
        take,
        button(t('server.restart'), () => this.runAndRefocus('restart')),
      ])
    }
    if (state !== 'failed') return nothing
    const actions = [
      button(t('retry'), () => this.runAndRefocus('restart')),
      edit,
      button(t('server.showTraffic'), () => this.show('traffic')),
    ]
    return this.renderFailure(t('server.failed'), error ?? { message: '' }, actions)
  }

  private renderUpdate(): unknown {
    const { t, install } = this
    const version = this.server.update
    if (install) {
      return installProgress(t, install, () => void this.action.run(() => this.backend.cancelInstall(install.agentId)))
    }
    if (version === undefined) return nothing
    const inactive = this.action.busy && this.lastCommand === 'update'
    return html`<div class="callout info row">
      <div class="grow">
        <p class="detail">${t('server.update', { version })}</p>
        ${this.server.updateUnverified ? html`<p class="hint">${t('install.noChecksum')}</p>` : nothing}
      </div>
      ${button(t('server.updateNow'), () => this.runAndRefocus('update'), { inactive })}
    </div>`
  }

  private renderFailedAction(): unknown {
    const { t, failedUpdate } = this
    const failure = this.action.failure ?? failedUpdate?.failure
    // A start that failed is already shown as the server's state.
    if (!failure || failure.message === this.server.status.error?.message) return nothing
    const dismiss = (): void => {
      this.action.reset()
      if (failedUpdate) void this.action.run(() => this.backend.cancelInstall(failedUpdate.agentId))
    }
    const retry = (): void => this.runAndRefocus(this.action.failure ? this.lastCommand : 'update')
    return this.renderFailure(t('server.actionFailed'), failure, [
      button(t('retry'), retry),
      button(t('dismiss'), dismiss),
    ])
  }

  private renderBody(): TemplateResult {
    const { t, server, presets } = this
    const onShowTraffic = (): void => this.show('traffic')
    // A result says nothing about other settings.
    const test = this.child(TestPanel, { serverId: server.id, onShowTraffic }, server.revision)
    const traffic = this.open && this.tab === 'traffic' ? this.child(TrafficPanel, { server }) : nothing
    return html`${tabs<CardTab>(
      [
        { id: 'editor', label: t('editor'), panel: this.child(ServerEditor, { server, presets }) },
        { id: 'test', label: t('test'), panel: test },
        { id: 'traffic', label: t('traffic'), panel: traffic },
      ],
      this.tab,
      this.show,
    )}
    ${this.confirming ? this.renderConfirmation() : this.renderCommands()}`
  }

  private renderCommands(): TemplateResult {
    const { t } = this
    const { status, source } = this.server
    const launch = status.state === 'stopped' ? 'start' : 'restart'
    return html`<div class="row">
      ${button(t(`server.${launch}`), () => this.run(launch), { inactive: status.problem !== undefined })}
      ${status.canSignOut ? button(t('server.signOut'), () => this.runAndRefocus('signOut')) : nothing}
      <span class="grow"></span>
      ${source === 'host' ? nothing : button(t('remove'), () => this.confirm(true), { look: 'quiet danger remove' })}
    </div>`
  }

  private renderConfirmation(): TemplateResult {
    const { t } = this
    const { source, config, ownsDownload } = this.server
    const remove = (): void => {
      this.confirm(false)
      this.run('remove')
    }
    return callout({
      tone: 'error',
      title: t(source === 'override' ? 'remove.override' : 'remove.user', { name: config.name }),
      detail: ownsDownload ? t('remove.download') : undefined,
      actions: [
        button(t('cancel'), () => this.confirm(false), { look: 'keep' }),
        button(t('remove'), remove, { look: 'danger' }),
      ],
    })
  }
}
