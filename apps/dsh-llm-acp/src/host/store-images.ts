import { readImage, saveImage } from '@dsh-llm-acp/adapter/images'
import { IMAGE_ROUTE } from '../client/protocol.ts'
import type { DshContext, DshServices } from './dsh.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'
import { texts } from './texts.ts'

export interface ImageStore {
  save: Host['storeImage']
  /** `null` for a file that is gone, or that a page must not draw. */
  dataUrl(name: string): Promise<string | null>
}

/**
 * An agent's images are saved as files, because a dsh attachment in its output would bar DeepSeek's models from the
 * conversation for good. dsh does not guard its web server's routes, so a file's random name is its key.
 */
export function storeImages(ctx: DshContext, folder: () => string, limitations: Limitations): ImageStore {
  function serve(scope: DshContext): void {
    scope.effect(() =>
      scope.get('webServer')!.register({
        kind: 'prefix',
        path: IMAGE_ROUTE,
        async handler({ url = '' }, response) {
          const image = await readImage(folder(), url.slice(IMAGE_ROUTE.length + 1))
          if (!image) return void response.writeHead(404).end()
          response.writeHead(200, { 'content-type': image.type, 'x-content-type-options': 'nosniff' }).end(image.data)
        },
      }),
    )
  }
  ctx.inject(['webServer'], (scope) => limitations.startPart(texts.partImages(), () => serve(scope)))

  return {
    async save(image) {
      const { path, name } = await saveImage(folder(), image)
      const origin = name && originOf(ctx.get('webServer'))
      return { path, url: origin && `${origin}${IMAGE_ROUTE}/${name}` }
    },
    async dataUrl(name) {
      const image = await readImage(folder(), name)
      return image ? `data:${image.type};base64,${image.data.toString('base64')}` : null
    },
  }
}

/** dsh's Markdown draws only absolute addresses. The browser half mends one that has gone out of date. */
function originOf(server: DshServices['webServer'] | undefined): string | undefined {
  if (server?.port === undefined) return undefined
  return server.getOrigin?.() ?? `http://127.0.0.1:${server.port}`
}
