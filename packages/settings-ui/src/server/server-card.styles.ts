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
    overflow-wrap: anywhere;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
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
  .card {
    container-type: inline-size;
  }
  @container (max-width: 380px) {
    .header {
      flex-wrap: wrap;
      row-gap: 2px;
    }
    .state {
      order: 1;
      width: 100%;
    }
  }
`
