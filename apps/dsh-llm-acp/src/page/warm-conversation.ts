import { action, type Extension } from '@dsh-llm-acp/manager'
import * as z from 'zod/mini'
import type { AcpAdapter } from '../adapter/create-adapter.ts'

/** Only the browser knows that the user is typing, and which model the picker shows. */
export function warmConversation(adapter: AcpAdapter) {
  const shape = { sessionId: z.string(), route: z.string(), model: z.string(), effort: z.optional(z.string()) }
  return {
    actions: {
      warmConversation: action(shape, ({ sessionId, route, model, effort }) =>
        adapter.warm(sessionId, { route, model, effort }),
      ),
    },
  } satisfies Extension
}
