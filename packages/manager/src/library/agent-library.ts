import { AcpError } from '@dsh-llm-acp/base'
import { matchEntry, type AgentOffer, type Launch, type RegistryListing } from '@dsh-llm-acp/registry'
import { createRegistry, type Registry } from '@dsh-llm-acp/registry/node'
import type { FailedInstall, InstallView } from '@dsh-llm-acp/settings-ui'
import { toFailure } from '../secrets/redactor-of.ts'
import { TEXTS } from '../texts.ts'

const FRESH_MS = 600_000
const PROGRESS_INTERVAL_MS = 150

interface Source {
  url: string | undefined
  registry: Registry
  /** What the page was last shown, or else the cache. */
  listing: Promise<RegistryListing>
}

export interface AgentMatch {
  offer: AgentOffer
  update: string | undefined
}

interface LibraryOptions {
  directory: string
  url(): string | undefined
  onChange(): void
}

/** The registry's agents and the installs that are under way. Only `fetch` and `install` use the network. */
export class AgentLibrary {
  readonly #options: LibraryOptions
  readonly #installs = new Map<string, { abort: AbortController; view?: InstallView }>()
  /** Kept until the next try, because the tab that began the install may be gone. */
  readonly #failed = new Map<string, FailedInstall>()
  #current: Source | undefined

  constructor(options: LibraryOptions) {
    this.#options = options
  }

  get installs(): InstallView[] {
    return [...this.#installs.values()].flatMap(({ view }) => view ?? [])
  }

  get failedInstalls(): FailedInstall[] {
    return [...this.#failed.values()]
  }

  async fetch(refresh: boolean): Promise<RegistryListing> {
    const source = this.#source()
    const known = await source.listing
    if (!refresh && known.source === 'live' && Date.now() - (known.fetchedAt ?? 0) < FRESH_MS) return known
    const listing = await source.registry.list()
    source.listing = Promise.resolve(listing)
    this.#options.onChange()
    return listing
  }

  async offer(agentId: string): Promise<AgentOffer> {
    const offer = (await this.#source().listing).offers.find(({ entry }) => entry.id === agentId)
    if (!offer) throw new AcpError('UNKNOWN_AGENT', TEXTS.agentUnlisted({ agent: agentId }))
    return offer
  }

  /** The agent that a command runs. */
  async match([command, ...args]: readonly string[]): Promise<AgentMatch | undefined> {
    if (command === undefined) return undefined
    const { offers } = await this.#source().listing
    const entries = offers.map(({ entry }) => entry)
    const match = matchEntry({ command, args }, entries)
    const offer = offers.find(({ entry, programOnPath, versionOnPath }) =>
      match ? entry === match.entry : versionOnPath && programOnPath === command,
    )
    return offer && { offer, update: offer.plan.kind === 'unsupported' ? undefined : match?.update }
  }

  /** The agent's command, or `undefined` if the install was cancelled. */
  async install(offer: AgentOffer, useProgramOnPath = false): Promise<Launch | undefined> {
    const { id: agentId, name } = offer.entry
    if (this.#installs.has(agentId)) {
      throw new AcpError('INSTALL_RUNNING', TEXTS.installRunning({ name }))
    }
    this.#failed.delete(agentId)
    const abort = new AbortController()
    let announcing: NodeJS.Timeout | undefined
    const show = (view?: InstallView): void => {
      this.#installs.set(agentId, { abort, view })
      announcing ??= setTimeout(() => {
        announcing = undefined
        this.#options.onChange()
      }, PROGRESS_INTERVAL_MS)
    }
    const downloads = offer.plan.kind === 'binary' && !useProgramOnPath
    show(downloads ? { agentId, phase: 'download', receivedBytes: 0 } : undefined)
    try {
      return await this.#source().registry.install(offer, {
        useProgramOnPath,
        signal: abort.signal,
        onProgress: ({ phase, bytes, totalBytes }) => show({ agentId, phase, receivedBytes: bytes, totalBytes }),
      })
    } catch (error) {
      if (abort.signal.aborted) return undefined
      this.#failed.set(agentId, { agentId, name, failure: toFailure(error) })
      throw error
    } finally {
      clearTimeout(announcing)
      this.#installs.delete(agentId)
      this.#options.onChange()
    }
  }

  /** Also dismisses the failure of an install that has ended. */
  cancel(agentId: string): void {
    if (this.#failed.delete(agentId)) this.#options.onChange()
    this.#installs.get(agentId)?.abort.abort()
  }

  close(): void {
    for (const agentId of this.#installs.keys()) this.cancel(agentId)
  }

  /** Does nothing for a program that was not installed here. */
  async uninstall(command: string): Promise<void> {
    await this.#source().registry.uninstall(command)
  }

  #source(): Source {
    const url = this.#options.url()
    if (!this.#current || this.#current.url !== url) {
      const registry = createRegistry({ directory: this.#options.directory, url })
      this.#current = { url, registry, listing: registry.list({ offline: true }) }
    }
    return this.#current
  }
}
