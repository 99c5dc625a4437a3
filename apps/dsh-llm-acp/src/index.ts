import { createHost } from './host/create-host.ts'
import type { DshConfig, DshContext } from './host/dsh.ts'
import { unsupportedHost } from './host/limitations.ts'
import { warn } from './report-to-terminal.ts'
import { startPlugin } from './start-plugin.ts'

export { Config } from './host/settings.ts'

export const name = 'llm-acp'

/** Nothing is injected and nothing is thrown: an absent service or an error here would stop dsh from booting. */
export function apply(ctx: DshContext, config: DshConfig): void {
  try {
    startPlugin(createHost(ctx, config))
  } catch (error) {
    warn(unsupportedHost(String(error)).message)
  }
}
