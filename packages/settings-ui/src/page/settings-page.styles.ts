import { css } from 'lit'

export const settingsPageStyles = css`
  h2 {
    font-size: 16px;
    font-weight: 500;
    line-height: 24px;
  }
  .intro {
    color: var(--_muted);
  }
  .empty .name {
    color: var(--_text);
    font-size: 14px;
  }
`
