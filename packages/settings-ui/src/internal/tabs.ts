import { html, type TemplateResult } from 'lit'

interface Tab<Id> {
  id: Id
  label: string
  /** Stays in the page while hidden, so that it keeps what the user typed. */
  panel: unknown
}

/** Tabs that follow the WAI-ARIA pattern. At most one set fits in a shadow root. */
export function tabs<Id extends string>(
  all: readonly Tab<Id>[],
  selected: Id,
  onSelect: (id: Id) => void,
): TemplateResult {
  const handleKey = (event: KeyboardEvent): void => {
    const current = all.findIndex(({ id }) => id === selected)
    const index = { ArrowLeft: current - 1, ArrowRight: (current + 1) % all.length, Home: 0, End: -1 }[event.key]
    const next = index === undefined ? undefined : all.at(index)
    if (!next) return
    event.preventDefault()
    onSelect(next.id)
    const list = event.currentTarget as HTMLElement
    list.querySelector<HTMLElement>(`#tab-${next.id}`)?.focus()
  }
  const tab = ({ id, label }: Tab<Id>): TemplateResult =>
    html`<button
      type="button"
      role="tab"
      id="tab-${id}"
      aria-controls="panel-${id}"
      aria-selected=${id === selected}
      tabindex=${id === selected ? 0 : -1}
      @click=${() => onSelect(id)}
    >
      ${label}
    </button>`
  const panel = ({ id, panel: content }: Tab<Id>): TemplateResult =>
    html`<div role="tabpanel" id="panel-${id}" aria-labelledby="tab-${id}" ?hidden=${id !== selected}>${content}</div>`
  return html`<div role="tablist" @keydown=${handleKey}>${all.map(tab)}</div>
    ${all.map(panel)}`
}
