import { Directive, directive } from 'lit/directive.js'

class MountDirective extends Directive {
  private element: HTMLElement | undefined
  private key: unknown

  render(constructor: new () => HTMLElement, properties: object, key?: unknown): HTMLElement {
    if (!(this.element instanceof constructor) || key !== this.key) this.element = new constructor()
    this.key = key
    return Object.assign(this.element, properties)
  }
}

/**
 * Renders an element by its class, because its tag depends on the suffix given to `defineElements`.
 * Another key makes a new element, which Lit's `keyed` around this directive would not.
 */
export const mount = directive(MountDirective)
