import { css } from 'lit'

export const trafficPanelStyles = css`
  /* A reversed column starts scrolled to its end, where the newest lines are. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 320px;
    overflow-y: auto;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  summary {
    padding: 3px 10px;
    outline-offset: -2px !important;
  }
  summary:hover,
  details[open] {
    background: var(--_hover);
  }
  summary .hint {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
  .kind {
    width: 56px;
  }
  .kind.stderr {
    color: var(--_danger-text);
  }
  details > p {
    padding: 2px 10px 8px;
    white-space: pre-wrap;
  }
`
