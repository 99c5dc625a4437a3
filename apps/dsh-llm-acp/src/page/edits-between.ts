import { isDeepStrictEqual } from 'node:util'
import { isMap } from '@dsh-llm-acp/provider'
import type { SettingsEdit } from '../host/host.ts'
import { ownValue } from './own-value.ts'

/** The writes that turn `before` into `after`, each at the deepest path that differs. `undefined` is absent. */
export function editsBetween(path: readonly string[], before: unknown, after: unknown): SettingsEdit[] {
  if (isDeepStrictEqual(before, after)) return []
  if (after === undefined) return [{ op: 'unset', path }]
  // dsh takes only JSON, which has no `undefined`.
  if (!isMap(before) || !isMap(after)) return [{ op: 'set', path, value: JSON.parse(JSON.stringify(after)) }]
  const keys = new Set([...Object.keys(before), ...Object.keys(after)])
  return [...keys].flatMap((key) => editsBetween([...path, key], ownValue(before, key), ownValue(after, key)))
}
