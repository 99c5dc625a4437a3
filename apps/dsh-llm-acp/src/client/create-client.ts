import { createBackend, ManagerLink, type Reply } from '@dsh-llm-acp/manager/client'
import type { Backend, Locale } from '@dsh-llm-acp/settings-ui'
import { CHANNEL, type HostLink } from './protocol.ts'
import type { ClientContext } from './client-context.ts'

/** What our slot components share. */
export interface Client {
  context: ClientContext
  link: HostLink
  backend: Backend
  locale(): Locale
}

export function createClient(context: ClientContext): Client {
  const locale = (): Locale => (context.locale.getLocale().active.startsWith('zh') ? 'zh' : 'en')
  const link: HostLink = new ManagerLink(async (method, params, signal) => {
    const result = await context.connection.rpc
      .call(CHANNEL, method, { ...params, locale: locale() }, signal)
      .catch((cause: unknown) => {
        const advice = 'Check that dsh is running, and that this page was opened at its localhost address.'
        throw new Error(`dsh did not answer (${cause instanceof Error ? cause.message : String(cause)}). ${advice}`)
      })
    if (!result.ok) throw new Error(result.error.message)
    return result.value as Reply
  })
  context.effect(() => () => link.close())
  return { context, link, backend: createBackend(link), locale }
}
