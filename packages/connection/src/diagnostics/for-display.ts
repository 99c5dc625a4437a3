import { revealControls } from '@dsh-llm-acp/base'
import { isRecord } from '../transport/parse-message.ts'
import type { Secrets } from './secrets.ts'

/** Fields that go back to the agent, or that programs compare. */
const VERBATIM = new Set(['id', 'current', 'cwd', 'nextCursor', 'category', 'type', 'state', 'code'])

/**
 * A copy of what an agent has described, without secrets and with its control characters spelt out. Every string
 * counts as display text unless its field is listed above, so a new field is safe from the start.
 */
export function forDisplay<T>(value: T, secrets: Secrets): T {
  if (typeof value === 'string') return revealControls(secrets.mask(value)) as T
  if (Array.isArray(value)) return value.map((item: unknown) => forDisplay(item, secrets)) as T
  if (!isRecord(value)) return value
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    VERBATIM.has(key) ? field : forDisplay(field, secrets),
  ])
  return Object.fromEntries(fields) as T
}
