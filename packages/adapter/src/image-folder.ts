import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Image } from '@dsh-llm-acp/provider'

/** What may be served from a page's own origin. An SVG could run script there. */
const SHOWN_FILE = /^[\da-f-]{36}\.(png|jpeg|webp|gif)$/
const MAX_FOLDER_BYTES = 256 * 2 ** 20
const MAX_FILES = 2000

/** Saves an image under a random name, which it gives if a page may draw the file. The oldest images make room. */
export async function saveImage(folder: string, { mimeType, data }: Image): Promise<{ path: string; name?: string }> {
  const extension = /^image\/([a-z\d]{1,8})\b/.exec(mimeType.toLowerCase())?.[1] ?? 'bin'
  const name = `${randomUUID()}.${extension}`
  const path = join(folder, name)
  await mkdir(folder, { recursive: true, mode: 0o700 })
  await makeRoom(folder, Buffer.byteLength(data, 'base64'))
  await writeFile(path, data, { encoding: 'base64', mode: 0o600 })
  return SHOWN_FILE.test(name) ? { path, name } : { path }
}

/** `undefined` for a file that is gone, or that a page must not draw. */
export async function readImage(folder: string, name: string): Promise<{ type: string; data: Buffer } | undefined> {
  const extension = SHOWN_FILE.exec(name)?.[1]
  const data = extension && (await readFile(join(folder, name)).catch(() => undefined))
  return data ? { type: `image/${extension}`, data } : undefined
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
