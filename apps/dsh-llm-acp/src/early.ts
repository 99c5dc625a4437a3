// The plugin's second loader row. dsh starts its rows as their imports resolve, so this one, which is built into one
// file with no imports, is running before any plugin can add a tool.
import type { DshContext } from './host/dsh.ts'
import { recordToolOrigins } from './host/tool-origins.ts'

export const name = 'llm-acp-early'

export function apply(ctx: DshContext): void {
  const record = (): void => {
    try {
      recordToolOrigins(ctx)
    } catch {
      // The main row tries again, and reports it.
    }
  }
  // Unlike `inject`, this runs before the other plugins that wait for the service.
  ctx.on('internal/service', (service) => service === 'tools' && record())
  record()
}
