import { html, nothing, type TemplateResult } from 'lit'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { button, searchBox } from '../internal/controls.ts'
import { sessionListStyles } from './conversation-bar.styles.ts'
import { formatTime } from './usage-panel.ts'
import type { ConversationActions, SessionView } from './views.ts'

const ROWS_AT_ONCE = 50
/** An agent's pages may never end. */
const MAX = { sessions: 10_000, pages: 1000 }

/** The agent's own sessions. The first page shows at once, and the others follow so that a search covers them all. */
export class SessionList extends AcpElement {
  static override properties = { query: { state: true }, rows: { state: true } }
  static override styles = [AcpElement.styles, sessionListStyles]

  declare actions: ConversationActions
  declare onPick: (session: SessionView) => void
  private query = ''
  private rows = ROWS_AT_ONCE
  private readonly sessions = new Map<string, SessionView>()
  private readonly loading = new Action(this)

  protected override firstUpdated(): void {
    void this.focusOn('input')
    void this.loading.run(() => this.load())
  }

  private async load(): Promise<void> {
    let cursor: string | undefined
    for (let pages = 0; pages < MAX.pages && this.sessions.size < MAX.sessions && this.isConnected; pages++) {
      const page = await this.actions.listSessions(cursor)
      for (const session of page.sessions) this.sessions.set(session.id, session)
      this.requestUpdate()
      if (page.nextCursor === undefined || page.nextCursor === cursor) return
      cursor = page.nextCursor
    }
  }

  private showMore(): void {
    const first = this.rows + 1
    this.rows += ROWS_AT_ONCE
    void this.focusOn(`li:nth-child(${first}) button`)
  }

  protected override render(): TemplateResult {
    const { t } = this
    const { busy, failure } = this.loading
    const words = this.query.toLowerCase().split(/\s+/)
    const found = [...this.sessions.values()]
      .filter(({ id, title = '' }) => words.every((word) => title.toLowerCase().includes(word) || id === word))
      .sort((first, second) => (second.updatedAt ?? 0) - (first.updatedAt ?? 0))
    const count = t(this.sessions.size > 0 ? 'sessions.count' : 'sessions.none', { count: found.length })
    const more = html`<li>${button(t('sessions.more'), () => this.showMore(), { look: 'quiet' })}</li>`
    return html`<div class="stack tight">
      <div class="row">${searchBox(t('sessions.search'), this.query, (query) => (this.query = query))}</div>
      <ul>
        ${found.slice(0, this.rows).map((session) => this.renderSession(session))}
        ${found.length > this.rows ? more : nothing}
      </ul>
      ${failure ? this.renderFailure(t('sessions.failed'), failure) : html`<p class="hint" role="status">${busy ? t('loading') : count}</p>`}
    </div>`
  }

  private renderSession(session: SessionView): TemplateResult {
    const { id, title, updatedAt } = session
    return html`<li>
      <button type="button" class="row spaced" @click=${() => this.onPick(session)}>
        <span class="grow clip">${title || id}</span>
        <span class="hint">${updatedAt && formatTime(updatedAt, this.locale)}</span>
      </button>
    </li>`
  }
}
