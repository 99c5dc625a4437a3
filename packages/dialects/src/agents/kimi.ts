import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'
import { texts } from '../texts.ts'

export const kimi: KnownAgent = {
  agentName: /^Kimi Code CLI$/,
  packages: ['@moonshot-ai/kimi-code'],
  programs: ['kimi'],
  dialect: {
    id: 'kimi',
    tested: true,
    permissions: {
      // In a git workspace it edits files without asking, even in `default`.
      modes: { 'read-only': ['default'], 'workspace-write': ['default'], 'danger-full-access': ['yolo'] },
      planMode: 'plan',
      asksAboutEdits: true,
    },
    state: {
      folders: ['.kimi-code'],
      // Its Python predecessor has the same name and program.
      formerFolders: ['.kimi'],
      variable: 'KIMI_CODE_HOME',
      readOnly: ['.kimi-code', '.kimi'].flatMap((folder) =>
        ['config.toml', 'mcp.json', 'plugins/', 'bin/'].map((name) => `${folder}/${name}`),
      ),
    },
    signIn: signInBy({ command: 'kimi login', keyVariables: ['KIMI_MODEL_API_KEY'], note: texts.kimiKeyNeedsModel() }),
    // A host's tool may wait for an approval, or run for long.
    launchEnv: (env) => ({ KIMI_MCP_TOOL_TIMEOUT_MS: env.KIMI_MCP_TOOL_TIMEOUT_MS ?? '86400000' }),
    resumeCommand: (id) => ['kimi', '--session', id],
    readCall,
  },
}

function readCall(report: CallReport): CallFacts {
  const { source, kind, status, title, text, input } = report
  // The first title is the tool's name.
  const name = source === 'tool_call' ? title : report.name
  return {
    name,
    // It tells the exit code only of a command that fails, and reports each such command as failed.
    succeeded: status === 'completed',
    subagent: name === 'Agent' && 'prompt' in input ? { label: asString(input.description) } : undefined,
    // A subagent's call is never reported, and its permission request is cut at 50 characters.
    caveat:
      source === 'permission' && kind === 'other' && !name && text?.endsWith('…') ? texts.requestCutShort() : undefined,
  }
}
