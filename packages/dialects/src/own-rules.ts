import type { Dialect, RulesPlace } from './dialect.ts'
import type { Json } from './facts.ts'
import { parseJsonc, asArray, asObject } from './json.ts'

/** The folders in which an agent looks for settings: the user's, then the workspace's and those above it. */
export function settingsFolders({ cwd, home, env }: RulesPlace, name: string, variable = ''): string[] {
  const project = cwd.split(/[\\/]/).map((_, index, parts) => parts.slice(0, index + 1).join('/'))
  return [env[variable] || `${env.HOME || home}/${name}`, ...project.map((folder) => `${folder}/${name}`)]
}

export function readSettings({ readFile }: RulesPlace, path: string): Json {
  return parseJsonc(readFile(path)) ?? {}
}

/** Tools and rules that change nothing, as Claude, Gemini and Qwen name them. */
const ONLY_READS =
  /^(Read|Grep|Glob|WebFetch|WebSearch|read_(many_)?files?|list_directory|grep_search|web_fetch|(google_)?web_search)(\(|$)/i

/** Those of a list of allow rules that could let a change through. */
export function changingRules(rules: unknown): string[] {
  return asArray(rules).filter((rule): rule is string => typeof rule === 'string' && !ONLY_READS.test(rule))
}

/** Whether the settings or arguments that Gemini and its fork Qwen share let a call go unasked. */
export function allowsTools(place: RulesPlace, folders: readonly string[]): boolean {
  const allows = ({ tools, permissions, allowedTools, mcpServers }: Json): boolean =>
    [asObject(tools).allowed, asObject(tools).core, asObject(permissions).allow, allowedTools].some(
      (rules) => changingRules(rules).length > 0,
    ) || Object.values(asObject(mcpServers)).some((server) => asObject(server).trust === true)
  return (
    place.args.some((arg) => /^--(allowed-?tools|(admin-)?policy)\b/i.test(arg)) ||
    folders.some((folder) => allows(readSettings(place, `${folder}/settings.json`)))
  )
}

export function anyFileMatches(
  { filesIn, readFile }: RulesPlace,
  folders: readonly string[],
  pattern: RegExp,
): boolean {
  return folders.flatMap((folder) => filesIn(folder)).some((path) => pattern.test(readFile(path) ?? ''))
}

/** For an agent whose allow rules cannot be switched off from outside: with any of them, it needs the sandbox. */
export function sandboxedIf(hasRules: (place: RulesPlace) => boolean): Dialect['underOwnRules'] {
  return (place) => ({ permissions: { heldByApprovals: !hasRules(place) } })
}
