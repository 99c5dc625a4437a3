import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'

/** Unlike a route of dsh's web server, a channel is closed to other origins, and to other machines where dsh has no login. */
export function serveChannel(ctx: DshContext): Host['serve'] {
  return (channel, handle) => {
    ctx.inject(['connection', 'webServer'], (scope) => {
      scope
        .get('connection')!
        .rpc.handle(channel, async (...call) => ({ ok: true, value: await handle(...call) }), { authority: 'loopback' })
    })
  }
}
