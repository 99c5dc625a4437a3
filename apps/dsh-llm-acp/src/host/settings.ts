import Schema from '@deepseek-ai/schemastery'
import type { DshContext } from './dsh.ts'
import type { Host } from './host.ts'

const NAMESPACE = 'llm-acp'

/**
 * It accepts anything, because dsh would not boot on a value that it rejects; the provider validates instead.
 * Every key is secret, so that a misplaced or misspelt `env` stays out of the browser too.
 */
export const Config: unknown = Schema.dict(Schema.any().role('secret'))

export function hostSettings(ctx: DshContext, config: unknown): Host['settings'] {
  return {
    watch(listener) {
      listener([config])
      ctx.inject(['settings'], (scope) => {
        const section = scope.get('settings')!.register(NAMESPACE, Config)
        const publish = (): void => listener([config, section.get()])
        section.watch(publish)
        publish()
      })
    },
  }
}
