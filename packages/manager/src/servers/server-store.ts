import { createHmac, randomBytes } from 'node:crypto'
import { AcpError, isMap, parseSettings, type Provider, type Server } from '@dsh-llm-acp/provider'
import type { ServerView } from '@dsh-llm-acp/settings-ui'
import pLimit from 'p-limit'
import type { SettingsStorage } from '../options.ts'
import { ownValue } from './own-value.ts'
import { freeServerId } from './name-server.ts'
import { StoredServer } from './stored-server.ts'

type Keys = Record<string, unknown>

/** Reads and writes the servers in the user's settings, one write at a time. */
export class ServerStore {
  readonly #storage: SettingsStorage
  readonly #provider: Provider
  /** Keys the revisions, so that a guess at a secret cannot be checked against one. */
  readonly #salt = randomBytes(32)
  readonly #oneAtATime = pLimit(1)

  constructor(storage: SettingsStorage, provider: Provider) {
    this.#storage = storage
    this.#provider = provider
  }

  server(id: string): Server {
    const server = this.#provider.server(id)
    if (!server) throw new AcpError('UNKNOWN_SERVER', `The server "${id}" has been removed. Add it again to use it.`)
    return server
  }

  stored(id: string): StoredServer {
    const { user, inline } = this.#entries(id)
    return new StoredServer(user ?? inline, this.#provider.settings.cwd)
  }

  source(id: string): ServerView['source'] {
    const { user, inline } = this.#entries(id)
    if (inline === undefined) return 'user'
    return user === undefined || user === null ? 'host' : 'override'
  }

  revision(id: string): string {
    return createHmac('sha256', this.#salt)
      .update(JSON.stringify(this.stored(id).keys))
      .digest('base64url')
  }

  /** Resolves with the new server's id, which is made from `name`. */
  add(name: string, keys: Keys): Promise<string> {
    return this.#oneAtATime(async () => {
      const takenIds = this.#provider.servers().map(({ id }) => id)
      const id = freeServerId(name, takenIds)
      await this.#write(id, keys)
      return id
    })
  }

  /** A server from the inline config is copied whole, because the user's entry replaces it whole. */
  change(id: string, next: (stored: StoredServer) => Keys, revision?: string): Promise<void> {
    return this.#oneAtATime(async () => {
      const { name } = this.server(id).settings
      if (revision !== undefined && revision !== this.revision(id)) {
        throw new AcpError('CONFLICT', `${name} was changed elsewhere. Look at its settings, then save again.`)
      }
      await this.#write(id, next(this.stored(id)))
    })
  }

  remove(id: string): Promise<void> {
    return this.#oneAtATime(async () => {
      const { name } = this.server(id).settings
      const source = this.source(id)
      if (source === 'host') {
        throw new AcpError('INLINE_SERVER', `${name} comes from the plugin's inline config. Remove it there.`)
      }
      await this.#put(id, undefined)
    })
  }

  async #write(id: string, keys: Keys): Promise<void> {
    const [checked] = parseSettings({ cwd: this.#provider.settings.cwd, servers: { [id]: keys } }).servers
    if (checked && 'problem' in checked) throw new AcpError('INVALID_SERVER', checked.problem)
    const servers = ownValue(this.#storage.layers().user, 'servers')
    // A write by path would replace whatever stands in place of the map.
    if (!isMap(servers) && Object.keys(servers ?? {}).length > 0) {
      throw new AcpError('SETTINGS_INVALID', '"servers" is not a map. Correct it in the configuration file first.')
    }
    await this.#put(id, keys)
  }

  #put(id: string, keys: Keys | undefined): Promise<void> {
    return this.#storage.update((user) => ({ ...user, servers: { ...Object(user.servers), [id]: keys } }))
  }

  #entries(id: string): { user: unknown; inline: unknown } {
    const { user, inline } = this.#storage.layers()
    return { user: ownValue(ownValue(user, 'servers'), id), inline: ownValue(ownValue(inline, 'servers'), id) }
  }
}
