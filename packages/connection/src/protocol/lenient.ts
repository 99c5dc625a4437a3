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

/** Seconds since the epoch stay below this for three thousand years. */
const MAX_SECONDS = 1e11

/** A date, or a count of seconds or milliseconds, as milliseconds since the epoch. */
export const WireTime: z.ZodMiniType<number | undefined> = z.pipe(
  z.union([z.string(), z.number()]),
  z.transform(
    (time) => new Date(typeof time === 'number' && time < MAX_SECONDS ? time * 1000 : time).getTime() || undefined,
  ),
)
