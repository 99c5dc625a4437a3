import { html, nothing, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import { AcpElement } from '../internal/acp-element.ts'
import { Action } from '../internal/action.ts'
import { callout } from '../internal/callout.ts'
import { button, searchBox, skeleton } from '../internal/controls.ts'
import type { Catalog, CatalogAgent, PageState } from '../views.ts'
import { AgentCard } from './agent-card.ts'
import { searchAgents } from './search-agents.ts'

/** The registry's agents, with a search box. */
export class RegistryList extends AcpElement {
  static override properties = { state: { attribute: false }, catalog: { state: true }, query: { state: true } }

  declare state: PageState
  declare onShowServer: (serverId: string) => void
  private catalog: Catalog | undefined
  private query = ''
  private readonly loading = new Action(this)

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.load(false)
  }

  private load(refresh: boolean): void {
    void this.loading.run(
      () => this.backend.catalog({ refresh }),
      (catalog) => (this.catalog = catalog),
    )
  }

  protected override render(): TemplateResult {
    const { t, catalog, loading } = this
    return html`<div class="stack">
      <div class="row">
        ${searchBox(t('registry.search'), this.query, (query) => (this.query = query))}
        ${button(t('refresh'), () => this.load(true), { look: 'quiet', inactive: loading.busy })}
      </div>
      ${this.renderProblem()} ${catalog ? this.renderAgents(catalog) : loading.busy ? skeleton(t) : nothing}
    </div>`
  }

  private renderProblem(): unknown {
    const { t, catalog, loading } = this
    const actions = [button(t('retry'), () => this.load(true), { inactive: loading.busy })]
    if (loading.failure) {
      return this.renderFailure(t('registry.failed'), loading.failure, actions)
    }
    if (!catalog || catalog.source === 'network') return nothing
    return callout({
      tone: 'warning',
      title: t(`registry.${catalog.source}`),
      detail: this.say(catalog.problem),
      actions,
    })
  }

  private renderAgents(catalog: Catalog): TemplateResult {
    const { t, query } = this
    const agents = searchAgents(catalog.agents, query)
    if (agents.length === 0) {
      return html`<p class="empty" role="status">${query ? t('registry.noMatch', { query }) : t('registry.empty')}</p>`
    }
    return html`<ul class="stack">
      ${repeat(
        agents,
        ({ id }) => id,
        (agent) => this.renderAgent(agent),
      )}
    </ul>`
  }

  private renderAgent(agent: CatalogAgent): TemplateResult {
    const card = this.child(AgentCard, {
      agent,
      serverId: this.state.servers.find(({ agentId }) => agentId === agent.id)?.id,
      install: this.state.installs.find(({ agentId }) => agentId === agent.id),
      failure: this.state.failedInstalls?.find(({ agentId }) => agentId === agent.id)?.failure,
      onShowServer: this.onShowServer,
    })
    return html`<li>${card}</li>`
  }
}
