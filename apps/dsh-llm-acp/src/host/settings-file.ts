import { readFileSync, unwatchFile, watchFile, writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { warn } from '../report-to-terminal.ts'
import type { DshContext } from './dsh.ts'
import type { Limitations } from './limitations.ts'
import { readSettingsText } from './settings-text.ts'

export interface Section {
  get(): unknown
  watch(listener: () => void): unknown
}

/**
 * The section as it stands in settings.yaml. dsh hands over parsed values, in which `007` is 7, and says nothing of an
 * edit that it cannot parse. So the file's text is read too.
 */
export function sectionAsTyped(
  scope: DshContext,
  namespace: string,
  parsed: Section,
  limitations: Limitations,
): Section {
  const path = scope.get('settings')!.documentPath
  if (!path || !/\.ya?ml$/.test(path)) return parsed
  const listeners = new Set<() => void>()
  let current: unknown
  let last: unknown

  const read = (): void => {
    const { section, restored, quoted, problems } = readSettingsText(textOf(path), namespace)
    const message = [...new Set(problems)].map((problem) => `${path} ${problem}.`).join(' ')
    if (message) limitations.report('SETTINGS_FILE', message)
    else limitations.withdraw('SETTINGS_FILE')

    const values = parsed.get()
    // They differ while dsh has yet to read an edit, or cannot.
    if (isDeepStrictEqual(section, values)) {
      current = { ...Object(values), ...restored }
      // dsh's next save, of any setting, would write `7` over `007`. In quotes the value survives.
      if (quoted) overwrite(path, quoted)
    } else if (!isDeepStrictEqual(values, last)) {
      current = values
    }
    last = values
    for (const listener of listeners) listener()
  }

  read()
  parsed.watch(read)
  scope.effect(() => {
    watchFile(path, { persistent: false, interval: 1000 }, read)
    return () => unwatchFile(path, read)
  })
  return { get: () => current, watch: (listener) => listeners.add(listener) }
}

/** dsh does not start on a file that it cannot parse, and its own message seldom names the cause. */
export function explainFailedBoot(ctx: DshContext, namespace: string): void {
  const path = ctx.get('dshHomePath')?.('settings.yaml')
  let hasLoaded = false
  ctx.inject(['settings'], () => void (hasLoaded = true))
  // The failed boot unloads every plugin before it ends the process.
  ctx.effect(() => () => {
    if (hasLoaded || !path) return
    for (const problem of readSettingsText(textOf(path), namespace).problems) warn(`${path} ${problem}.`)
  })
}

/**
 * Nobody asked for this save, so it is not left to dsh, which reformats the file, replaces a link or a read-only file,
 * and undoes an edit made while it waits for its lock. The text only grows, so the file is never emptied first.
 */
function overwrite(path: string, text: string): void {
  try {
    writeFileSync(path, text, { flag: 'r+' })
  } catch {
    // A file that cannot be saved keeps its text anyway.
  }
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    // dsh needs no file, and does not start with one that it cannot read.
    return ''
  }
}
