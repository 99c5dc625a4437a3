import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import * as z from 'zod/mini'

const schema = z.object({
  /** The key with which revisions are hashed, so that a guess at a secret cannot be checked against one. */
  salt: z.string(),
  /** The credentials that the page has stored, and how often. */
  credentials: z.record(z.string(), z.int()),
  /** By server id, the downloaded programs that its command has named. */
  downloads: z.record(z.string(), z.array(z.string())),
})

type Facts = z.output<typeof schema>

/** What the manager must remember across restarts, and the settings do not say. */
export class Ledger {
  readonly #directory: string
  readonly #path: string
  #facts: Facts

  constructor(directory: string) {
    this.#directory = directory
    this.#path = join(directory, 'manager.json')
    const stored = this.#read()
    this.#facts = stored ?? { salt: randomBytes(32).toString('hex'), credentials: {}, downloads: {} }
    if (!stored) this.update(() => {})
  }

  get facts(): Readonly<Facts> {
    return this.#facts
  }

  update(change: (facts: Facts) => void): void {
    // Another process may share the folder.
    this.#facts = this.#read() ?? this.#facts
    change(this.#facts)
    try {
      mkdirSync(this.#directory, { recursive: true })
      writeFileAtomic.sync(this.#path, JSON.stringify(this.#facts), { mode: 0o600 })
    } catch {
      // The facts stay in memory until the next restart. Losing them only means that fewer unused things are deleted.
    }
  }

  #read(): Facts | undefined {
    try {
      return schema.parse(JSON.parse(readFileSync(this.#path, 'utf8')))
    } catch {
      return undefined
    }
  }
}
