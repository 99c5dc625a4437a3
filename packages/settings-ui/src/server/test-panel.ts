import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { stderrDetails } from '../internal/callout.ts'
import { button, checkbox, form, input, submitButton } from '../internal/controls.ts'
import type { TestStep } from '../views.ts'

/** Checks a server step by step: handshake, models and, on request, one message. */
export class TestPanel extends AcpElement {
  static override properties = { message: { state: true }, steps: { state: true } }

  declare serverId: string
  declare onShowTraffic: () => void
  private message: string | undefined
  private steps: readonly TestStep[] = []
  private readonly testing = new Action(this)

  private run(): void {
    if (this.testing.busy) return
    this.steps = []
    void this.testing.run(
      () => this.backend.test(this.serverId, { message: this.message }),
      (steps) => (this.steps = steps),
    )
  }

  protected override render(): TemplateResult {
    const { t, message, testing } = this
    const setMessage = (value: string | undefined): void => void (this.message = value)
    const content = html`<div class="stack tight">
        <p class="hint">${t('test.hint')}</p>
        ${checkbox(t('test.withMessage'), message !== undefined, (on) =>
          setMessage(on ? t('test.defaultMessage') : undefined),
        )}
        ${message === undefined ? nothing : input(t('test.messageLabel'), message, setMessage, { required: true })}
      </div>
      <div aria-live="polite" ?hidden=${this.steps.length === 0}>
        <ul class="stack divided">
          ${this.steps.map((step) => this.renderStep(step))}
        </ul>
      </div>
      ${testing.failure && this.renderFailure(t('test.couldNotRun'), testing.failure)}
      <div class="row">
        <span class="grow"></span>
        ${
          this.steps.some(({ ok }) => !ok)
            ? button(t('server.showTraffic'), this.onShowTraffic, { look: 'large' })
            : nothing
        }
        ${submitButton(t(testing.busy ? 'test.running' : 'test.run'), testing.busy)}
      </div>`
    return html`<div class="panel">${form(content, () => this.run())}</div>`
  }

  private renderStep({ step, ok, detail, stderr }: TestStep): TemplateResult {
    return html`<li>
      <div class="row">
        <span class="caption grow">${this.t(`test.${step}`)}</span>
        <span class="dot ${ok ? 'ready' : 'failed'}"></span>
        <span class="hint">${this.t(ok ? 'test.passed' : 'test.failed')}</span>
      </div>
      ${detail && html`<div class="detail hint" tabindex="0">${this.say(detail)}</div>`}
      ${stderrDetails(this.t, stderr, this.say(detail))}
    </li>`
  }
}
