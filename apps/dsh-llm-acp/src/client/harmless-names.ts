import type { ToolCall } from '@dsh-llm-acp/provider'

/** The names that no real tool has, by the card that each stands for. Both halves of the plugin use them. */
export const HARMLESS_NAMES = {
  bash: 'acp_bash',
  edit: 'acp_edit',
  grep: 'acp_grep',
  read: 'acp_read',
  web_fetch: 'acp_web_fetch',
  write: 'acp_write',
  other: 'acp_tool',
} as const satisfies Record<ToolCall['card'], string>
