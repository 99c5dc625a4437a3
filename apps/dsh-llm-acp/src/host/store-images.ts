import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { IMAGE_ROUTE } from '../client/protocol.ts'
import type { DshContext, DshServices } from './dsh.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'
import { texts } from './texts.ts'

/** What may be served from dsh's origin. An SVG could run script there. */
const SHOWN_FILE = /^[\da-f-]{36}\.(png|jpeg|webp|gif)$/
const MAX_FOLDER_BYTES = 256 * 2 ** 20
const MAX_FILES = 2000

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
  async function read(name: string): Promise<{ type: string; data: Buffer } | undefined> {
    const extension = SHOWN_FILE.exec(name)?.[1]
    const data = extension && (await readFile(join(folder(), name)).catch(() => undefined))
    return data ? { type: `image/${extension}`, data } : undefined
  }

  function serve(scope: DshContext): void {
    scope.effect(() =>
      scope.get('webServer')!.register({
        kind: 'prefix',
        path: IMAGE_ROUTE,
        async handler({ url = '' }, response) {
          const image = await read(url.slice(IMAGE_ROUTE.length + 1))
          if (!image) return void response.writeHead(404).end()
          response.writeHead(200, { 'content-type': image.type, 'x-content-type-options': 'nosniff' }).end(image.data)
        },
      }),
    )
  }
  ctx.inject(['webServer'], (scope) => limitations.startPart(texts.partImages(), () => serve(scope)))

  return {
    async save({ mimeType, data }) {
      const extension = /^image\/([a-z\d]{1,8})\b/.exec(mimeType.toLowerCase())?.[1] ?? 'bin'
      const name = `${randomUUID()}.${extension}`
      const path = join(folder(), name)
      await mkdir(folder(), { recursive: true, mode: 0o700 })
      await makeRoom(folder(), Buffer.byteLength(data, 'base64'))
      await writeFile(path, data, { encoding: 'base64', mode: 0o600 })
      const origin = SHOWN_FILE.test(name) ? originOf(ctx.get('webServer')) : undefined
      return { path, url: origin && `${origin}${IMAGE_ROUTE}/${name}` }
    },
    async dataUrl(name) {
      const image = await read(name)
      return image ? `data:${image.type};base64,${image.data.toString('base64')}` : null
    },
  }
}

/** dsh's Markdown draws only absolute addresses. The browser half mends one that has gone out of date. */
function originOf(server: DshServices['webServer'] | undefined): string | undefined {
  if (server?.port === undefined) return undefined
  return server.getOrigin?.() ?? `http://127.0.0.1:${server.port}`
}

/** Deletes the oldest images until one more, of this size, fits within the limits. */
async function makeRoom(folder: string, bytes: number): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name))
  // Another save may have deleted a file since.
  const described = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path).catch(() => null) })))
  const newestFirst = described
    .flatMap(({ path, stats }) => (stats?.isFile() ? { path, size: stats.size, time: stats.mtimeMs } : []))
    .toSorted((a, b) => b.time - a.time)
  let total = bytes
  for (const [index, { path, size }] of newestFirst.entries()) {
    total += size
    if (total > MAX_FOLDER_BYTES || index + 1 >= MAX_FILES) await rm(path, { force: true })
  }
}
