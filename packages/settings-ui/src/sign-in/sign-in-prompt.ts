import { html, nothing } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { StateController } from '../internal/state-controller.ts'
import { needsSignIn, SignInMethods } from './sign-in-methods.ts'
import { signInPromptStyles } from './sign-in-prompt.styles.ts'

/** `<acp-sign-in-prompt>`: the sign-in chooser or login link of one server. It shows nothing while none is needed. */
export class SignInPrompt extends AcpElement {
  static override properties = { serverId: { attribute: 'server-id' } }
  static override styles = [AcpElement.styles, signInPromptStyles]

  serverId: string | undefined
  private readonly state = new StateController(this)

  protected override render(): unknown {
    const server = this.state.value?.servers.find(({ id }) => id === this.serverId)
    if (!server) return nothing
    return html`<section lang=${this.locale} aria-labelledby="title" ?hidden=${!needsSignIn(server.status)}>
      <h2 id="title" class="row">
        <span class="dot warning"></span>
        <span class="callout-title clip">${this.t('signIn.title', { name: server.config.name })}</span>
      </h2>
      <div class="body">${this.child(SignInMethods, { server }, server.id)}</div>
    </section>`
  }
}
