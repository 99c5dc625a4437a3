import type { Provider } from '@dsh-llm-acp/provider'
import type { Host } from '../host/host.ts'
import type { Page } from './create-page.ts'
import { CHANNEL } from '../client/protocol.ts'

/** Opens the page's channel. The code behind it loads at the first call, so that booting dsh does not pay for it. */
export function servePage(host: Host, provider: Provider): void {
  let page: Promise<Page> | undefined
  host.serve(CHANNEL, async (...call) => {
    page ??= import('./create-page.ts').then(({ createPage }) => createPage(host, provider))
    return (await page).handle(...call)
  })
  host.onDispose(async () => (await page)?.close())
}
