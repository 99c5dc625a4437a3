import { messageOf } from '@dsh-llm-acp/base'
import { createBackend, ManagerLink, type Reply } from '@dsh-llm-acp/manager/client'
import type { Backend, Locale } from '@dsh-llm-acp/settings-ui'
import type { PageExtensions } from '../create-page.ts'
import type { CallHost } from './call-host.ts'
import type { ClientContext } from './client-context.ts'
import { HOST_METHODS, type BrowserPart } from './protocol.ts'

export type HostLink = ManagerLink<PageExtensions>

/** What our slot components share. */
export interface Client {
  context: ClientContext
  link: HostLink
  backend: Backend
  locale(): Locale
  /** A saved image as a data URL, or `null` if it is gone. */
  loadImage(name: string): Promise<string | null>
  reportFailure(part: BrowserPart, error: unknown): void
}

export function createClient(context: ClientContext, call: CallHost): Client {
  const locale = (): Locale => (context.locale.getLocale().active.startsWith('zh') ? 'zh' : 'en')
  const link: HostLink = new ManagerLink(
    (method, params, signal) => call(method, { ...params, locale: locale() }, signal) as Promise<Reply>,
  )
  context.effect(() => () => link.close())
  return {
    context,
    link,
    backend: createBackend(link),
    locale,
    loadImage: (name) => call(HOST_METHODS.image, { name }) as Promise<string | null>,
    reportFailure: (part, error) => reportFailure(call, part, error),
  }
}

/** Few people open the browser's console, so the host prints it in the terminal too. */
export function reportFailure(call: CallHost, part: BrowserPart, error: unknown): void {
  console.error(`dsh-llm-acp: ${part} failed:`, error)
  call(HOST_METHODS.report, { part, cause: messageOf(error) }).catch(() => {})
}
