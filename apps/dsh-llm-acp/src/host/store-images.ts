import { randomUUID } from 'node:crypto'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'

const ROUTE = '/llm-acp-images'
/** What may be served from dsh's origin. An SVG could run script there. */
const SHOWN_TYPES = ['png', 'jpeg', 'webp', 'gif']
const SHOWN_FILE = new RegExp(`^${ROUTE}/([\\da-f-]{36}\\.(${SHOWN_TYPES.join('|')}))$`)

/**
 * An agent's images are files, not dsh attachments: one of those in its output would bar DeepSeek's models from the
 * conversation for good. dsh does not guard its web server's routes, so a file's random name is its key.
 */
export function storeImages(ctx: DshContext, folder: () => string): Host['storeImage'] {
  ctx.inject(['webServer'], (scope) => {
    scope.effect(() =>
      scope.get('webServer')!.register({
        kind: 'prefix',
        path: ROUTE,
        async handler({ url = '' }, response) {
          const [, name, type] = SHOWN_FILE.exec(url) ?? []
          const data = name && (await readFile(join(folder(), name)).catch(() => undefined))
          if (!data) return void response.writeHead(404).end()
          response.writeHead(200, { 'content-type': `image/${type}`, 'x-content-type-options': 'nosniff' }).end(data)
        },
      }),
    )
  })

  return async ({ mimeType, data }) => {
    const type = /^image\/([a-z\d]{1,8})\b/.exec(mimeType.toLowerCase())?.[1] ?? 'bin'
    const name = `${randomUUID()}.${type}`
    const path = join(folder(), name)
    await mkdir(folder(), { recursive: true, mode: 0o700 })
    await writeFile(path, data, { encoding: 'base64', mode: 0o600 })
    const port = SHOWN_TYPES.includes(type) ? ctx.get('webServer')?.port : undefined
    return { path, url: port === undefined ? undefined : `http://127.0.0.1:${port}${ROUTE}/${name}` }
  }
}
