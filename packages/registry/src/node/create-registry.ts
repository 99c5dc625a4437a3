import { join, resolve } from 'node:path'
import { json } from 'node:stream/consumers'
import { checkArguments, compact, type ArgumentRules } from '@dsh-llm-acp/base'
import { parseRegistry } from '../parse-registry.ts'
import { planLaunch } from '../plan-launch.ts'
import { PLATFORMS } from '../platforms.ts'
import { RegistryError } from '../registry-error.ts'
import { starterEntries } from '../starter-entries.ts'
import { texts } from '../texts.ts'
import type {
  RegistryIndex,
  AgentOffer,
  InstallProgress,
  Launch,
  Platform,
  RegistryEntry,
  RegistryListing,
} from '../types.ts'
import { describeUrl, download } from './download.ts'
import { fetchIcons, iconKey, type Icons } from './fetch-icons.ts'
import { IndexCache } from './index-cache.ts'
import { findOnPath, inspectHost, type InspectedHost } from './inspect-host.ts'
import { removeInstall } from './install-binary.ts'
import { cancelled } from './install-errors.ts'
import { installOffer } from './install-offer.ts'
import { DEFAULT_LIMITS, type Limits } from './limits.ts'
import { sweepStaging } from './staging.ts'

export const DEFAULT_REGISTRY_URL = 'https://cdn.agentclientprotocol.com/registry/v1/latest/registry.json'

export interface RegistryOptions {
  /** Holds the cached index and, under `agents`, the installs. Made on first use. */
  directory: string
  url?: string
  /** Defaults to this machine's. */
  platform?: Platform
  limits?: Partial<Limits>
}

export interface ListOptions {
  /** Use no network: list the cache, or else the built-in entries. */
  offline?: boolean
  signal?: AbortSignal
}

export interface InstallOptions {
  /** Run the offer's `programOnPath`, if it has one, instead of downloading. */
  useProgramOnPath?: boolean
  /** Called for every piece of data, so throttle what it draws. */
  onProgress?: (progress: InstallProgress) => void
  signal?: AbortSignal
}

export interface Registry {
  /** Fetches the index, falling back to the cache and then to the built-in entries. A failed fetch does not reject. */
  list(options?: ListOptions): Promise<RegistryListing>
  /** Makes an offer runnable and returns its command. Only a binary is downloaded here. */
  install(offer: AgentOffer, options?: InstallOptions): Promise<Launch>
  /** Deletes the install that a command runs. Resolves to `false`, changing nothing, for any other command. */
  uninstall(command: string): Promise<boolean>
}

/** Node fires a timer of any other length at once, or refuses it. */
const isTimeout = (ms: unknown): boolean => Number.isInteger(ms) && Number(ms) > 0 && Number(ms) < 2 ** 31

const OPTIONS: ArgumentRules = {
  directory: 'text',
  'platform?': [...PLATFORMS],
  ...Object.fromEntries(
    Object.keys(DEFAULT_LIMITS).map((key) => [
      `limits.${key}?`,
      key.endsWith('Ms') ? { fits: isTimeout, expected: texts.aTimeout() } : 'amount',
    ]),
  ),
}
const INSTALL: ArgumentRules = {
  offer: { fits: (offer) => Boolean(Object(offer).entry && Object(offer).plan), expected: texts.anOffer() },
  'onProgress?': 'function',
  'signal?': 'signal',
}

/** Touches neither disk nor network until a method is called. */
export function createRegistry(options: RegistryOptions): Registry {
  checkArguments('createRegistry', options, OPTIONS, RegistryError)
  const { url = DEFAULT_REGISTRY_URL } = options
  const limits = { ...DEFAULT_LIMITS, ...compact(options.limits ?? {}) }
  const directory = resolve(options.directory)
  const installs = join(directory, 'agents')
  const cache = new IndexCache(directory, url)

  async function refresh(signal: AbortSignal | undefined): Promise<RegistryListing['error']> {
    const deadline = (): AbortSignal =>
      AbortSignal.any([AbortSignal.timeout(limits.listTimeoutMs), ...(signal ? [signal] : [])])
    try {
      const index = await fetchIndex(url, limits, deadline())
      const known = (await cache.read())?.icons ?? {}
      const icons = await fetchIcons(index.entries, { origin: new URL(url).origin, known, limits, signal: deadline() })
      await cache.write({ ...index, icons, fetchedAt: Date.now() })
      return undefined
    } catch (error) {
      const { code, message, text } = error as RegistryError
      return { code, message, text }
    }
  }

  return {
    async list({ offline = false, signal } = {}) {
      checkArguments('list', { signal }, { 'signal?': 'signal' }, RegistryError)
      const error = offline ? undefined : await refresh(signal)
      if (signal?.aborted) throw cancelled(signal)
      const [snapshot, host] = await Promise.all([cache.read(), inspectHost(options.platform), sweepStaging(installs)])
      const { entries = starterEntries(), icons = {}, skipped = [], fetchedAt } = snapshot ?? {}
      const offers = await Promise.all(entries.map((entry) => toOffer(entry, host, icons)))
      const fallback = snapshot ? 'cached' : 'built-in'
      return {
        source: offline || error ? fallback : 'live',
        fetchedAt,
        error,
        platform: host.platform,
        offers,
        skipped,
      }
    },
    async install(offer, installOptions = {}) {
      checkArguments('install', { ...installOptions, offer }, INSTALL, RegistryError)
      let listenerError: unknown
      function onProgress(progress: InstallProgress): void {
        try {
          installOptions.onProgress?.(progress)
        } catch (error) {
          throw (listenerError = error)
        }
      }
      // On its way out, the caller's own error would be taken for a fault of the network or the archive.
      return installOffer(offer, { ...installOptions, onProgress, directory: installs, limits }).catch(
        (error: unknown) => Promise.reject(listenerError ?? error),
      )
    },
    async uninstall(command) {
      checkArguments('uninstall', { command }, { command: 'string' }, RegistryError)
      return removeInstall(installs, command)
    },
  }
}

async function toOffer(entry: RegistryEntry, host: InspectedHost, icons: Icons): Promise<AgentOffer> {
  const offer = { entry, plan: planLaunch(entry, host), iconDataUrl: icons[iconKey(entry)] }
  return { ...offer, ...(await findOnPath(offer, host)) }
}

async function fetchIndex(url: string, limits: Limits, signal: AbortSignal): Promise<RegistryIndex> {
  try {
    const body = download(url, { maxBytes: limits.indexBytes, stallTimeoutMs: limits.stallTimeoutMs, signal })
    return parseRegistry(await json(body))
  } catch (cause) {
    if (RegistryError.is(cause)) throw cause
    throw new RegistryError('INVALID_INDEX', texts.indexNotJson({ url: describeUrl(url) }), { cause })
  }
}
