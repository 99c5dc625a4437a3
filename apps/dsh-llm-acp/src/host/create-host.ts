import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import { registerAdapter } from './register-adapter.ts'
import { hostSettings } from './settings.ts'
import { hostSpawn } from './spawn.ts'

export function createHost(ctx: DshContext, config: unknown): Host {
  return {
    settings: hostSettings(ctx, config),
    dataPath: (...segments) => ctx.get('dshHomePath')!('llm-acp', ...segments),
    spawn: hostSpawn(ctx),
    registerAdapter: (adapter) => registerAdapter(ctx, adapter),
    onDispose: (dispose) => void ctx.effect(() => dispose),
  }
}
