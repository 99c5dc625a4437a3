import { Directive, directive } from 'lit/directive.js'

class MountDirective extends Directive {
  private element: HTMLElement | undefined

  render(constructor: new () => HTMLElement, properties: object): HTMLElement {
    if (!(this.element instanceof constructor)) this.element = new constructor()
    return Object.assign(this.element, properties)
  }
}

/** Renders an element by its class, because its tag depends on the suffix given to `defineElements`. */
export const mount = directive(MountDirective)
