import { isDeepStrictEqual } from 'node:util'
import { isMap } from '@dsh-llm-acp/provider'

export type SettingsEdit =
  | { op: 'set'; path: readonly string[]; value: unknown }
  | { op: 'unset'; path: readonly string[] }

/** The writes that turn `before` into `after`, each at the deepest path that differs. `undefined` is absent. */
export function editsBetween(path: readonly string[], before: unknown, after: unknown): SettingsEdit[] {
  if (isDeepStrictEqual(before, after)) return []
  if (after === undefined) return [{ op: 'unset', path }]
  if (!isMap(before) || !isMap(after)) return [{ op: 'set', path, value: after }]
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  const keys = new Set([...old.keys(), ...next.keys()])
  return [...keys].flatMap((key) => editsBetween([...path, key], old.get(key), next.get(key)))
}
