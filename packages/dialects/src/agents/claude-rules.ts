import type { RulesPlace } from '../dialect.ts'
import type { Json } from '../facts.ts'
import { asArray, asObject } from '../json.ts'
import { changingRules, readSettings, settingsFolders } from '../own-rules.ts'

/** These write to `.claude` and `.git` in the workspace, and no mode makes them ask. */
export const SILENT_WRITERS = ['EnterWorktree', 'Agent(isolation:worktree)', 'CronCreate']

interface OwnRules {
  /** Options of Claude's SDK. */
  options: Json
  /** Its settings name further folders, in which its `acceptEdits` mode would write unasked. */
  hasMoreFolders: boolean
}

/**
 * An allow rule, in the settings or in a skill, beats Claude's mode. A managed setting switches all such rules off.
 * It switches the user's deny and ask rules off as well, so those are repeated.
 */
export function claudeRules(place: RulesPlace): OwnRules {
  const files = settingsFolders(place, '.claude', 'CLAUDE_CONFIG_DIR').flatMap((folder, index) =>
    ['settings.json', 'settings.local.json'].map((name) => ({
      permissions: asObject(readSettings(place, `${folder}/${name}`).permissions),
      root: index === 0 ? folder : folder.slice(0, -'/.claude'.length),
    })),
  )
  const rules = (kind: string): string[] =>
    files.flatMap(({ permissions, root }) => asArray(permissions[kind]).map((rule) => anchored(String(rule), root)))
  return {
    hasMoreFolders: rules('additionalDirectories').length > 0,
    options: {
      managedSettings: {
        allowManagedPermissionRulesOnly: true,
        permissions: { deny: rules('deny'), ask: [...SILENT_WRITERS, ...rules('ask')] },
      },
      settings: {
        // These count where an administrator's managed settings displace ours.
        permissions: { ask: [...SILENT_WRITERS, ...changingRules(rules('allow'))] },
        sandbox: { autoAllowBashIfSandboxed: false },
      },
    },
  }
}

/** In a rule on files, `/a` is relative to the place of the settings, and `//a` is absolute. */
function anchored(rule: string, root: string): string {
  const absolute = root.replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`).replaceAll('\\', '/')
  return rule.replace(/^((?:Read|Edit|Write|NotebookEdit|Glob|Grep)\()\/(?!\/)/, (_, tool) => `${tool}/${absolute}/`)
}
