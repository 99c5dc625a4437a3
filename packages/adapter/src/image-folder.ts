import { randomUUID } from 'node:crypto'
import { lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Image } from '@dsh-llm-acp/provider'

/** What may be served from a page's own origin. An SVG could run script there. */
const SHOWN_FILE = /^[\da-f-]{36}\.(png|jpeg|webp|gif)$/
/** The first word of each image type, as `x` is of `image/x-icon`. Any other type is saved as `bin`. */
const EXTENSIONS = 'png apng jpeg jpg pjpeg jp2 jxl webp gif svg avif heic heif bmp tiff ico x vnd bin'.split(' ')
const OWN_FILE = new RegExp(String.raw`^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f-]{17}\.(${EXTENSIONS.join('|')})$`)
const MAX_FOLDER_BYTES = 256 * 2 ** 20
const MAX_FILES = 2000

/** Saves an image under a random name, which it gives if a page may draw the file. Our oldest images make room. */
export async function saveImage(folder: string, { mimeType, data }: Image): Promise<{ path: string; name?: string }> {
  const type = /^image\/([a-z\d]+)/.exec(mimeType.toLowerCase())?.[1]
  const extension = EXTENSIONS.find((known) => known === type) ?? 'bin'
  const name = `${randomUUID()}.${extension}`
  const path = join(folder, name)
  await mkdir(folder, { recursive: true, mode: 0o700 })
  await writeFile(path, data, { encoding: 'base64', mode: 0o600 })
  // The image is saved, also if an old one cannot be deleted.
  await makeRoom(folder, name).catch(() => {})
  return SHOWN_FILE.test(name) ? { path, name } : { path }
}

/** `undefined` for a file that is gone, or that a page must not draw. */
export async function readImage(folder: string, name: string): Promise<{ type: string; data: Buffer } | undefined> {
  const extension = SHOWN_FILE.exec(name)?.[1]
  const data = extension && (await readFile(join(folder, name)).catch(() => undefined))
  return data ? { type: `image/${extension}`, data } : undefined
}

/** Deletes the oldest of our other images until the one just saved is within the limits. */
async function makeRoom(folder: string, savedName: string): Promise<void> {
  const saved = await lstat(join(folder, savedName))
  const names = (await readdir(folder)).filter((name) => name !== savedName && OWN_FILE.test(name))
  const paths = names.map((name) => join(folder, name))
  // Another save may have deleted a file since.
  const described = await Promise.all(paths.map(async (path) => ({ path, stats: await lstat(path).catch(() => null) })))
  // A host may name its own pictures by UUID too. Ours are also private, as far as this file system can say so.
  const newestFirst = described
    .flatMap(({ path, stats }) => (stats?.mode === saved.mode ? { path, size: stats.size, time: stats.mtimeMs } : []))
    .toSorted((a, b) => b.time - a.time)
  let total = saved.size
  for (const [index, { path, size }] of newestFirst.entries()) {
    total += size
    if (total > MAX_FOLDER_BYTES || index + 1 >= MAX_FILES) await rm(path, { force: true })
  }
}
