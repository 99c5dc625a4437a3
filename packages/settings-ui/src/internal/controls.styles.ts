import { css } from 'lit'

export const controlStyles = css`
  button,
  summary {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  a {
    color: inherit;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  .icon {
    flex: none;
    width: 14px;
    height: 14px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 28px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: 18px;
    font-size: 12px;
    text-decoration: none;
    white-space: nowrap;
  }
  .button:hover {
    background: var(--_hover);
  }
  .large {
    height: 36px;
    padding: 0 14px;
    font-size: 14px;
  }
  .long {
    flex: initial;
    height: auto;
    min-height: 28px;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .primary,
  .primary:hover {
    border-color: transparent;
    background: var(--_primary);
    color: var(--_on-primary);
  }
  .primary:hover {
    opacity: 0.85;
  }
  .quiet {
    border-color: transparent;
    color: var(--_muted);
  }
  .danger {
    color: var(--_danger-text);
  }
  .square {
    width: 28px;
    padding: 0;
    border-radius: 6px;
  }
  .dashed {
    flex: 1 1 180px;
    gap: 6px;
    height: 44px;
    border-style: dashed;
    border-radius: 12px;
    font-size: 14px;
  }
  .button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  .input {
    width: 100%;
    min-width: 0;
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
    color: inherit;
    font: inherit;
    font-size: 13px;
    text-overflow: ellipsis;
  }
  .input.code {
    font-family: var(--_code-font);
    font-size: 12px;
  }
  .input:focus {
    border-color: var(--_primary);
    outline: none;
  }
  .input[aria-invalid] {
    border-color: var(--_danger);
    box-shadow: 0 0 0 1px var(--_danger);
  }
  .input::placeholder {
    color: var(--_muted);
    font-family: var(--acp-font, system-ui, sans-serif);
    opacity: 0.75;
  }
  .select,
  .search-box {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .select .icon,
  .search-box .icon {
    position: absolute;
    color: var(--_muted);
    pointer-events: none;
  }
  .select .input {
    padding-right: 28px;
    appearance: none;
    cursor: pointer;
  }
  .select .icon {
    right: 10px;
  }
  .search-box .input {
    padding-left: 32px;
  }
  .search-box .icon {
    left: 11px;
  }
  .checkbox {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 13px;
    cursor: pointer;
  }
  .checkbox input {
    flex: none;
    margin: 0;
    accent-color: var(--_primary);
  }

  [role='tablist'] {
    display: flex;
    gap: 22px;
    border-bottom: 1px solid var(--_border);
  }
  [role='tab'] {
    margin-bottom: -1px;
    padding: 7px 1px;
    border-bottom: 2px solid transparent;
    color: var(--_muted);
    font-size: 13px;
    line-height: 20px;
  }
  [role='tab']:hover,
  [aria-selected='true'] {
    color: var(--_text);
  }
  [aria-selected='true'] {
    border-color: currentColor;
  }
`
