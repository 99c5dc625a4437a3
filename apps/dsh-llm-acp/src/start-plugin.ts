import { openSettingsFile } from '@dsh-llm-acp/manager/settings-file'
import { createFileStore, createProvider, guardAgainstOrphans, routeOf } from '@dsh-llm-acp/provider'
import { createAdapter } from './adapter/create-adapter.ts'
import { lazyBridge } from './adapter/lazy-bridge.ts'
import type { Host } from './host/host.ts'
import { noteRoutes } from './known-routes.ts'
import { servePage } from './page/serve-page.ts'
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
    // A fault is to be reported at every boot.
    if (!fingerprint || problems.length > 0 || servers.some((server) => 'problem' in server)) return
    noteRoutes(host, fingerprint, Object.fromEntries(servers.map(({ id, name }) => [routeOf(id), name])))
  })
}
