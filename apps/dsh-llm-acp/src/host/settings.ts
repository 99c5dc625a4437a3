import { hash } from 'node:crypto'
import { existsSync, readFileSync, unwatchFile, watchFile } from 'node:fs'
import Schema from '@deepseek-ai/schemastery'
import { AcpError, defineTexts } from '@dsh-llm-acp/base'
import type { openSettingsFile, SettingsFile } from '@dsh-llm-acp/manager/settings-file'
import { warn } from '../report-to-terminal.ts'
import type { DshConfig, DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'

const NAMESPACE = 'llm-acp'
const DEFAULT_MODEL = 'agent-default-model'
const POLL_MS = 1000

type Listener = Parameters<Host['settings']['watch']>[1]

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
  const usualPath = ctx.get('dshHomePath')?.('settings.yaml')
  let section: { get(): unknown } | undefined
  /** dsh reads `007` as 7, and its saves reformat the file and drop the comments in lists. So YAML is handled here. */
  let file: SettingsFile | undefined
  /** Where the section is written, once dsh has it. `scope` lasts as long as dsh's settings service. */
  let source: { scope: DshContext; path: string | undefined } | undefined
  let watcher: { openFile: typeof openSettingsFile; listener: Listener } | undefined
  let onEdit: (() => void) | undefined
  let isSound = false

  const layers: Host['settings']['layers'] = () =>
    ctx.get('settings')?.configure ? { user: config.get() } : { user: section?.get(), inline: config.get() }

  function fingerprint(): string {
    const text = usualPath && existsSync(usualPath) ? readFileSync(usualPath, 'latin1') : ''
    return hash('sha256', JSON.stringify([text, inlineConfig(ctx, config)]))
  }

  function publish(): void {
    if (!watcher) return onEdit?.()
    watcher.listener([inlineConfig(ctx, config), section?.get()], isSound ? fingerprint() : undefined)
  }

  function readSource(): void {
    const { scope, path } = source ?? {}
    if (!watcher || !scope || !path || !/\.ya?ml$/.test(path)) return publish()
    file = watcher.openFile({
      path,
      section: NAMESPACE,
      // While the plugin stood by, dsh held the last good settings. The edit that woke it may have broken the file.
      lastRead: onEdit && section?.get(),
      onChange(typed, problem) {
        section = { get: () => typed }
        isSound = !problem && path === usualPath
        if (problem) limitations.report('SETTINGS_FILE', problem)
        else limitations.withdraw('SETTINGS_FILE')
        publish()
      },
    })
    scope.effect(() => file!.close)
  }

  explainFailedBoot(ctx, usualPath)
  ctx.on('loader/volatile-update', publish)
  ctx.inject(['settings'], (scope) => {
    const settings = scope.get('settings')!
    if (!settings.register) {
      // The form that dsh would generate could only erase what it may not show.
      scope.effect(() => settings.configure?.({ auto: false }, ctx.fiber) ?? (() => {}))
      isSound = true
      return watcher && publish()
    }
    try {
      const registered = settings.register(NAMESPACE, Section)
      section = registered
      registered.watch(() => (file ? file.refresh() : publish()))
      source = { scope, path: settings.documentPath }
    } catch {
      // dsh's own message may quote the value.
      limitations.report('SETTINGS_INVALID', TEXTS.sectionNotMap())
    }
    // The fingerprint covers no other file.
    if (watcher || source?.path !== usualPath) readSource()
  })

  return {
    layers,
    fingerprint,

    watch(openFile, listener) {
      watcher = { openFile, listener }
      readSource()
    },

    whenEdited(listener) {
      onEdit = listener
      if (!usualPath) return
      // dsh says nothing of an edit that it cannot parse, or that leaves its values as they were.
      watchFile(usualPath, { persistent: false, interval: POLL_MS }, listener)
      ctx.effect(() => () => unwatchFile(usualPath, listener))
    },

    async update(change) {
      if (file) return file.update(change)
      const settings = ctx.get('settings')
      if (!settings?.mutate) throw new AcpError('SETTINGS_UNAVAILABLE', TEXTS.cannotSave())
      if (settings.register && !section) throw new AcpError('SETTINGS_INVALID', TEXTS.sectionNotMap())
      const { editsBetween } = await import('./settings-edits.ts')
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
function explainFailedBoot(ctx: DshContext, path: string | undefined): void {
  let hasLoaded = false
  ctx.inject(['settings'], () => void (hasLoaded = true))
  // The failed boot unloads every plugin before it ends the process.
  ctx.effect(() => async () => {
    if (hasLoaded || !path) return
    const { checkSettingsFile } = await import('@dsh-llm-acp/manager/settings-file')
    const problem = checkSettingsFile(path, NAMESPACE)
    if (problem) warn(problem.en)
  })
}
