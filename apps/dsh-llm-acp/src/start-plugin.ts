import { createAdapter } from '@dsh-llm-acp/adapter'
import type { Manager } from '@dsh-llm-acp/manager'
import { LiveWork } from '@dsh-llm-acp/manager/live'
import { openSettingsFile } from '@dsh-llm-acp/manager/settings-file'
import { createFileStore, createProvider, guardAgainstOrphans, routeOf, type Bridge } from '@dsh-llm-acp/provider'
import { CHANNEL, HARMLESS_NAMES } from './client/protocol.ts'
import type { Parts } from './create-page.ts'
import type { Host } from './host/host.ts'
import { noteRoutes } from './known-routes.ts'
import { reportToTerminal, warn } from './report-to-terminal.ts'
import { streamCall } from './stream-call.ts'

/** dsh signals its children almost at once when it exits, so a longer wait for them would be cut short. */
const EXIT_EOF_GRACE_MS = 50

export function startPlugin(host: Host): void {
  const provider = createProvider({
    store: createFileStore(host.dataPath('state')),
    spawn: guardAgainstOrphans(host.spawn),
    sandbox: { landlockLauncher: host.landlockLauncher },
    bridge: lazyBridge(),
    credentials: host.credentials.resolve,
    debugDir: process.env['DSH_LLM_ACP_DEBUG_DIR'] || undefined,
    onWarning: warn,
  })
  host.onDispose(() => provider.close({ eofGraceMs: EXIT_EOF_GRACE_MS }))
  reportToTerminal(provider)

  const live = new LiveWork(provider, Object.values(HARMLESS_NAMES))
  const { locale, storeImage } = host
  const adapter = createAdapter(provider, { locale, storeImage, observer: live, onRoutes: (all) => setRoutes(all) })
  const setRoutes = host.registerAdapter({ ...adapter, stream: (request) => streamCall(adapter, request, locale) })
  servePage({ host, provider, adapter, live })
  host.settings.watch(openSettingsFile, (layers, fingerprint) => {
    provider.configure(...layers)
    const { problems, servers } = provider.settings
    // Routes are noted only for faultless settings, so that a fault is found and reported at every boot.
    if (!fingerprint || problems.length > 0 || servers.some((server) => 'problem' in server)) return
    noteRoutes(host, fingerprint, Object.fromEntries(servers.map(({ id, name }) => [routeOf(id), name])))
  })
}

/** The MCP SDK is large, so it is loaded only when an agent is first offered a tool. */
function lazyBridge(): Bridge {
  let bridge: Promise<Bridge> | undefined
  return {
    async open(options) {
      bridge ??= import('@dsh-llm-acp/tool-bridge').then(({ createToolBridge }) => createToolBridge())
      return (await bridge).open(options)
    },
  }
}

/** Opens the page's channel. The code behind it loads at the first call, so that booting dsh does not pay for it. */
function servePage(parts: Parts): void {
  const { host } = parts
  let page: Promise<Manager> | undefined
  host.serve(CHANNEL, async (method, params, signal) => {
    const { locale } = Object(params)
    if (locale === 'en' || locale === 'zh') host.notePageLocale(locale)
    page ??= import('./create-page.ts').then(({ createPage }) => createPage(parts))
    return (await page).handle(method, params, signal)
  })
  host.onDispose(async () => (await page)?.close())
}
