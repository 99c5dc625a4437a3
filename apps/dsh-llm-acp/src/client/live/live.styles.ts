/** They add to the cards' styles. */
export const LIVE_STYLES = `
.acp-live {
  box-sizing: border-box;
  max-height: 40vh;
  padding: 6px 14px;
  border: 1px solid var(--dsw-alias-border-l2);
  border-radius: 14px;
  overflow-y: auto;
  background: var(--dsw-alias-bg-base);
  font-size: 13px;
  line-height: 24px;
}
.acp-live .acp-panel {
  margin-left: 0;
}
.acp-live .acp-action {
  text-decoration: underline;
  text-underline-offset: 3px;
}
.acp-live-row {
  display: flex;
  align-items: baseline;
  gap: 10px;
  white-space: nowrap;
}
.acp-live-row + .acp-live-row:not([role]) {
  padding-left: 16px;
}
.acp-live-row > b {
  font-weight: 500;
  color: var(--dsw-alias-label-primary);
}
.acp-live-row > b::before {
  content: '● ' / '';
  color: var(--dot,var(--muted));
}
.acp-live-row > span {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
.acp-live-row > i {
  font-style: normal;
}
.acp-live-notice {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.acp-live-row:is([data-state=info], [data-state=running]) {
  --dot: var(--dsw-alias-state-business-primary);
}
.acp-live-row[data-state=warning] {
  --dot: var(--dsw-alias-state-warn-primary);
}
.acp-live-row:is([data-state=error], [data-state=failed]) {
  --dot: var(--red);
}
.acp-live-output > .acp-lines {
  display: grid;
  align-content: end;
  max-height: 200px;
  overflow: clip;
}
.acp-live-output > .acp-lines:first-child {
  border: 0;
}
`
