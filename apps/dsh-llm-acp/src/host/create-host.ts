import type { DshConfig, DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import { watchLimitations } from './limitations.ts'
import { registerAdapter } from './register-adapter.ts'
import { serveChannel } from './serve-channel.ts'
import { hostSettings } from './settings.ts'
import { hostSpawn } from './spawn.ts'

export function createHost(ctx: DshContext, config: DshConfig): Host {
  const limitations = watchLimitations(ctx)
  return {
    settings: hostSettings(ctx, config, limitations),
    limitations: limitations.list,
    dataPath: (...segments) => ctx.get('dshHomePath')!('llm-acp', ...segments),
    spawn: hostSpawn(ctx),
    registerAdapter: (adapter) => registerAdapter(ctx, adapter, limitations),
    serve: serveChannel(ctx),
    onDispose: (dispose) => void ctx.effect(() => dispose),
  }
}
