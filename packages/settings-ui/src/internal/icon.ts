import { html, type TemplateResult } from 'lit'

const PATHS = {
  check: 'M3 8.5l3.2 3.2L13 4.8',
  chevron: 'M4 6l4 4 4-4',
  close: 'M4 4l8 8M12 4l-8 8',
  external: 'M5 11l6-6M6 5h5v5',
  plus: 'M8 2.5v11M2.5 8h11',
  search: 'M10.8 10.8L14 14M12 7A5 5 0 112 7a5 5 0 0110 0z',
}

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`
}
