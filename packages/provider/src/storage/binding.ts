import { AcpError } from '@dsh-llm-acp/connection'
import * as z from 'zod/mini'
import type { Store } from './store.ts'

const bindingSchema = z.object({
  version: z.literal(1),
  /** The ids of the messages that may have reached the agent. */
  sent: z.array(z.string()),
  /** Present only while the agent session is known to hold `sent`, and may be restored. */
  session: z.optional(
    z.object({
      id: z.string(),
      /** A session id means nothing to another agent or in another workspace. */
      agent: z.string(),
      cwd: z.string(),
      /** The mode that the agent began in, to return to when a preset names none. */
      firstMode: z.optional(z.string()),
      /** A digest of the latest system prompt that it was given. */
      system: z.optional(z.string()),
    }),
  ),
})

export type Binding = z.infer<typeof bindingSchema>
export type BoundSession = NonNullable<Binding['session']>

const UNBOUND: Binding = { version: 1, sent: [] }

/** The stored link between one conversation and one server. */
export interface BindingFile {
  /** One that is missing, damaged or of another version reads as unbound, so the history is sent instead. */
  read(): Promise<Binding>
  write(binding: Omit<Binding, 'version'>): Promise<void>
}

export function bindingFile(store: Store, server: string, conversation: string): BindingFile {
  const key = JSON.stringify(['binding', server, conversation])
  return {
    read: async () => bindingSchema.safeParse(await store.read(key).catch(() => undefined)).data ?? UNBOUND,
    async write(binding) {
      try {
        await store.write(key, { ...binding, version: 1 })
      } catch (cause) {
        throw new AcpError(
          'STORE_FAILED',
          `Nothing was sent to "${server}", because the conversation's state could not be saved: ${String(cause)}. ` +
            'Free some disk space or fix the permissions, then send the message again.',
          { cause },
        )
      }
    },
  }
}
