import { css } from 'lit'

export const serverCardStyles = css`
  .header {
    width: 100%;
    border-radius: 6px;
    outline-offset: 4px;
    text-align: left;
  }
  .header .grow > * {
    display: block;
  }
  .header .chevron {
    color: var(--_muted);
  }
  .header[aria-expanded='true'] .chevron {
    rotate: 180deg;
  }
  .card:has(.header:hover) {
    border-color: color-mix(in srgb, var(--_text) 22%, transparent);
  }
  .state {
    flex: none;
  }
`
