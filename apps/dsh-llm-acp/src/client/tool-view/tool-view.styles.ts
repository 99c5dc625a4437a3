import { LIVE_STYLES } from '../live/live.styles.ts'

/** The measures and tokens of dsh's own rows and blocks. */
const STYLES = `
.acp-card {
  --muted: var(--dsw-alias-label-tertiary);
  --soft: var(--dsw-alias-label-secondary);
  --red: var(--dsw-alias-state-error-primary);
  --green: var(--dsw-alias-state-success-primary);
  min-width: 0;
  color: var(--soft);
}
.acp-card button {
  all: unset;
  cursor: pointer;
}
.acp-card :focus-visible {
  outline: 2px solid var(--dsw-alias-state-business-primary);
  outline-offset: -1px;
  border-radius: 4px;
}
.acp-card[data-state=failed] {
  --state: var(--red);
}
.acp-card:is([data-state=refused], [data-state=cancelled], [data-state=unfinished]) {
  --state: var(--dsw-alias-state-warn-primary);
}
.acp-row {
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 14px;
  line-height: 24px;
  white-space: nowrap;
  cursor: pointer;
}
.acp-card .acp-toggle {
  margin-right: -4px;
  padding-right: 4px;
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
}
.acp-icon {
  display: grid;
  place-items: center;
  width: 16px;
  color: var(--state,var(--muted));
}
.acp-icon > * {
  grid-area: 1/1;
  transition: opacity .1s;
}
.acp-chevron {
  width: 14px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.2;
}
.acp-chevron:not(:only-child), :is(.acp-row:hover, .acp-toggle[aria-expanded=true]) .acp-icon > * {
  opacity: 0;
}
:is(.acp-row:hover, .acp-toggle[aria-expanded=true]) .acp-icon > .acp-chevron {
  opacity: 1;
}
.acp-summary {
  display: flex;
  align-items: center;
  min-width: 0;
  color: var(--muted);
}
.acp-summary::before {
  content: '';
  flex: none;
  width: 2px;
  height: 2px;
  margin-right: 8px;
  border-radius: 1px;
  background: var(--dsw-alias-label-caption);
}
.acp-card .acp-summary > * {
  overflow: hidden;
  text-overflow: ellipsis;
}
.acp-status {
  flex: none;
  font-size: 13px;
  color: var(--state,var(--muted));
}
.acp-card .acp-link {
  color: var(--soft);
  text-decoration: underline var(--dsw-alias-border-l4);
  text-underline-offset: 3px;
}
.acp-card :is(.acp-link, .acp-action):hover {
  color: var(--dsw-alias-label-primary);
  text-decoration-color: currentColor;
}
.acp-panel, .acp-image {
  margin: 4px 0 4px 4px;
  border: 1px solid var(--dsw-alias-border-l1);
  border-radius: 12px;
  overflow: hidden;
}
.acp-panel {
  background: var(--dsw-alias-markdown-code-block);
  font: var(--dsw-font-markdown-code-block-small);
  font-family: var(--ds-font-family-code), monospace;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.acp-banner {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding: 9px 14px;
}
.acp-heading {
  flex: 1;
  min-width: 0;
  max-height: 150px;
  overflow-y: auto;
}
.acp-heading code {
  font: inherit;
  color: var(--dsw-alias-label-primary);
}
.acp-prompt {
  color: var(--state,var(--muted));
  user-select: none;
}
.acp-prompt[data-state=succeeded], .acp-counts [data-kind=added], [data-kind=added] > .acp-gutter {
  color: var(--green);
}
.acp-counts [data-kind=removed], [data-kind=removed] > .acp-gutter {
  color: var(--red);
}
.acp-card .acp-action, .acp-note {
  font: var(--dsw-font-xs-13);
  white-space: nowrap;
}
.acp-lines {
  max-height: 320px;
  padding: 10px 0;
  border-top: 1px solid var(--dsw-alias-border-l2);
  overflow-y: auto;
  color: var(--dsw-alias-label-primary);
}
.acp-line {
  display: flex;
  gap: 12px;
  min-height: 1lh;
  padding: 0 14px;
}
.acp-line[data-kind=added] {
  background: color-mix(in srgb,var(--green) 14%,transparent);
}
.acp-line[data-kind=removed] {
  background: color-mix(in srgb,var(--red) 14%,transparent);
}
.acp-gutter {
  flex: none;
  text-align: right;
  white-space: pre;
  color: var(--muted);
  user-select: none;
}
.acp-image {
  display: block;
  max-width: calc(100% - 6px);
  max-height: 320px;
  cursor: pointer;
}
.acp-note {
  margin: 4px 0 4px 22px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.acp-card .acp-inspect {
  display: block;
  width: fit-content;
  margin: 0 0 2px 4px;
  padding: 2px 8px;
  border: 1px solid var(--dsw-alias-border-l2);
  border-radius: 999px;
  font-size: 11px;
  line-height: 16px;
  opacity: 0;
}
.acp-card:hover .acp-inspect, .acp-card .acp-inspect:focus-visible {
  opacity: 1;
}
@media (prefers-reduced-motion: no-preference) {
  .acp-card[data-state=running] .acp-toggle {
    animation: acp-pulse 1.3s ease-in-out infinite alternate;
  }
}
@keyframes acp-pulse {
  to {
    opacity: .45;
  }
}
`

/** Returns the function that takes them out of the page again. */
export function addCardStyles(): () => void {
  const sheet = Object.assign(document.createElement('style'), { textContent: STYLES + LIVE_STYLES })
  document.head.append(sheet)
  return () => sheet.remove()
}
