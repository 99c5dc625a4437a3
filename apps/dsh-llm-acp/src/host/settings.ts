import Schema from '@deepseek-ai/schemastery'
import { AcpError, defineTexts } from '@dsh-llm-acp/base'
import { checkSettingsFile, openSettingsFile, type SettingsFile } from '@dsh-llm-acp/manager/settings-file'
import { warn } from '../report-to-terminal.ts'
import type { DshConfig, DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'
import { editsBetween } from './settings-edits.ts'

const NAMESPACE = 'llm-acp'
const DEFAULT_MODEL = 'agent-default-model'

const TEXTS = defineTexts({
  sectionNotMap: {
    en: '"llm-acp" in settings.yaml must be a map with keys such as "servers". Correct it and restart dsh.',
    zh: 'settings.yaml 中的“llm-acp”必须是映射，含有“servers”之类的键。请更正后重启 dsh。',
  },
  cannotSave: {
    en: 'This dsh cannot save settings. Edit the loader row "llm-acp".',
    zh: '这个 dsh 无法保存设置。请编辑加载项“llm-acp”。',
  },
})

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
  /** dsh reads `007` as 7, and its saves reformat the file and drop the comments in lists. So YAML is handled here. */
  let file: SettingsFile | undefined
  const layers: Host['settings']['layers'] = () =>
    ctx.get('settings')?.configure ? { user: config.get() } : { user: section?.get(), inline: config.get() }

  function openSection(scope: DshContext, publish: () => void): void {
    const settings = scope.get('settings')!
    const registered = settings.register!(NAMESPACE, Section)
    const path = settings.documentPath
    section = registered
    registered.watch(() => (file ? file.refresh() : publish()))
    if (!path || !/\.ya?ml$/.test(path)) return publish()
    file = openSettingsFile({
      path,
      section: NAMESPACE,
      onChange(typed, problem) {
        section = { get: () => typed }
        if (problem) limitations.report('SETTINGS_FILE', problem)
        else limitations.withdraw('SETTINGS_FILE')
        publish()
      },
    })
    scope.effect(() => file!.close)
  }

  return {
    layers,

    watch(listener) {
      const publish = (): void => listener([inlineConfig(ctx, config), section?.get()])
      publish()
      explainFailedBoot(ctx)
      ctx.on('loader/volatile-update', publish)
      ctx.inject(['settings'], (scope) => {
        const settings = scope.get('settings')!
        if (!settings.register) {
          // The form that dsh would generate could only erase what it may not show.
          scope.effect(() => settings.configure?.({ auto: false }, ctx.fiber) ?? (() => {}))
          return
        }
        try {
          openSection(scope, publish)
        } catch {
          // dsh's own message may quote the value.
          limitations.report('SETTINGS_INVALID', TEXTS.sectionNotMap())
          publish()
        }
      })
    },

    async update(change) {
      if (file) return file.update(change)
      const settings = ctx.get('settings')
      if (!settings?.mutate) throw new AcpError('SETTINGS_UNAVAILABLE', TEXTS.cannotSave())
      if (settings.register && !section) throw new AcpError('SETTINGS_INVALID', TEXTS.sectionNotMap())
      const user = Object(layers().user)
      const edits = editsBetween([], user, change(user))
      if (edits.length === 0) return
      await settings.mutate(settings.register ? NAMESPACE : (ctx.fiber.entry?.options.id ?? NAMESPACE), edits)
    },

    async releaseDefaultModel(route) {
      if (ctx.get('agentDefaultModel')?.currentSelection().provider !== route) return
      await (file ? file.removeSection(DEFAULT_MODEL) : ctx.get('settings')?.replace(DEFAULT_MODEL, {}))
    },
  }
}

/** The row's own value if it is not a map, so that the provider reports it. */
function inlineConfig(ctx: DshContext, config: DshConfig): unknown {
  const written = ctx.fiber.entry?.options.config
  return typeof written === 'object' && !Array.isArray(written) ? config.get() : written
}

/** dsh does not start on a file that it cannot parse, and its own message seldom names the cause. */
function explainFailedBoot(ctx: DshContext): void {
  const path = ctx.get('dshHomePath')?.('settings.yaml')
  let hasLoaded = false
  ctx.inject(['settings'], () => void (hasLoaded = true))
  // The failed boot unloads every plugin before it ends the process.
  ctx.effect(() => () => {
    const problem = !hasLoaded && path && checkSettingsFile(path, NAMESPACE)
    if (problem) warn(problem.en)
  })
}
