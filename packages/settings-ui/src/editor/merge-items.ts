export interface Versions<Value> {
  /** What the user's edit started from. */
  base: Value
  edited: Value
  /** What is stored now, which may have changed elsewhere. */
  current: Value
}

/** The current list with the user's additions, changes and removals. Items that the user left alone follow it. */
export function mergeItems<Item>(
  { base, edited, current }: Versions<readonly Item[]>,
  keyOf: (item: Item) => string | undefined,
): Item[] {
  const withKeyOf = (item: Item, list: readonly Item[]): Item[] => list.filter((other) => keyOf(other) === keyOf(item))
  const isUntouched = (item: Item): boolean => JSON.stringify(withKeyOf(item, base)) === JSON.stringify([item])
  return [
    ...edited.flatMap((item) => (isUntouched(item) ? withKeyOf(item, current) : [item])),
    ...current.filter((item) => withKeyOf(item, [...base, ...edited]).length === 0),
  ]
}

export function mergeEntries<Value>(maps: Versions<Readonly<Record<string, Value>>>): Record<string, Value> {
  const { entries } = Object
  const lists = { base: entries(maps.base), edited: entries(maps.edited), current: entries(maps.current) }
  return Object.fromEntries(mergeItems(lists, ([key]) => key))
}
