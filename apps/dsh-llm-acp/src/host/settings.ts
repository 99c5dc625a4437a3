import Schema from '@deepseek-ai/schemastery'
import { AcpError } from '@dsh-llm-acp/provider'
import type { DshConfig, DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'
import { editsBetween } from './settings-edits.ts'
import { sectionAsTyped, explainFailedBoot } from './settings-file.ts'

const NAMESPACE = 'llm-acp'
const DEFAULT_MODEL = 'agent-default-model'
const NOT_A_MAP = `"${NAMESPACE}" in settings.yaml must be a map with keys such as "servers". Correct it and restart dsh.`

/**
 * It accepts any map, because dsh would not boot on a value that it rejects; the provider validates instead.
 * Every key is secret, so that a misplaced or misspelt `env` stays out of the browser too.
 */
const Section = Schema.dict(Schema.any().role('secret'))

/**
 * A loader that knows volatile config edits it in place, so running turns go on. An older one reloads the plugin.
 * What is not a map counts as empty.
 */
export const Config: unknown = Section.loose().volatile()

/**
 * Older releases keep a section per plugin in settings.yaml, above its inline config. Newer ones have no `register`:
 * there the inline config is all there is, and it goes by the id of its loader row.
 */
export function hostSettings(ctx: DshContext, config: DshConfig, limitations: Limitations): Host['settings'] {
  let section: { get(): unknown } | undefined
  const layers: Host['settings']['layers'] = () =>
    ctx.get('settings')?.configure ? { user: config.get() } : { user: section?.get(), inline: config.get() }
  return {
    layers,

    watch(listener) {
      const publish = (): void => listener([inlineConfig(ctx, config), section?.get()])
      publish()
      explainFailedBoot(ctx, NAMESPACE)
      ctx.on('loader/volatile-update', publish)
      ctx.inject(['settings'], (scope) => {
        const settings = scope.get('settings')!
        if (!settings.register) {
          // The form that dsh would generate could only erase what it may not show.
          scope.effect(() => settings.configure?.({ auto: false }, ctx.fiber) ?? (() => {}))
          return
        }
        try {
          const registered = sectionAsTyped(scope, NAMESPACE, settings.register(NAMESPACE, Section), limitations)
          registered.watch(publish)
          section = registered
        } catch {
          // dsh's own message may quote the value.
          limitations.report('SETTINGS_INVALID', NOT_A_MAP)
        }
        publish()
      })
    },

    async update(change) {
      const settings = ctx.get('settings')
      if (!settings?.mutate) {
        throw new AcpError('SETTINGS_UNAVAILABLE', `This dsh cannot save settings. Edit the loader row "${NAMESPACE}".`)
      }
      if (settings.register && !section) throw new AcpError('SETTINGS_INVALID', NOT_A_MAP)
      const user = Object(layers().user)
      const edits = editsBetween([], user, change(user))
      if (edits.length === 0) return
      await settings.mutate(settings.register ? NAMESPACE : (ctx.fiber.entry?.options.id ?? NAMESPACE), edits)
    },

    async releaseDefaultModel(route) {
      if (ctx.get('agentDefaultModel')?.currentSelection().provider !== route) return
      await ctx.get('settings')?.replace(DEFAULT_MODEL, {})
    },
  }
}

/** The row's own value if it is not a map, so that the provider reports it. */
function inlineConfig(ctx: DshContext, config: DshConfig): unknown {
  const written = ctx.fiber.entry?.options.config
  return typeof written === 'object' && !Array.isArray(written) ? config.get() : written
}
