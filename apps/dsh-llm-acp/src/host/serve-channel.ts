import type { Handle } from './answer-call.ts'
import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'
import type { ImageStore } from './store-images.ts'
import { texts } from './texts.ts'

/** It needs zod, which booting dsh should not pay for. */
const loadAnswers = (): Promise<typeof import('./answer-call.ts')> => import('./answer-call.ts')

/** Unlike a route of dsh's web server, both ways are closed to other origins, and to whoever dsh has not admitted. */
export function serveChannel(ctx: DshContext, limitations: Limitations, images: ImageStore): Host['serve'] {
  return (channel, handle) => {
    const handleAll: Handle = async (...call) =>
      (await loadAnswers()).withHostMethods(handle, limitations, images)(...call)
    ctx.inject(['connection'], (scope) =>
      limitations.startPart(texts.partPage(), () => listen(scope, channel, handleAll)),
    )
  }
}

function listen(scope: DshContext, channel: string, handle: Handle): void {
  const { rpc, fetch } = scope.get('connection')!
  // From 0.1.5 `rpc.handle` throws for every plugin: it reads `webServer` on a fiber that no longer injects it.
  if (fetch) {
    const path = `/api${channel}`
    fetch.register({
      path,
      methods: ['POST'],
      requestBody: 'buffered',
      fetch: async (request) => (await loadAnswers()).answer(request, handle),
    })
  } else {
    rpc.handle(channel, async (...call) => ({ ok: true, value: await handle(...call) }), { authority: 'loopback' })
  }
}
