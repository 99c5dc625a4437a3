import { randomUUID } from 'node:crypto'

/** Reported for every reply, which makes per-call, per-turn and running totals easy to tell apart. */
export const MOCK_USAGE = { input: 1000, cached: 200, output: 50 } as const

export const SIGNATURE = 'bW9jaw=='

export function newId(prefix: string): string {
  return prefix + randomUUID().replaceAll('-', '').slice(0, 12)
}

/** The APIs take either a string or a list of parts. */
export function partsOf<Part>(content: string | Part[] | null | undefined): (Part | { text: string })[] {
  return typeof content === 'string' ? [{ text: content }] : (content ?? [])
}

export function textsOf(content: string | { text?: string }[] | null | undefined): string[] {
  return partsOf(content).flatMap(({ text }) => text || [])
}
