import * as z from 'zod/mini'

/** An agent's malformed field counts as absent, and does not spoil the rest of its message. */
export function maybe<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> {
  return z.catch(z.optional(schema), undefined)
}

/** The well-formed items of a list. */
export function listOf<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return z.pipe(
    z.catch(z.array(maybe(schema)), []),
    z.transform((items) => items.filter((item) => item !== undefined)),
  )
}
