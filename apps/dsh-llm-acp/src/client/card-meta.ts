import type { ToolResult } from '@dsh-llm-acp/translate'

/** What the host half stores beside a call's result, and the plugin's cards read. */
export interface CardMeta extends Pick<ToolResult, 'outcome' | 'exitCode' | 'diffs' | 'cut'> {
  /** The result's text begins with this much of the call's own output. The rest is for the next model that reads it. */
  outputLength: number
}
