import { Connection } from './connection.ts'
import type { Context } from './context.ts'
import { createDebugDump } from './diagnostics/create-debug-dump.ts'
import { loadDefaultSpawn } from './launch/guard-against-orphans.ts'
import { resolveLaunch } from './launch/resolve-launch.ts'
import { currentSystem } from './launch/system.ts'
import { createStdioTransport } from './transport/create-stdio-transport.ts'

/** Does the slow work of a start. The returned function spawns at once, so a stop cannot miss the process. */
export async function prepareConnection(
  context: Context,
  requiredEnv: Readonly<Record<string, string>>,
): Promise<() => Connection> {
  const { options, log, timeouts } = context
  const launch = { ...context.launch, env: { ...context.launch.env, ...requiredEnv } }
  const spawn = options.spawn ?? (await loadDefaultSpawn())
  const request = await resolveLaunch(launch, {
    name: options.name,
    system: currentSystem(),
    preferInstalled: options.preferInstalled ?? true,
    spawnEnv: spawn.env,
  })
  return () => {
    const child = spawn({ ...request, graceMs: Math.max(1, timeouts.disposeGraceMs) })
    if (options.debugDir) log.dump = createDebugDump(context, options.debugDir, child.pid)
    log.add('note', `Started ${request.argv[0]}.`)
    return new Connection(context, createStdioTransport(context, child), { spawn, env: request.env })
  }
}
