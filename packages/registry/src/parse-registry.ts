import * as z from 'zod/mini'
import { describeFlaw, readEntry } from './entry-schema.ts'
import { RegistryError } from './registry-error.ts'
import { texts } from './texts.ts'
import type { RegistryEntry, RegistryIndex, SkippedEntry } from './types.ts'

const MAX_ENTRIES = 2000

const indexSchema = z.object({ agents: z.array(z.unknown()) })

/** Reads the index's JSON value. An invalid entry, or one that repeats an id, is skipped alone. */
export function parseRegistry(json: unknown): RegistryIndex {
  const agents = indexSchema.safeParse(json).data?.agents
  if (!agents)
    throw new RegistryError('INVALID_INDEX', typeof json === 'string' ? texts.indexIsText() : texts.notAnIndex())
  if (agents.length > MAX_ENTRIES) throw new RegistryError('TOO_LARGE', texts.indexTooLong({ limit: MAX_ENTRIES }))

  const entries = new Map<string, RegistryEntry>()
  const skipped: SkippedEntry[] = []
  for (const [index, agent] of agents.entries()) {
    const { data: entry, error } = readEntry(agent)
    if (error) skipped.push({ index, reason: describeFlaw(error) })
    else if (entries.has(entry.id)) skipped.push({ index, reason: `id ${entry.id} is already taken` })
    else entries.set(entry.id, entry)
  }
  return { entries: [...entries.values()], skipped }
}
