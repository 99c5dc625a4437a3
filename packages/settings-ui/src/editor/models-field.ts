import { html, nothing, type TemplateResult } from 'lit'
import { button, checkbox, fieldGroup, searchBox } from '../internal/controls.ts'
import type { Translate } from '../messages/translate.ts'
import type { Choice } from '../views.ts'

/** With fewer models, the whole list is in view and a filter would be clutter. */
const FILTER_FROM = 8

interface ModelsFieldOptions {
  known: readonly Choice[]
  /** These are offered whatever is selected. */
  custom: readonly Choice[]
  selected: readonly string[]
  onChange(selected: readonly string[]): void
  query: string
  onQuery(query: string): void
  lookUp: TemplateResult
}

/** Lists every known model, and any selected one that the agent no longer offers. */
export function modelsField(t: Translate, options: ModelsFieldOptions): TemplateResult {
  const { known, custom, selected, onChange, query, onQuery, lookUp } = options
  const names = new Map(known.map(({ id, name }) => [id, name || id]))
  for (const { id, name } of custom) names.set(id, name || id)
  const offered = new Set(selected.length > 0 ? [...selected, ...custom.map(({ id }) => id)] : [])
  for (const id of selected) if (!names.has(id)) names.set(id, id)
  if (names.size === 0) {
    return fieldGroup(t('editor.models'), t('editor.modelsUnknown'), html`<div class="row">${lookUp}</div>`)
  }

  const shown = [...names].filter((model) => model.join(' ').toLowerCase().includes(query.toLowerCase()))
  const renderModel = ([id, name]: [string, string]): TemplateResult =>
    checkbox(
      html`<span class="clip">${name}</span>
        ${name === id ? nothing : html`<span class="hint clip grow">${id}</span>`}`,
      offered.has(id),
      (on) => onChange(on ? [...selected, id] : selected.filter((other) => other !== id)),
    )
  const selectShown = (): void => onChange([...new Set([...selected, ...shown.map(([id]) => id)])])
  return fieldGroup(
    t('editor.models'),
    offered.size > 0 ? t('editor.modelsSome', { count: offered.size, total: names.size }) : t('editor.modelsAll'),
    html`${names.size >= FILTER_FROM || query ? searchBox(t('editor.filterModels'), query, onQuery) : nothing}
      <div class="models" ?hidden=${shown.length === 0}>${shown.map(renderModel)}</div>
      <div class="row">
        ${lookUp}<span class="grow"></span>
        ${button(t('editor.selectAll'), selectShown, { look: 'quiet' })}
        ${button(t('editor.clear'), () => onChange([]), { look: 'quiet', inactive: selected.length === 0 })}
      </div>`,
  )
}
