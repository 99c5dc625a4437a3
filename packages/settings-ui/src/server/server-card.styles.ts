import { css } from 'lit'

export const serverCardStyles = css`
  .header {
    width: 100%;
    border-radius: 6px;
    outline-offset: 4px;
    text-align: left;
  }
  .header .name {
    display: block;
  }
  .facts {
    display: flex;
    gap: 4px;
    white-space: nowrap;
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
