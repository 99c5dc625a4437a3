import type { Locale } from '@dsh-llm-acp/base'
import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'

/** A dsh without the service has no credentials, and stores none. */
export function hostCredentials(ctx: DshContext): Host['credentials'] {
  return {
    resolve: async (name) => (await ctx.get('credentials')?.resolve(name))?.value,
    canStore: async (name) => (await ctx.get('credentials')?.describe(name))?.writable === true,
    store: async (name, value) => ctx.get('credentials')?.set(name, value),
    remove: async (name) => ctx.get('credentials')?.unset(name),
  }
}

export function hostLocale(ctx: DshContext): Pick<Host, 'locale' | 'notePageLocale'> {
  let ofPage: Locale = 'en'
  return {
    locale() {
      const { preference } = Object(ctx.get('settings')?.get?.('locale'))
      return preference === 'zh' || preference === 'en' ? preference : ofPage
    },
    notePageLocale: (locale) => void (ofPage = locale),
  }
}
