import { readFileSync, statSync, unwatchFile, watchFile } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { AcpError, joinTexts, type Text } from '@dsh-llm-acp/base'
import type { Section, SettingsStorage } from '../options.ts'
import { readSettingsText, unusable, type SettingsText } from './read-settings-text.ts'
import { replaceFile } from './replace-file.ts'
import { aboutFile, FAULTS } from './texts.ts'

export interface SettingsFileOptions {
  /** A YAML file. It need not exist yet. */
  path: string
  /** The top-level key under which the settings lie. */
  section: string
  /** Settings that were read earlier. They stay in force if the file is invalid from the start. */
  lastRead?: unknown
  /** Called at once, and after each change, with the last settings that could be read and what is wrong now. */
  onChange(settings: unknown, problem: Text | undefined): void
}

export interface SettingsFile extends SettingsStorage {
  /** Reads the file now. Without this, an edit shows within about a second. */
  refresh(): void
  /** Deletes another top-level key. */
  removeSection(name: string): Promise<void>
  close(): void
}

const POLL_MS = 1000
/** An editor may empty the file before it writes the new text. */
const SETTLE_MS = 100
const SAVE_ATTEMPTS = 40
const RETRY_MS = 50

/** Keeps settings in a YAML file that people also edit by hand. A save changes only the lines that it must. */
export function openSettingsFile({ path, section, lastRead, onChange }: SettingsFileOptions): SettingsFile {
  let user = lastRead
  let isOpen = true
  const refusal = (fault: Text): AcpError =>
    new AcpError('SETTINGS_FILE', aboutFile({ path, fault }), { details: { path } })

  function refresh(): void {
    const { text, sections, quoted, problems } = readFile(path, section)
    if (sections) user = sections[section] ?? undefined
    // A host that saves the same file from parsed values would write `7` over `007`. In quotes the value survives.
    if (quoted && !isReadOnly(path)) replace(text, quoted).catch(() => {})
    onChange(user, describeProblems(path, problems))
  }

  async function refreshOnceSettled(): Promise<void> {
    const { text } = readFile(path, section)
    await delay(SETTLE_MS, undefined, { ref: false })
    if (isOpen) return text === readFile(path, section).text ? refresh() : refreshOnceSettled()
  }

  async function replace(seen: string, text: string): Promise<boolean> {
    for (let attempt = 0; attempt < SAVE_ATTEMPTS; attempt++) {
      if (await replaceFile(path, seen, text)) return true
      await delay(RETRY_MS)
      if (readFile(path, section).text !== seen) return false
    }
    throw refusal(FAULTS.busy({ lock: `${path}.lock` }))
  }

  async function save(change: (sections: Section) => Section): Promise<void> {
    const { patchYaml } = await import('./patch-yaml.ts')
    for (let attempt = 0; attempt < SAVE_ATTEMPTS; attempt++) {
      const { text, sections, problems } = readFile(path, section)
      if (!sections) throw refusal(problems[0]!)
      const wanted = change(sections)
      const patched = patchYaml(text, sections, wanted)
      if (typeof patched !== 'string') throw refusal(patched.fault)
      if (!isDeepStrictEqual(readSettingsText(patched, section).sections, wanted)) throw refusal(FAULTS.unpatchable())
      if (patched === text) return refresh()
      if (text.includes('\uFFFD')) throw refusal(FAULTS.notUtf8())
      if (isReadOnly(path)) throw refusal(FAULTS.readOnly())
      const isSaved = await replace(text, patched).catch((error: unknown) => {
        throw AcpError.is(error) ? error : refusal(FAULTS.unwritable({ cause: Object(error).code ?? String(error) }))
      })
      if (isSaved) return refresh()
    }
    throw refusal(FAULTS.busy({ lock: `${path}.lock` }))
  }

  const handlePoll = (): void => void refreshOnceSettled()
  watchFile(path, { persistent: false, interval: POLL_MS }, handlePoll)
  refresh()
  return {
    layers: () => ({ user }),
    update: (change) => save((sections) => ({ ...sections, [section]: change(Object(sections[section] ?? {})) })),
    removeSection: (name) => save(({ [name]: _removed, ...others }) => others),
    refresh,
    close() {
      isOpen = false
      unwatchFile(path, handlePoll)
    },
  }
}

/** What is wrong with a settings file, if anything. */
export function checkSettingsFile(path: string, section: string): Text | undefined {
  return describeProblems(path, readFile(path, section).problems)
}

function describeProblems(path: string, problems: readonly Text[]): Text | undefined {
  const unique = new Map(problems.map((fault) => [fault.en, aboutFile({ path, fault })]))
  return unique.size > 0 ? joinTexts(...unique.values()) : undefined
}

function readFile(path: string, section: string): SettingsText & { text: string } {
  let text = ''
  try {
    text = readFileSync(path, 'utf8')
  } catch (error) {
    const { code } = Object(error)
    if (code !== 'ENOENT') return { text, ...unusable(FAULTS.unreadable({ cause: code })) }
  }
  return { text, ...readSettingsText(text, section) }
}

/** The folder's permissions may let a read-only file be replaced, but its owner does not want it changed. */
function isReadOnly(path: string): boolean {
  return ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0o200) & 0o200) === 0
}
