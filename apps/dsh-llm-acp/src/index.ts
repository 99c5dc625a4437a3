import { createHost } from './host/create-host.ts'
import type { DshContext } from './host/dsh.ts'
import { startPlugin } from './start-plugin.ts'

export { Config } from './host/settings.ts'

export const name = 'llm-acp'

/** Every other service is optional: one that is injected but absent would stop dsh from booting. */
export const inject = ['llm']

export function apply(ctx: DshContext, config: unknown): void {
  startPlugin(createHost(ctx, config))
}
