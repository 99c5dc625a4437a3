import { LitElement, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit'
import type { DirectiveResult } from 'lit/directive.js'
import type { Backend } from '../backend.ts'
import { translate, type Locale, type Translate } from '../messages/translate.ts'
import type { Failure, Words } from '../views.ts'
import { callout, stderrDetails } from './callout.ts'
import { controlStyles } from './controls.styles.ts'
import { layoutStyles } from './layout.styles.ts'
import { mount } from './mount.ts'
import { themeStyles } from './theme.styles.ts'

/** What all the elements share: a backend, a language and a look. */
export class AcpElement extends LitElement {
  static override properties: PropertyDeclarations = { backend: { attribute: false }, locale: {} }
  static override styles: CSSResultGroup = [themeStyles, layoutStyles, controlStyles]

  declare backend: Backend
  locale: Locale = 'en'

  protected readonly t: Translate = (key, params) => translate(this.locale, key, params)

  /** A backend's words in the page's language. */
  protected say(words: Words | undefined): string | undefined {
    return typeof words === 'object' ? words[this.locale] : words
  }

  protected renderFailure(title: string, failure: Failure, actions?: readonly unknown[]): TemplateResult {
    const detail = this.say(failure.text ?? failure.message)
    return callout({ tone: 'error', title, detail, more: stderrDetails(this.t, failure.stderr, detail), actions })
  }

  /** Renders another element, which inherits the backend and the language. */
  protected child<Child extends AcpElement>(
    element: new () => Child,
    properties: Partial<Child>,
    key?: unknown,
  ): DirectiveResult {
    return mount(element, { backend: this.backend, locale: this.locale, ...properties }, key)
  }

  /** Moves the focus once the pending changes are drawn, for when the focused control is about to go. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus()
  }
}
