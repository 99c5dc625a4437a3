import { isDeepStrictEqual } from 'node:util'
import { AcpError } from '@dsh-llm-acp/base'
import { isMap, parseSettings, referencesIn, type Provider, type Server } from '@dsh-llm-acp/provider'
import type { EditOrigin, ServerEdit, ServerView } from '@dsh-llm-acp/settings-ui'
import pLimit from 'p-limit'
import type { Ledger } from '../ledger.ts'
import type { ManagerOptions, Section, SettingsStorage } from '../options.ts'
import { KeyKeeper, type Placement } from '../secrets/key-keeper.ts'
import { TEXTS } from '../texts.ts'
import { applyEdit } from './apply-edit.ts'
import type { TypedValue, WriteValue } from './edit-pairs.ts'
import { mergeEdit } from './merge-edit.ts'
import { freeServerId } from './name-server.ts'
import { Revisions } from './revisions.ts'
import { StoredServer, type Keys } from './stored-server.ts'

/** Gives a server's next keys. It may be called more than once. */
type Change = (stored: StoredServer, writeValue: WriteValue) => Keys

/** Reads and writes the servers in the user's settings, one write at a time. */
export class ServerStore {
  readonly #storage: SettingsStorage
  readonly #provider: Provider
  readonly #revisions: Revisions
  readonly #keeper: KeyKeeper | undefined
  readonly #onWarning: ManagerOptions['onWarning']
  readonly #oneAtATime = pLimit(1)
  /** By server id, the new names of MCP servers by their earlier ones, for tabs that still know them by those. */
  readonly #renames = new Map<string, Map<string, string>>()

  constructor({ storage, provider, credentials, onWarning }: ManagerOptions, ledger: Ledger) {
    this.#storage = storage
    this.#provider = provider
    this.#revisions = new Revisions(ledger)
    this.#keeper = credentials && new KeyKeeper(credentials, storage, ledger)
    this.#onWarning = onWarning
  }

  server(id: string): Server {
    const server = this.#provider.server(id)
    if (!server) throw new AcpError('UNKNOWN_SERVER', TEXTS.serverRemoved({ id }))
    return server
  }

  stored(id: string, user: unknown = this.#storage.layers().user): StoredServer {
    const entry = entryOf(user, id) ?? entryOf(this.#storage.layers().inline, id)
    return new StoredServer(entry, this.#provider.settings.cwd)
  }

  source(id: string): ServerView['source'] {
    const { user, inline } = this.#storage.layers()
    if (entryOf(inline, id) === undefined) return 'user'
    return (entryOf(user, id) ?? null) === null ? 'host' : 'override'
  }

  revision(stored: StoredServer): string {
    return this.#revisions.of(stored)
  }

  /** Resolves with the new server's id, which is made from `name`. */
  add(name: string, change: Change): Promise<string> {
    return this.#oneAtATime(async () => {
      const takenIds = this.#provider.servers().map(({ id }) => id)
      const id = freeServerId(name, takenIds)
      await this.#write(id, change, true)
      return id
    })
  }

  /** A server from the inline config is copied whole, because the user's entry replaces it whole. */
  change(id: string, change: Change): Promise<void> {
    return this.#oneAtATime(() => this.#write(this.server(id).id, change, false))
  }

  /** Applies what the user changed since `base` to the server as it is now. */
  async edit(id: string, edit: ServerEdit, revision: string, { base, overwrite = false }: EditOrigin): Promise<void> {
    const renames = this.#renames.get(id) ?? new Map<string, string>()
    let merged: ServerEdit = {}
    await this.change(id, (stored, writeValue) => {
      const current = { ...stored.config, name: stored.config.name || id }
      merged = mergeEdit(edit, {
        base,
        current,
        overwrite,
        renamed: (name) => renames.get(name),
        hasValueChanged: (name, then, now) => this.#revisions.hasChanged(stored, revision, name, then, now),
      })
      if (merged.name === current.name) delete merged.name
      return applyEdit(stored, merged, writeValue)
    })
    for (const { storedName, name } of merged.mcpServers ?? []) {
      if (storedName === undefined || storedName === name.trim()) continue
      for (const [earlier, latest] of renames) if (latest === storedName) renames.set(earlier, name.trim())
      this.#renames.set(id, renames.set(storedName, name.trim()))
    }
  }

