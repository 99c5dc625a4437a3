import { html, nothing, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'
import type { Translate } from '../messages/translate.ts'
import { icon } from './icon.ts'

interface ButtonOptions {
  /** Classes from `controls.styles.ts`. */
  look?: string
  /** The accessible name, where the text alone does not say enough. */
  label?: string
  /** Ignores presses but, unlike `disabled`, keeps the focus. */
  inactive?: boolean
}

export function button(content: unknown, onPress: () => void, options: ButtonOptions = {}): TemplateResult {
  const { look = '', label, inactive = false } = options
  return html`<button
    type="button"
    class="button ${look}"
    aria-label=${label ?? nothing}
    aria-disabled=${inactive}
    @click=${() => inactive || onPress()}
  >
    ${content}
  </button>`
}

export function submitButton(text: string, inactive: boolean): TemplateResult {
  return html`<button class="button primary large" aria-disabled=${inactive}>${text}</button>`
}

export function form(content: unknown, onSubmit: () => void): TemplateResult {
  const handleSubmit = (event: Event): void => {
    event.preventDefault()
    onSubmit()
  }
  return html`<form class="stack roomy" @submit=${handleSubmit}>${content}</form>`
}

interface InputOptions {
  type?: 'text' | 'password' | 'search'
  look?: string
  placeholder?: string
  required?: boolean
  invalid?: boolean
}

export function input(
  label: string,
  value: string,
  onInput: (value: string) => void,
  { type = 'text', look = '', placeholder = label, required = false, invalid = false }: InputOptions = {},
): TemplateResult {
  // `new-password` is the one value that stops a browser from filling in a saved login.
  return html`<input
    class="input ${look}"
    type=${type}
    aria-label=${label}
    placeholder=${placeholder}
    autocomplete=${type === 'password' ? 'new-password' : 'off'}
    spellcheck="false"
    aria-invalid=${invalid || nothing}
    ?required=${required}
    .value=${live(value)}
    @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)}
  />`
}

export function searchBox(label: string, value: string, onInput: (value: string) => void): TemplateResult {
  // Enter would submit a surrounding form.
  const handleKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') event.preventDefault()
  }
  return html`<div class="search-box grow" @keydown=${handleKey}>
    ${icon('search')}${input(label, value, onInput, { type: 'search' })}
  </div>`
}

/** A value that is not among the choices is listed too, so that showing a setting never changes it. */
export function select<Id extends string>(
  label: string,
  value: Id,
  choices: readonly { id: Id; name: string }[],
  onChange: (value: Id) => void,
): TemplateResult {
  const listed = choices.some(({ id }) => id === value) ? choices : [...choices, { id: value, name: value }]
  return html`<div class="select">
    <select
      class="input"
      aria-label=${label}
      @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value as Id)}
    >
      ${listed.map(({ id, name }) => html`<option value=${id} .selected=${live(id === value)}>${name}</option>`)}
    </select>
    ${icon('chevron')}
  </div>`
}

export function checkbox(content: unknown, checked: boolean, onChange: (checked: boolean) => void): TemplateResult {
  return html`<label class="checkbox">
    <input type="checkbox" .checked=${live(checked)} @change=${() => onChange(!checked)} />${content}
  </label>`
}

/** A caption over one control, which carries its own accessible name. */
export function field(caption: string, control: unknown, hint?: string): TemplateResult {
  return html`<label class="stack tight">
    <span class="caption">${caption}</span>${control}${hint ? html`<span class="hint">${hint}</span>` : nothing}
  </label>`
}

export function fieldGroup(caption: string, hint: string | undefined, content: unknown): TemplateResult {
  return html`<div class="stack tight" role="group" aria-label=${caption}>
    <div>
      <div class="caption">${caption}</div>
      ${hint ? html`<div class="hint">${hint}</div>` : nothing}
    </div>
    ${content}
  </div>`
}

/** Stands in for a list of cards that is loading. */
export function skeleton(t: Translate): TemplateResult {
  return html`<div class="stack" role="status" aria-label=${t('loading')}>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
  </div>`
}
