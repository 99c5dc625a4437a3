import { css } from 'lit'

export const conversationBarStyles = css`
  .bar {
    flex-direction: column-reverse;
  }
  .toggles {
    justify-content: end;
    padding: 0 8px;
  }
  .toggles .button {
    max-width: 100%;
  }
  .toggles [aria-expanded='true'] {
    background: var(--_hover);
    color: var(--_text);
  }
  section {
    max-height: 40vh;
    padding: 12px 16px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--_border);
    border-radius: 20px;
    background: var(--_surface);
  }
  .select {
    width: 40%;
  }
`

export const sessionListStyles = css`
  ul {
    max-height: 22vh;
    overflow-y: auto;
  }
  li > .row {
    width: 100%;
    padding: 4px 8px;
    border-radius: 8px;
    outline-offset: -2px;
    text-align: start;
  }
  li > .row:hover {
    background: var(--_hover);
  }
`
