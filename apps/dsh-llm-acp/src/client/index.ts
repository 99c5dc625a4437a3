import type { ClientContext } from './client-context.ts'
import { createClient } from './create-client.ts'
import { mountSlots } from './mount-slots.ts'

/** A service that is absent would keep all of dsh's page from loading, so these are only the ones it always has. */
export const inject = ['slots', 'locale', 'connection']

export function apply(context: ClientContext): void {
  try {
    mountSlots(createClient(context))
  } catch (error) {
    // A throw here would replace all of dsh with an error page.
    console.error('dsh-llm-acp could not add its settings page:', error)
  }
}
