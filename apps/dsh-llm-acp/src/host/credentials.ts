import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'

/** A dsh without the service has no credentials, and stores none. */
export function hostCredentials(ctx: DshContext): Host['credentials'] {
  return {
    resolve: async (name) => (await ctx.get('credentials')?.resolve(name))?.value,
    canStore: async (name) => (await ctx.get('credentials')?.describe(name))?.writable === true,
    store: async (name, value) => ctx.get('credentials')?.set(name, value),
    remove: async (name) => ctx.get('credentials')?.unset(name),
    // Each of dsh's providers names its credential in the setting `apiKeyEnv`.
    isHostsOwn: async (name) =>
      /^(DEEPSEEK|DSH)_/.test(name) ||
      JSON.stringify((await ctx.get('settings')?.describe?.()) ?? []).includes(`"apiKeyEnv":"${name}"`),
  }
}
