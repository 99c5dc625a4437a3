import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import writeAtomically from 'write-file-atomic'
import * as z from 'zod/mini'
import { entrySchema } from '../entry-schema.ts'
import type { RegistryIndex } from '../types.ts'
import type { Icons } from './fetch-icons.ts'
import { fingerprint } from './fingerprint.ts'

const FORMAT = 1

export interface Snapshot extends RegistryIndex {
  fetchedAt: number
  icons: Icons
}

const fileSchema = z.object({
  format: z.literal(FORMAT),
  snapshot: z.object({
    fetchedAt: z.number(),
    entries: z.array(entrySchema),
    skipped: z.array(z.object({ index: z.number(), reason: z.string() })),
    icons: z.record(z.string(), z.string().check(z.regex(/^data:image\/svg\+xml;base64,[\w+/=]+$/))),
  }),
})

/** The last index fetched from one URL. Disposable: a file that cannot be read or written is no error. */
export class IndexCache {
  readonly #directory: string
  readonly #path: string
  #latest: Snapshot | undefined

  constructor(directory: string, url: string) {
    this.#directory = directory
    this.#path = join(directory, `index-${fingerprint(url)}.json`)
  }

  async read(): Promise<Snapshot | undefined> {
    if (this.#latest) return this.#latest
    const stored = await readFile(this.#path, 'utf8')
      .then((text) => fileSchema.parse(JSON.parse(text)).snapshot)
      .catch(() => undefined)
    return (this.#latest ??= stored)
  }

  async write(snapshot: Snapshot): Promise<void> {
    this.#latest = snapshot
    await mkdir(this.#directory, { recursive: true, mode: 0o700 })
      .then(() => writeAtomically(this.#path, JSON.stringify({ format: FORMAT, snapshot }), { fsync: false }))
      .catch(() => {})
  }
}
