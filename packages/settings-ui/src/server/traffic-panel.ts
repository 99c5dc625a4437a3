import { html, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { button, searchBox, select } from '../internal/controls.ts'
import { CopyButton } from '../internal/copy-button.ts'
import type { ServerView, TrafficLine } from '../views.ts'
import { preview } from './preview.ts'
import { trafficPanelStyles } from './traffic-panel.styles.ts'

const KINDS = ['all', 'sent', 'received', 'stderr', 'noise', 'note'] as const

/** A server's latest messages and stderr. It loads when shown, when the server's state changes, and on request. */
export class TrafficPanel extends AcpElement {
  static override properties = {
    server: { attribute: false },
    lines: { state: true },
    query: { state: true },
    kind: { state: true },
  }
  static override styles = [AcpElement.styles, trafficPanelStyles]

  declare server: ServerView
  private lines: readonly TrafficLine[] | undefined
  private query = ''
  private kind = 'all'
  private readonly loading = new Action(this)

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('server') && changed.get('server')?.status.state !== this.server.status.state) this.load()
  }

  private load(): void {
    void this.loading.run(
      () => this.backend.traffic(this.server.id),
      (lines) => (this.lines = lines),
    )
  }

  protected override render(): TemplateResult {
    const { t, lines } = this
    const { failure, busy } = this.loading
    const kinds = KINDS.map((id) => ({ id, name: t(`traffic.${id}`) }))
    const retry = [button(t('retry'), () => this.load())]
    return html`<div class="panel stack">
      <div class="row">
        ${searchBox(t('traffic.filter'), this.query, (query) => (this.query = query))}
        ${select(t('traffic.kind'), this.kind, kinds, (kind) => (this.kind = kind))}
        ${button(t('refresh'), () => this.load(), { look: 'quiet', inactive: busy })}
      </div>
      ${failure && this.renderFailure(t('traffic.failed'), failure, retry)}
      ${lines ? this.renderLines(lines) : busy ? html`<p class="empty" role="status">${t('loading')}</p>` : nothing}
    </div>`
  }

  private renderLines(lines: readonly TrafficLine[]): TemplateResult {
    const { t } = this
    const query = this.query.toLowerCase()
    const shown = lines.filter(
      ({ kind, text }) => (this.kind === 'all' || kind === this.kind) && text.toLowerCase().includes(query),
    )
    if (shown.length === 0) {
      return html`<p class="empty" role="status">${t(lines.length > 0 ? 'traffic.noMatch' : 'traffic.empty')}</p>`
    }
    // Copy comes first, or the keyboard would reach it only after every line.
    return html`<div class="row">
        <p class="hint grow">${t('traffic.hint', { count: shown.length, total: lines.length })}</p>
        ${this.child(CopyButton, { label: t('traffic.copy'), text: bugReport(this.server, shown) })}
      </div>
      <div class="log">
        <ul aria-label=${t('traffic')}>
          ${repeat(
            shown,
            ({ seq }) => seq,
            (line) => this.renderLine(line),
          )}
        </ul>
      </div>`
  }

  private renderLine({ time, kind, text }: TrafficLine): TemplateResult {
    return html`<li>
      <details>
        <summary class="row">
          <span class="hint">${new Date(time).toTimeString().slice(0, 8)}</span>
          <span class="hint kind ${kind}">${this.t(`traffic.${kind}`)}</span>
          <span class="code clip grow">${preview(text)}</span>
        </summary>
        <p class="code">${text}</p>
      </details>
    </li>`
  }
}

/** Plain text for an issue tracker, and so in English whatever the page's language. */
function bugReport({ config, status }: ServerView, lines: readonly TrafficLine[]): string {
  return [
    `Server: ${config.name}`,
    `Command: ${config.commandLine}`,
    `Agent: ${status.agent ? `${status.agent.name} ${status.agent.version}` : 'unknown'}`,
    `State: ${status.state}${status.error ? ` (${status.error.code})` : ''}`,
    '',
    ...lines.map(({ time, kind, text }) => `${new Date(time).toISOString()} ${kind} ${text}`),
  ].join('\n')
}
