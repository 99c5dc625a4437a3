import { join, resolve, sep } from 'node:path'
import type { Ledger } from '../ledger.ts'
import type { ManagerOptions } from '../options.ts'
import type { ServerStore } from '../servers/server-store.ts'
import type { AgentLibrary } from './agent-library.ts'

/** Knows which downloaded programs belong to a server, also after its command was edited, and deletes unused ones. */
export class Downloads {
  readonly #options: ManagerOptions
  readonly #store: ServerStore
  readonly #library: AgentLibrary
  readonly #ledger: Ledger

  constructor(options: ManagerOptions, store: ServerStore, library: AgentLibrary, ledger: Ledger) {
    this.#options = options
    this.#store = store
    this.#library = library
    this.#ledger = ledger
  }

  of(serverId: string): string[] {
    const folder = join(resolve(this.#options.directory), 'agents') + sep
    const named = this.#store.stored(serverId).words.filter((word) => word.startsWith(folder))
    const { downloads } = this.#ledger.facts
    return [...new Set([...named, ...(Object.hasOwn(downloads, serverId) ? downloads[serverId]! : [])])]
  }

  /** Whether removing the server would delete a program. */
  goWith(serverId: string): boolean {
    return this.of(serverId).some((program) => !this.#isUsed(program, serverId))
  }

  /** Call it before the command changes. The new one may run the same program through a script. */
  remember(serverId: string): void {
    const programs = this.of(serverId)
    if (programs.length > 0) this.#ledger.update(({ downloads }) => void (downloads[serverId] = programs))
  }

  forget(serverId: string): void {
    if (Object.hasOwn(this.#ledger.facts.downloads, serverId)) {
      this.#ledger.update(({ downloads }) => void delete downloads[serverId])
    }
  }

  /** Deletes the programs once no process runs them, unless a server has them by then. */
  release(programs: readonly string[]): void {
    const { provider, onWarning } = this.#options
    const uninstall = async (): Promise<void> => {
      await provider.drained()
      for (const program of programs) if (!this.#isUsed(program)) await this.#library.uninstall(program)
    }
    uninstall().catch((error: unknown) => onWarning?.(`An unused agent could not be deleted: ${String(error)}`))
  }

  #isUsed(program: string, exceptBy?: string): boolean {
    const servers = this.#options.provider.servers()
    return servers.some(
      ({ id }) =>
        id !== exceptBy &&
        (this.of(id).includes(program) || this.#store.stored(id).words.some((word) => word.includes(program))),
    )
  }
}
