import type { Manager } from '@dsh-llm-acp/manager'
import type { Provider } from '@dsh-llm-acp/provider'
import type { AcpAdapter } from '../adapter/create-adapter.ts'
import { CHANNEL } from '../client/protocol.ts'
import type { Host } from '../host/host.ts'

/** Opens the page's channel. The code behind it loads at the first call, so that booting dsh does not pay for it. */
export function servePage(host: Host, provider: Provider, adapter: AcpAdapter): void {
  let page: Promise<Manager> | undefined
  host.serve(CHANNEL, async (method, params, signal) => {
    const { locale } = Object(params)
    if (locale === 'en' || locale === 'zh') host.notePageLocale(locale)
    page ??= import('./create-page.ts').then(({ createPage }) => createPage(host, provider, adapter))
    return (await page).handle(method, params, signal)
  })
  host.onDispose(async () => (await page)?.close())
}
