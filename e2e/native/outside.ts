import { createProvider, type Provider, type ServerInput } from '@dsh-llm-acp/provider'
import { onTestFinished, vi } from 'vitest'

/** Needed to start programs, and to find the fixtures. */
const KEPT = new Set(['PATH', 'HOME', 'XDG_CACHE_HOME'])

/** Runs a real agent outside dsh, as the server `it`. It inherits nothing else from the shell that runs the tests. */
export function runOutside(server: ServerInput, cwd: string): Provider {
  for (const name of Object.keys(process.env)) if (!KEPT.has(name)) vi.stubEnv(name, undefined)
  const provider = createProvider({ settings: { cwd, servers: { it: { ...server, sandbox: 'off' } } } })
  onTestFinished(async () => {
    await provider.close()
    vi.unstubAllEnvs()
  })
  return provider
}
