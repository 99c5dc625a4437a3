import stripJsonComments from 'strip-json-comments'
import type { Json } from './facts.ts'

const EMPTY: Json = Object.freeze({})

export function asObject(value: unknown): Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Json) : EMPTY
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : []
}

export function asString(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

export function asInteger(value: unknown): number | undefined {
  return Number.isSafeInteger(value) ? (value as number) : undefined
}

export function parseJsonc(text: string | undefined): Json | undefined {
  if (text === undefined) return undefined
  try {
    return asObject(JSON.parse(stripJsonComments(text.trim(), { trailingCommas: true })))
  } catch {
    return undefined
  }
}
