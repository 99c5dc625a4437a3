import { isDeepStrictEqual } from 'node:util'
import { isMap } from '@dsh-llm-acp/provider'
import { diffArrays } from 'diff'

export type Path = readonly (string | number)[]

/** Each path holds for the value as the earlier changes have left it. */
export type Change =
  | { op: 'set'; path: Path; value: unknown }
  | { op: 'remove'; path: Path }
  | { op: 'rename'; path: Path; key: string }
  /** `added` is a map for a map, and a list for a list, where its first item gets the `index`. */
  | { op: 'insert'; path: Path; index?: number; added: object }

/** The smallest changes that turn one JSON value into another. No collection is left empty on the way. */
export function changesBetween(before: unknown, after: unknown, path: Path = []): Change[] {
  if (isDeepStrictEqual(before, after)) return []
  if (isFilled(before) && isFilled(after)) {
    if (isMap(before) && isMap(after)) return mapChanges(before, after, path)
    if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path)
  }
  return [{ op: 'set', path, value: after }]
}

const isFilled = (value: unknown): boolean => typeof value === 'object' && Object.keys(value ?? {}).length > 0

function mapChanges(before: Record<string, unknown>, after: Record<string, unknown>, path: Path): Change[] {
  const [oldKeys, newKeys] = [Object.keys(before), Object.keys(after)]
  const added = new Map(Object.entries(after).filter(([key]) => !Object.hasOwn(before, key)))
  const removals: Change[] = []
  const edits = oldKeys.flatMap((key, index): Change[] => {
    if (Object.hasOwn(after, key)) return changesBetween(before[key], after[key], [...path, key])
    const successor = newKeys[index] ?? ''
    if (added.has(successor) && likeness(before[key], after[successor]) > 0) {
      added.delete(successor)
      const inner = changesBetween(before[key], after[successor], [...path, successor])
      return [{ op: 'rename', path: [...path, key], key: successor }, ...inner]
    }
    removals.push({ op: 'remove', path: [...path, key] })
    return []
  })
  const insertions: Change[] = added.size > 0 ? [{ op: 'insert', path, added: Object.fromEntries(added) }] : []
  return [...edits, ...insertions, ...removals]
}

function listChanges(before: unknown[], after: unknown[], path: Path): Change[] {
  const changes: Change[] = []
  let index = 0
  let gone: unknown[] = []
  let come: unknown[] = []

  /** Pairs the items that are most alike, so that an edited item is edited and not written anew. */
  function replace(old: unknown[], next: unknown[]): void {
    if (old.length === 0 || next.length === 0) {
      if (next.length > 0) changes.push({ op: 'insert', path, index, added: next })
      for (const _ of old) changes.push({ op: 'remove', path: [...path, index] })
      index += next.length
      return
    }
    const [from, to] = mostAlike(old, next)
    replace(old.slice(0, from), next.slice(0, to))
    changes.push(...changesBetween(old[from], next[to], [...path, index++]))
    replace(old.slice(from + 1), next.slice(to + 1))
  }

  for (const { added, removed, value } of diffArrays(before, after, { comparator: isDeepStrictEqual })) {
    if (added) come = value
    else if (removed) gone = value
    else {
      replace(gone, come)
      gone = come = []
      index += value.length
    }
  }
  replace(gone, come)
  return changes
}

function mostAlike(old: unknown[], next: unknown[]): [from: number, to: number] {
  let best = { from: 0, to: 0, score: 0 }
  for (const [from, item] of old.entries()) {
    for (const [to, other] of next.entries()) {
      const score = likeness(item, other)
      if (score > best.score) best = { from, to, score }
    }
  }
  return [best.from, best.to]
}

/** How many entries two maps have in common. */
function likeness(one: unknown, other: unknown): number {
  if (!isMap(one) || !isMap(other)) return 0
  return Object.keys(one).filter((key) => isDeepStrictEqual(one[key], other[key])).length
}
