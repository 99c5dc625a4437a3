import type { Manager } from '@dsh-llm-acp/manager'
import { openSettingsFile } from '@dsh-llm-acp/manager/settings-file'
import {
  createFileStore,
  createProvider,
  guardAgainstOrphans,
  routeOf,
  type Provider,
  type Bridge,
} from '@dsh-llm-acp/provider'
import { createAdapter, type AcpAdapter } from './adapter/create-adapter.ts'
import { CHANNEL } from './client/protocol.ts'
import type { Host } from './host/host.ts'
import { noteRoutes } from './known-routes.ts'
import { reportToTerminal, warn } from './report-to-terminal.ts'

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

  const adapter = createAdapter(provider, host)
  provider.subscribe(({ kind }) => {
    if (kind === 'servers' || kind === 'offerings') adapter.announce()
  })
  servePage(host, provider, adapter)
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
function servePage(host: Host, provider: Provider, adapter: AcpAdapter): void {
  let page: Promise<Manager> | undefined
  host.serve(CHANNEL, async (method, params, signal) => {
    const { locale } = Object(params)
    if (locale === 'en' || locale === 'zh') host.notePageLocale(locale)
    page ??= import('./page/create-page.ts').then(({ createPage }) => createPage(host, provider, adapter))
    return (await page).handle(method, params, signal)
  })
  host.onDispose(async () => (await page)?.close())
}
