import { isDeepStrictEqual } from 'node:util'
import type { SettingsEdit } from '../host/host.ts'

export function isMap(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]'
}

export function own(map: unknown, key: string): unknown {
  return isMap(map) && Object.hasOwn(map, key) ? map[key] : undefined
}

/** The writes that turn `before` into `after`, each at the deepest path that differs. `undefined` is absent. */
export function settingsOps(path: readonly string[], before: unknown, after: unknown): SettingsEdit[] {
  if (isDeepStrictEqual(before, after)) return []
  if (after === undefined) return [{ op: 'unset', path }]
  // dsh takes only JSON, which has no `undefined`.
  if (!isMap(before) || !isMap(after)) return [{ op: 'set', path, value: JSON.parse(JSON.stringify(after)) }]
  const keys = new Set([...Object.keys(before), ...Object.keys(after)])
  return [...keys].flatMap((key) => settingsOps([...path, key], own(before, key), own(after, key)))
}
