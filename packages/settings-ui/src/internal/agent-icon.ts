import { css, html, type TemplateResult } from 'lit'
import { AcpElement } from './acp-element.ts'

/** Nothing in it can end the CSS `url()` that it is put in, or make the browser ask another host. */
const INLINE_IMAGE = /^data:image\/[a-z+]+;base64,[\w+/=]+$/

/** An agent's icon in the colour of the text, or else its initial. */
export class AgentIcon extends AcpElement {
  static override properties = { name: {}, src: {} }
  static override styles = css`
    :host {
      display: grid;
      flex: none;
      place-items: center;
      width: 32px;
      height: 32px;
      border-radius: 8px;
      background: var(--_fill);
      font-weight: 500;
    }
    .image {
      width: 18px;
      height: 18px;
      background: currentColor;
      mask: center / contain no-repeat;
    }
  `

  name = ''
  src: string | undefined

  protected override render(): TemplateResult {
    return this.src && INLINE_IMAGE.test(this.src)
      ? html`<span class="image" style="mask-image: url(${this.src})"></span>`
      : html`<span aria-hidden="true">${Array.from(this.name)[0]?.toUpperCase()}</span>`
  }
}
