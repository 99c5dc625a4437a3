import { createFileStore, createProvider } from '@dsh-llm-acp/provider'
import { createAdapter } from './adapter/create-adapter.ts'
import { lazyBridge } from './adapter/lazy-bridge.ts'
import type { Host } from './host/host.ts'
import { servePage } from './page/serve-page.ts'
import { reportToTerminal, warn } from './report-to-terminal.ts'

/** dsh signals its children almost at once when it exits, so a longer wait for them would be cut short. */
const EXIT_EOF_GRACE_MS = 50

export function startPlugin(host: Host): void {
  const provider = createProvider({
    store: createFileStore(host.dataPath('state')),
    spawn: host.spawn,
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
  host.settings.watch((layers) => provider.configure(...layers))
}
