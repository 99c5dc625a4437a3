import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { asObject, asString } from '../json.ts'
import { allowsTools, anyFileMatches, sandboxedIf, settingsFolders } from '../own-rules.ts'
import { signInBy } from '../sign-in-by.ts'

export const gemini: KnownAgent = {
  agentName: /^gemini-cli$/,
  packages: ['@google/gemini-cli'],
  programs: ['gemini'],
  dialect: {
    id: 'gemini',
    tested: true,
    permissions: {
      // `autoEdit` is refused in a folder that the user has not marked as trusted; `default` works everywhere.
      modes: { 'read-only': ['default'], 'workspace-write': ['default'], 'danger-full-access': ['yolo'] },
      planMode: 'plan',
      asksAboutEdits: true,
      configFiles: ['.env'],
      heldByApprovals: true,
    },
    underOwnRules: sandboxedIf((place) => {
      const home = place.env.GEMINI_CLI_HOME
      const folders = settingsFolders(home ? { ...place, env: { HOME: home } } : place, '.gemini')
      const policies = folders.map((folder) => `${folder}/policies`)
      return allowsTools(place, folders) || anyFileMatches(place, policies, /decision\s*=\s*["']allow/)
    }),
    state: {
      folders: ['.gemini'],
      readOnly: ['settings.json', 'trustedFolders.json', '.env', 'policies/', 'extensions/', 'commands/'].map(
        (name) => `.gemini/${name}`,
      ),
    },
    signIn: signInBy({ command: 'gemini', keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'] }),
    resumeCommand: (id) => ['gemini', '--resume', id],
    forgetsCancelledPrompt: true,
    readCall,
    readChunk: (text) => (/^\[MODE_UPDATE\] \w+$/.test(text) ? { role: 'hidden' } : undefined),
  },
}

/** Gemini sends no `rawInput`, so what a call's first report lacks never comes. */
function readCall(report: CallReport): CallFacts {
  const mcp = asObject(asObject(report.meta['gemini-cli']).mcp)
  const server = asString(mcp.server_name)
  return {
    // An edit that needs no approval gets its diff only at its end.
    inputIsFinal: report.status === 'in_progress' && report.kind !== 'edit',
    kind: /^(enter|exit)_plan_mode__/.test(report.id) ? 'switch_mode' : undefined,
    subagent: report.id.startsWith('invoke_agent__') ? { label: /'(.+)'/.exec(report.title ?? '')?.[1] } : undefined,
    mcpTool: server ? `${server}__${asString(mcp.tool_name)}` : mcpToolInId(report),
    ...(report.kind === 'execute' && readShell(report)),
  }
}

/** Only a permission request names the server. The first report has it in its id, `mcp_<server>_<tool>__<suffix>`. */
function mcpToolInId({ source, kind, id }: CallReport): string | undefined {
  if (source !== 'tool_call' || kind !== 'other') return undefined
  // A suffix that Gemini makes up repeats the name.
  const match = /^mcp_(.{1,128}?)__mcp_\1_\d+_\d+$/.exec(id) ?? /^mcp_(.{1,128})__/.exec(id)
  return match?.[1]?.replace('_', '__')
}

function readShell({ source, status, title, text = '' }: CallReport): CallFacts {
  if (source !== 'tool_call_update') {
    const description = /^\[[^\]]*\] \((.*)\)$/s.exec(text)?.[1]
    return { input: { command: title, description }, output: '' }
  }
  // Lines are padded to the terminal's width. The exit code is told only when there is no other output.
  const output = text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
  const exit = /^Command exited with code: (\d+)$/.exec(output)
  if (exit) return { output: '', exitCode: Number(exit[1]) }
  return { output, failed: status === 'completed' && output.startsWith('Command cancelled by user.') }
}
