import type { Json } from '@dsh-llm-acp/dialects'
import { LIMITS } from './limits.ts'

export type Mask = (text: string) => string

export const CUT = '[…]'

/** Masks, then keeps the start and the end. In the other order, a secret split by the cut would show. */
export function clipText(text: string, mask: Mask, limit: number = LIMITS.text): string {
  const masked = mask(text)
  if (masked.length <= limit) return masked
  const half = Math.floor(limit / 2)
  return joinAroundCut(masked.slice(0, half), masked.slice(masked.length - half))
}

export function joinAroundCut(head: string, tail: string): string {
  // `toWellFormed` mends a split surrogate pair, and its flat result no longer keeps the whole text alive.
  return `${head}\n${CUT}\n${tail}`.toWellFormed()
}

export function clipTitle(title: string, mask: Mask): string {
  return clipText(title, mask, LIMITS.title)
}

/** A masked copy of bounded size and depth, without `undefined` fields. */
export function clipInput(
  input: Json,
  mask: Mask,
  limits: { text: number; input: number } = LIMITS,
): { input: Json; isWhole: boolean } {
  let budget = limits.input
  let isWhole = true

  function cut(): string {
    isWhole = false
    return CUT
  }

  function copy(value: unknown, depth: number): unknown {
    budget -= 8
    if (typeof value === 'string') return copyText(value, limits.text)
    if (typeof value !== 'object' || value === null) return value
    if (depth > LIMITS.inputDepth) return cut()
    return Array.isArray(value) ? copyArray(value, depth) : copyObject(value as Json, depth)
  }

  function copyText(value: string, limit: number): string {
    const text = clipText(value, mask, limit)
    isWhole &&= value.length <= limit
    budget -= text.length
    return text
  }

  function copyArray(array: readonly unknown[], depth: number): unknown[] {
    const items: unknown[] = []
    for (const item of array) {
      if (budget < 0) return [...items, cut()]
      items.push(copy(item, depth + 1))
    }
    return items
  }

  function copyObject(object: Json, depth: number): Json {
    const entries: [string, unknown][] = []
    for (const key of Object.keys(object)) {
      if (budget < 0) return Object.fromEntries([...entries, ['…', cut()]])
      if (object[key] !== undefined) entries.push([copyText(key, LIMITS.title), copy(object[key], depth + 1)])
    }
    return Object.fromEntries(entries)
  }

  const clipped = copyObject(input, 0)
  return { input: clipped, isWhole }
}
