import { createHost } from './host/create-host.ts'
import type { DshConfig, DshContext } from './host/dsh.ts'
import { unsupportedHost } from './host/limitations.ts'
import { warn } from './report-to-terminal.ts'
import { standBy } from './stand-by.ts'

export { Config } from './host/settings.ts'

export const name = 'llm-acp'

/** Nothing is injected and nothing is thrown: an absent service or an error here would stop dsh from booting. */
export async function apply(ctx: DshContext, config: DshConfig): Promise<void> {
  try {
    await standBy(createHost(ctx, config))
  } catch (error) {
    warn(unsupportedHost(String(error)).message)
  }
}
