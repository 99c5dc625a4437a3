import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { button } from '../internal/controls.ts'
import { CopyButton } from '../internal/copy-button.ts'
import { icon } from '../internal/icon.ts'
import { webUrl } from '../internal/web-url.ts'
import type { Translate } from '../messages/translate.ts'
import type { ServerStatus, ServerView, SignInMethod } from '../views.ts'

const MASKED = /••••|\[redacted\]/

/**
 * The login link of a pending sign-in, and the ways to start one. A sign-in may restart the agent, so hide this
 * element instead of removing it, or the outcome is lost.
 */
export class SignInMethods extends AcpElement {
  static override properties = { server: { attribute: false } }

  declare server: ServerView
  /** Opens the server's settings, where they are at hand. */
  onEdit: (() => void) | undefined
  private chosenId: string | undefined
  private readonly signingIn = new Action(this)

  private signIn(methodId: string): void {
    this.chosenId = methodId
    void this.signingIn.run(() => this.backend.signIn(this.server.id, methodId))
  }

  private checkAgain(): void {
    this.chosenId = undefined
    void this.signingIn.run(() => this.backend.restart(this.server.id))
  }

  protected override willUpdate(): void {
    const hasSucceededSince = this.server.status.state === 'ready' && this.signingIn.failure
    if (hasSucceededSince) this.signingIn.reset()
  }

  protected override render(): unknown {
    if (!needsSignIn(this.server.status)) return nothing
    const { t } = this
    const { methods = [], url } = this.server.status.signIn ?? {}
    const { failure } = this.signingIn
    const link = webUrl(url)
    return html`<div class="stack">
      ${failure && this.renderFailure(t('signIn.failed'), failure)} ${link ? this.renderLink(link) : nothing}
      ${link && methods.length < 2 ? nothing : this.renderMethods(methods)}
    </div>`
  }

  private renderLink({ href, host }: URL): TemplateResult {
    return html`<div class="row spaced" role="status">
      <span class="callout-title grow">${this.t('signIn.finish', { host })}</span>
      <a class="button primary" href=${href} target="_blank" rel="noreferrer">
        ${this.t('signIn.open')}${icon('external')}
      </a>
    </div>`
  }

  private renderMethods(methods: readonly SignInMethod[]): TemplateResult {
    const { t } = this
    return html`${methods.length > 1 ? html`<p class="hint">${t('signIn.choose')}</p>` : nothing}
      ${methods.map((method) => this.renderMethod(method))}
      <div class="row spaced ${methods.length > 0 ? 'divided' : ''}">
        <div class="grow">
          <p class="hint">
            ${t(methods.length > 0 ? 'signIn.keyHint' : 'signIn.none')} ${this.onEdit ? nothing : t('signIn.where')}
          </p>
          ${signInHint(t, this.say(this.server.status.signInHint))}
        </div>
        <div class="stack tight">
          ${this.onEdit && button(t('server.editSettings'), this.onEdit, { look: 'quiet' })}
          ${button(t('signIn.check'), () => this.checkAgain(), { look: 'quiet' })}
        </div>
      </div>`
  }

  private renderMethod({ id, name, description, command }: SignInMethod): TemplateResult {
    const { t } = this
    const waiting = this.signingIn.busy && this.chosenId === id
    const control = command
      ? this.child(CopyButton, { label: t('copy'), text: command })
      : button(t(waiting ? 'signIn.waiting' : 'signIn.use'), () => this.signIn(id), {
          label: waiting ? undefined : t('signIn.useMethod', { name }),
          inactive: waiting,
        })
    return html`<div class="row spaced">
        <div class="grow">
          <p class="callout-title">${name}</p>
          <p class="hint">${command ? t('signIn.terminal') : this.say(description)}</p>
        </div>
        ${control}
      </div>
      ${command && html`<p class="code detail snippet" tabindex="0">${command}</p>`}
      ${command && MASKED.test(command) ? html`<p class="hint">${t('signIn.masked')}</p>` : nothing}`
  }
}

export function signInHint(t: Translate, hint: string | undefined): unknown {
  const parts = hint?.split('`')
  if (!parts) return nothing
  return html`<p class="hint">
    ${t('signIn.how')} ${parts.map((part, index) => (index % 2 ? html`<code class="code">${part}</code>` : part))}
  </p>`
}

/** Whether a person has to choose a method or open a login page. */
export function needsSignIn({ state, signIn }: ServerStatus): boolean {
  return state === 'needs-sign-in' || signIn?.url !== undefined
}
