import { AcpError } from '@dsh-llm-acp/base'
import type { Env, LaunchPlace } from '../dialect.ts'
import type { Json } from '../facts.ts'
import { parseJsonc, asObject } from '../json.ts'
import { texts } from '../texts.ts'

const NAMES = ['opencode.json', 'opencode.jsonc']
const MANAGED_FOLDERS = ['/etc/opencode', '/Library/Application Support/opencode']

/** OpenCode's config files for a workspace, the weakest first. OpenCode itself reports one that is damaged. */
export function configFilesOf(own: Env, { cwd, home, env: inherited, readFile }: LaunchPlace): Json[] {
  const env = { ...inherited, ...own }
  const global = `${env.XDG_CONFIG_HOME || `${env.HOME || home}/.config`}/opencode`
  const project = cwd.split(/[\\/]/).map((_, index, parts) => parts.slice(0, index + 1).join('/'))
  const inside = (folders: (string | undefined)[]): string[] =>
    folders.flatMap((folder) => (folder === undefined ? [] : NAMES.map((name) => `${folder}/${name}`)))
  const paths = [
    `${global}/config.json`,
    ...inside([global]),
    ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
    ...inside(project),
    ...inside(project.map((folder) => `${folder}/.opencode`)),
    ...inside([env.OPENCODE_CONFIG_DIR, ...MANAGED_FOLDERS, env.ProgramData && `${env.ProgramData}/opencode`]),
  ]
  return paths.map((path) => parseJsonc(readFile(path))).filter((config) => config !== undefined)
}

/** Rules have to be added to the inline config, so one that cannot be read would leave the agent free of them. */
export function inlineConfigOf({ OPENCODE_CONFIG_CONTENT: content }: Env): Json {
  const config = parseJsonc(content?.trim() || '{}')
  if (!config) throw new AcpError('INVALID_SERVER', texts.opencodeConfigUnreadable())
  return config
}

/** As OpenCode merges configs: a key keeps its first place and takes its last value. */
export function mergeConfigs(configs: readonly Json[]): Json {
  const merged = new Map<string, unknown>()
  for (const [key, value] of configs.flatMap((config) => Object.entries(config))) {
    const earlier = merged.get(key)
    const areObjects = asObject(earlier) === earlier && asObject(value) === value
    merged.set(key, areObjects ? mergeConfigs([asObject(earlier), asObject(value)]) : value)
  }
  return Object.fromEntries(merged)
}
