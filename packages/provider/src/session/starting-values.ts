import * as z from 'zod/mini'
import type { ServerContext } from '../server/server-context.ts'
import type { OpenSession } from './open-session.ts'

const storedSchema = z.object({
  version: z.literal(1),
  values: z.array(z.tuple([z.string(), z.union([z.string(), z.boolean()])])),
})

/** The options that we have set in one agent session, each with the value to go back to. */
export interface StartingValues {
  values: ReadonlyMap<string, string | boolean>
  /** `undefined` forgets the option. */
  set(id: string, value: string | boolean | undefined): Promise<void>
}

const known = new WeakMap<OpenSession, Promise<StartingValues>>()

/** They are stored, since an agent may keep its options through a restore. A failing store only costs that. */
export function startingValuesOf(server: ServerContext, open: OpenSession): Promise<StartingValues> {
  const loading = known.get(open) ?? load(server, open)
  known.set(open, loading)
  return loading
}

async function load({ settings, environment: { store } }: ServerContext, open: OpenSession): Promise<StartingValues> {
  const key = JSON.stringify(['starting-values', settings.id, open.session.id])
  const stored = open.isRestored ? await store.read(key).catch(() => undefined) : undefined
  const values = new Map(storedSchema.safeParse(stored).data?.values)
  return {
    values,
    async set(id, value) {
      if (values.get(id) === value) return
      if (value === undefined) values.delete(id)
      else values.set(id, value)
      await store.write(key, { version: 1, values: [...values] }).catch(() => {})
    },
  }
}
