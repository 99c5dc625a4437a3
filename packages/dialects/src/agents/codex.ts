import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, Json, Subagent } from '../facts.ts'
import { asInteger, asObject, asString } from '../json.ts'
import { anyFileMatches, sandboxedIf, settingsFolders } from '../own-rules.ts'
import { signInBy } from '../sign-in-by.ts'
import { texts } from '../texts.ts'

/** A command that such a rule allows, as it does by default, runs outside Codex's sandbox. */
const ALLOW_RULE = /prefix_rule\s*\((?![^)]*decision\s*=\s*["'](prompt|forbidden))/
const MORE_FOLDERS = /^[^#\n]*writable_roots\s*=\s*\[\s*["']/m

export const codex: KnownAgent = {
  agentName: /(^|\/)codex-acp$/,
  packages: ['@agentclientprotocol/codex-acp'],
  programs: ['codex-acp'],
  dialect: {
    id: 'codex',
    tested: true,
    permissions: {
      // Its starting mode, `agent`, lets a model approve sandbox escapes in the user's place.
      modes: {
        'read-only': ['read-only'],
        'workspace-write': ['workspace-write'],
        'danger-full-access': ['agent-full-access'],
      },
      // Its own planning is a separate option that restricts nothing.
      planMode: 'read-only',
      fixedDuringPrompt: true,
      heldByApprovals: true,
      hasOwnSandbox: true,
    },
    underOwnRules: sandboxedIf((place) => {
      const folders = settingsFolders(place, '.codex', 'CODEX_HOME')
      const rules = folders.map((folder) => `${folder}/rules`)
      const configs = folders.map((folder) => place.readFile(`${folder}/config.toml`) ?? '')
      return anyFileMatches(place, rules, ALLOW_RULE) || configs.some((config) => MORE_FOLDERS.test(config))
    }),
    state: {
      folders: ['.codex'],
      variable: 'CODEX_HOME',
      readOnly: ['config.toml', 'hooks.json', 'rules/', 'plugins/'].map((name) => `.codex/${name}`),
    },
    signIn: {
      ...signInBy({
        command: 'codex login',
        keyVariables: ['OPENAI_API_KEY', 'CODEX_API_KEY'],
        note: texts.codexKeyReplacesLogin(),
      }),
      needsConsent: ['api-key'],
    },
    // ACP has no way to give it another limit.
    mcpTimeLimitMs: 300_000,
    // The daemon would outlive the terminal, and keep the session locked.
    resumeCommand: (id) => ['codex', 'resume', '--no-daemon', id],
    // Its terminal opens such a session read-only, as "open in another app".
    keepsClosedSessions: true,
    sessionVariable: 'CODEX_THREAD_ID',
    quirks: { commandsOutlivePrompt: true, closeEndsJobs: true },
    readCall,
  },
}

function readCall({ status, input, rawOutput, meta }: CallReport): CallFacts {
  const output = asObject(rawOutput)
  const facts = {
    inputIsFinal: status === 'in_progress',
    exitCode: asInteger(output.exit_code),
    subagent: readSubagent(input),
  }
  if (meta.is_mcp_tool_call !== true) return facts
  // MCP calls are reported with the kind `execute`.
  return { ...facts, kind: 'other', mcpTool: `${asString(input.server)}__${asString(input.tool)}` }
}

/** A subagent's start and its end are two separate calls. */
function readSubagent({ agentThreadId, agentPath, activityKind }: Json): Subagent | undefined {
  if (agentThreadId === undefined) return undefined
  const label = asString(agentPath)?.split('/').at(-1)
  const id = asString(agentThreadId)
  if (activityKind === 'started') return { id, label, marks: 'start' }
  return activityKind === 'completed' ? { id, label, marks: 'end' } : undefined
}
