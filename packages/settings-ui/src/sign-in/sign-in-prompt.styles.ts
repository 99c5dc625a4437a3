import { css } from 'lit'

export const signInPromptStyles = css`
  section {
    overflow: hidden;
    border: 1px solid var(--_warning);
    border-radius: 20px;
    background: var(--_surface);
  }
  h2 {
    gap: 8px;
    padding: 9px 16px;
    background: color-mix(in srgb, var(--_warning) 10%, transparent);
  }
  .body {
    max-height: 40vh;
    padding: 12px 16px;
    overflow-y: auto;
  }
`
