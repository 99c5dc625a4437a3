// What the plugin's two halves agree on. The browser bundles this file, so it imports only types.
import type { ToolResult, ToolCall } from '@dsh-llm-acp/translate'

export const CHANNEL = '/llm-acp'

/** Calls that the plugin's host folder answers itself, on the settings page's channel. */
export const HOST_METHODS = {
  /** Does nothing, so the browser can try it on each route. */
  ping: 'host.ping',
  /** `{name}` gives a saved image as a data URL, or `null` if it is gone. */
  image: 'host.image',
  /** `{part, cause}` prints a failure of the browser half in the terminal. */
  report: 'host.report',
} as const

export type BrowserPart = 'page' | 'dock' | 'cards'

/** Where dsh's web server serves the saved images. */
export const IMAGE_ROUTE = '/llm-acp-images'

/** For each card, a name that no real tool has, so that dsh cannot run a call that bears it. */
export const HARMLESS_NAMES = {
  bash: 'acp_bash',
  edit: 'acp_edit',
  grep: 'acp_grep',
  read: 'acp_read',
  web_fetch: 'acp_web_fetch',
  write: 'acp_write',
  other: 'acp_tool',
} as const satisfies Record<ToolCall['card'], string>

/** What the host half stores beside a call's result, and the plugin's cards read. */
export interface CardMeta extends Pick<ToolResult, 'outcome' | 'exitCode' | 'diffs' | 'cut'> {
  /** The result's text begins with this much of the call's own output. The rest is for the next model that reads it. */
  outputLength: number
}