  remove(id: string): Promise<void> {
    return this.#oneAtATime(async () => {
      const { name } = this.server(id).settings
      if (this.source(id) === 'host') throw new AcpError('INLINE_SERVER', TEXTS.inlineServer({ name }))
      const references = referencesOf(this.stored(id))
      await this.#storage.update((user) => withEntry(user, id, undefined))
      this.#renames.delete(id)
      await this.#release(references)
    })
  }

  async #write(id: string, change: Change, isNew: boolean): Promise<void> {
    const next = (user: Section, writeValue: WriteValue): Section => {
      const stored = this.stored(id, user)
      // The file may be ahead of the provider.
      const exists = [user, this.#storage.layers().inline].some((layer) => entryOf(layer, id) !== undefined)
      if (isNew && exists) throw new AcpError('CONFLICT', TEXTS.conflict({ fields: `servers.${id}` }))
      if (!isNew && !exists) throw new AcpError('UNKNOWN_SERVER', TEXTS.serverRemoved({ id }))
      const keys: Keys = JSON.parse(JSON.stringify(change(stored, writeValue)))
      if (isDeepStrictEqual(keys, stored.keys)) return user
      const [checked] = parseSettings({ cwd: stored.cwd, servers: { [id]: keys } }).servers
      if (checked && 'problem' in checked) throw new AcpError('INVALID_SERVER', checked.text)
      const staysShort = stored.isShort && Object.keys(keys).join() === 'command'
      return withEntry(user, id, staysShort ? keys.command : keys)
    }

    // A first pass checks the values as they were typed, and finds the keys among them.
    const typed: TypedValue[] = []
    next(Object(this.#storage.layers().user), (value) => typed[typed.push(value) - 1]!.value)
    const placements = (await this.#keeper?.place(id, typed)) ?? []
    const [replaced, fresh] = [true, false].map((wanted) => placements.filter((each) => each.isReplacement === wanted))
    const references = [...referencesOf(this.stored(id)), ...fresh!.map(({ credential }) => credential)]
    try {
      await this.#keeper?.store(fresh!)
      await this.#storage.update((user) => next(user, (value) => referenceTo(value, placements)))
      // A replaced key is stored after the settings, so that it never reaches an address that the same edit changed.
      await this.#keeper?.store(replaced!)
    } finally {
      await this.#release(references)
    }
    // A replaced key changes no setting, so the provider would not restart the server by itself.
    if (replaced!.length > 0)
      this.#provider
        .server(id)
        ?.restart()
        .catch(() => {})
  }

  async #release(references: readonly string[]): Promise<void> {
    await this.#keeper?.release(references).catch((error: unknown) => {
      this.#onWarning?.(`An unused key could not be deleted: ${String(error)}`)
    })
  }
}

function entryOf(layer: unknown, id: string): unknown {
  const { servers } = Object(layer)
  return isMap(servers) && Object.hasOwn(servers, id) ? servers[id] : undefined
}

function withEntry(user: Section, id: string, entry: unknown): Section {
  // The map would replace whatever stands in its place.
  if (!isMap(user.servers) && Object.keys(user.servers ?? {}).length > 0) {
    throw new AcpError('SETTINGS_INVALID', TEXTS.serversNotMap())
  }
  const servers = new Map(Object.entries(user.servers ?? {}))
  if (entry === undefined) servers.delete(id)
  else servers.set(id, entry)
  return { ...user, servers: Object.fromEntries(servers) }
}

const referencesOf = ({ keys }: StoredServer): string[] => referencesIn(JSON.stringify(keys))

function referenceTo({ mcpServer, name, value }: TypedValue, placements: readonly Placement[]): string {
  const placed = placements.find((each) => each.mcpServer === mcpServer && each.name === name && each.value === value)
  return placed ? `\${${placed.credential}}` : value
}
