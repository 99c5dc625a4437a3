import { buffer } from 'node:stream/consumers'
import pLimit from 'p-limit'
import type { RegistryEntry } from '../types.ts'
import { download } from './download.ts'
import type { Limits } from './limits.ts'

const CONCURRENCY = 8

/** Data URLs by `iconKey`. */
export type Icons = Record<string, string>

/** An icon's URL stays the same across releases, so a new version fetches it again. */
export function iconKey({ version, icon }: RegistryEntry): string {
  return `${version} ${icon}`
}

/**
 * Fetches the icons that are not known yet; one that fails is left out. Only the index's own origin is asked,
 * so that an entry cannot make every listing contact a host of its choice.
 */
export async function fetchIcons(
  entries: RegistryEntry[],
  options: { origin: string; known: Icons; limits: Limits; signal: AbortSignal },
): Promise<Icons> {
  const { origin, known, limits, signal } = options
  const fetchIcon = async (url: string): Promise<string | undefined> => {
    const svg = await buffer(
      download(url, { maxBytes: limits.iconBytes, stallTimeoutMs: limits.stallTimeoutMs, signal }),
    )
    return svg.includes('<svg') ? `data:image/svg+xml;base64,${svg.toString('base64')}` : undefined
  }

  const icons: Icons = {}
  await pLimit(CONCURRENCY).map(entries, async (entry) => {
    if (!entry.icon || URL.parse(entry.icon)?.origin !== origin) return
    const key = iconKey(entry)
    const icon = known[key] ?? (signal.aborted ? undefined : await fetchIcon(entry.icon).catch(() => undefined))
    if (icon) icons[key] = icon
  })
  return icons
}
