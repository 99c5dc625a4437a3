import { css } from 'lit'

export const layoutStyles = css`
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }

  .stack {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .tight {
    gap: 6px;
  }
  .roomy {
    gap: 14px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .spaced {
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .start {
    align-self: flex-start;
  }

  .name {
    font-weight: 500;
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .caption,
  .hint,
  .detail,
  .code {
    font-size: 12px;
    line-height: 18px;
  }
  .caption {
    font-weight: 500;
  }
  .hint {
    color: var(--_muted);
    overflow-wrap: anywhere;
  }
  .code {
    font-family: var(--_code-font);
    overflow-wrap: anywhere;
  }
  .detail {
    max-height: 189px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .snippet {
    max-height: 75px;
    padding: 6px 10px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  .badge {
    flex: none;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--_fill);
    color: var(--_muted);
    font-size: 11px;
    font-weight: 500;
    line-height: 17px;
  }

  .card {
    padding: 12px 14px;
    border: 1px solid var(--_border);
    border-radius: 12px;
  }
  .panel {
    padding: 14px 16px;
    border-radius: 12px;
    background: var(--_fill);
  }
  .divided {
    padding-top: 12px;
    border-top: 1px solid var(--_border);
  }
  .empty {
    padding: 24px 16px;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .error,
  .failed,
  .invalid {
    --_tone: var(--_danger);
  }
  .warning,
  .needs-sign-in {
    --_tone: var(--_warning);
  }
  .info,
  .starting {
    --_tone: var(--_accent);
  }
  .ready {
    --_tone: var(--_success);
  }
  .stopped {
    --_tone: color-mix(in srgb, var(--_muted) 50%, transparent);
  }
  .callout {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--_tone) 9%, transparent);
  }
  .callout-title {
    font-size: 13px;
    font-weight: 500;
    line-height: 20px;
    overflow-wrap: anywhere;
  }
  .error > .callout-title {
    color: var(--_danger-text);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--_tone);
  }
  .skeleton {
    height: 66px;
    border-radius: 12px;
    background: var(--_hover);
  }

  [role='progressbar'] {
    overflow: hidden;
    border-radius: 2px;
    background: var(--_border);
  }
  [role='progressbar'] > div {
    height: 4px;
    border-radius: 2px;
    background: var(--_accent);
  }

  @media (prefers-reduced-motion: no-preference) {
    .skeleton,
    .dot.starting {
      animation: pulse 0.8s infinite alternate;
    }
    [role='progressbar'] > div {
      transition: width 0.2s;
    }
    [role='progressbar']:not([aria-valuenow]) > div {
      animation: slide 1.2s infinite linear;
    }
    .chevron {
      transition: rotate 0.16s;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
  @keyframes slide {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
`
