// Schemas for maps whose keys the user chooses.
import * as z from 'zod/mini'
import { STRICTEST_FIRST } from '../conversation.ts'
import { FAULTS } from './texts.ts'
import { isBlank, isMap, lenient, refuse } from './values.ts'

export function mapOf<Value>(value: z.ZodMiniType<Value>, exampleKey: string): z.ZodMiniType<Record<string, Value>> {
  return lenient(
    (map, context) => {
      if (!isMap(map)) return refuse(context, FAULTS.notMap({ key: exampleKey }))
      const entries = Object.entries(map).map(separate)
      return Object.fromEntries(entries.filter(([, to]) => !isBlank(to)))
    },
    z.record(z.string(), value),
  )
}

/** YAML reads `{a:b}` and `{a=b}` as a key with no value. */
function separate([key, value]: [string, unknown]): [string, unknown] {
  const [, before, after] = (value === null && /^([^:=]+)[:=](.+)$/.exec(key)) || []
  return before ? [before.trim(), after] : [key, value]
}

/** `Read Only` and `readonly` mean `read-only`. Any other key may be the host's own name for a preset. */
export function byPreset<Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Record<string, Value>> {
  const letters = (key: string): string => key.toLowerCase().replaceAll(/[\s_\p{Dash}]/gu, '')
  const respell = z.transform((typed: Record<string, Value>) => {
    const map = new Map(Object.entries(typed))
    for (const [key, to] of Object.entries(typed)) {
      const meant = [...STRICTEST_FIRST, 'plan'].find((known) => letters(known) === letters(key))
      if (!meant || map.has(meant)) continue
      map.set(meant, to)
      // A host may also have a preset named `Plan`, which the key `plan` does not cover.
      if (meant !== 'plan') map.delete(key)
    }
    return Object.fromEntries(map)
  })
  return z.pipe(mapOf(value, 'read-only'), respell)
}
