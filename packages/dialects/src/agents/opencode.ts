import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { asArray, asInteger, asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'
import { launchEnv } from './opencode-rules.ts'

export const opencode: KnownAgent = {
  agentName: /^opencode$/i,
  packages: ['opencode-ai', '@opencode/cli'],
  programs: ['opencode', 'opencode2'],
  dialect: {
    id: 'opencode',
    tested: true,
    permissions: {
      // No mode makes it ask; the launch env does.
      modes: { 'read-only': ['build'], 'workspace-write': ['build'], 'danger-full-access': ['build'] },
      planMode: 'plan',
      asksAboutEdits: true,
      configFiles: ['opencode.json', 'opencode.jsonc'],
      heldByApprovals: true,
    },
    launchEnv,
    state: {
      folders: ['.config/opencode', '.local/share/opencode', '.local/state/opencode', '.cache/opencode'],
      readOnly: [
        'opencode.json',
        'opencode.jsonc',
        'config.json',
        'package.json',
        'plugin/',
        'plugins/',
        'tool/',
        'tools/',
        'agent/',
        'agents/',
      ].map((name) => `.config/opencode/${name}`),
    },
    signIn: signInBy({ command: 'opencode auth login', keyVariables: ['OPENCODE_API_KEY'] }),
    resumeCommand: (id) => ['opencode', '--session', id],
    sharesMcpServers: true,
    // It runs as a subagent with the main agent's rules, and so hangs at its first command.
    brokenCommands: ['review'],
    optionalRequests: ['fs/write_text_file'],
    readCall,
  },
}

function readCall(report: CallReport): CallFacts {
  const { source, status, input } = report
  // The first title is the tool's name; later ones may be written by the model.
  const name = source === 'tool_call' && status === 'pending' ? report.title : report.name
  const { exit } = asObject(asObject(report.rawOutput).metadata)
  return {
    name,
    inputIsFinal: status === 'in_progress',
    // MCP tools are named `<server>_<tool>`.
    mcpTool: report.kind === 'other' ? name?.replace('_', '__') : undefined,
    // A command is `completed` whatever its exit code, which is null after a kill.
    exitCode: asInteger(exit),
    failed: exit === null,
    subagent: name === 'task' || name === 'subagent' ? { label: asString(input.description) } : undefined,
    todos:
      name === 'todowrite' && input.todos
        ? asArray(input.todos).filter((todo) => asObject(todo).status !== 'cancelled')
        : undefined,
  }
}
