import { css } from 'lit'

export const serverEditorStyles = css`
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 6px;
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
  }
  .item > .square {
    margin-top: 2px;
  }
  .item > .card {
    padding: 8px;
    border-radius: 8px;
  }
  /* The height cuts a row in half, which shows that the list scrolls. */
  .models {
    max-height: 188px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  .models .checkbox {
    padding: 3px 6px;
    border-radius: 6px;
  }
  .models .checkbox:hover {
    background: var(--_hover);
  }
  /* The form is taller than a dialog, and Save must not be out of sight. */
  .unsaved {
    position: sticky;
    bottom: var(--acp-sticky-bottom, 0);
    margin: -8px 0 -14px;
    padding: 8px 0 14px;
    background: var(--_fill);
  }
  form :is(input, select, button, summary) {
    scroll-margin-bottom: 64px;
  }
  summary {
    width: fit-content;
    border-radius: 4px;
    color: var(--_muted);
  }
  summary:hover {
    color: var(--_text);
  }
  details:not([open]) > summary .chevron {
    rotate: -90deg;
  }
  details > .stack {
    padding-top: 12px;
  }
`
