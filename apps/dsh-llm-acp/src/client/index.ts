import { callHost } from './call-host.ts'
import type { ClientContext } from './client-context.ts'
import { createClient, reportFailure } from './create-client.ts'
import { mendImages } from './mend-images.ts'
import { mountSlots } from './mount-slots.ts'

/** A service that is absent would keep all of dsh's page from loading, so these are only the ones it always has. */
export const inject = ['slots', 'locale', 'connection']

export function apply(context: ClientContext): void {
  const call = callHost(context)
  try {
    const client = createClient(context, call)
    mountSlots(client)
    context.effect(() => mendImages(client))
  } catch (error) {
    // A throw here would replace all of dsh with an error page.
    reportFailure(call, 'page', error)
  }
}
