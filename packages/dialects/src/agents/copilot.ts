import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, ChunkFacts } from '../facts.ts'
import { subagentOf } from '../generic.ts'
import { signInBy } from '../sign-in-by.ts'

const ASKS = ['https://agentclientprotocol.com/protocol/session-modes#agent']

export const copilot: KnownAgent = {
  agentName: /^Copilot$/,
  packages: ['@github/copilot'],
  programs: ['copilot'],
  dialect: {
    id: 'copilot',
    tested: true,
    permissions: {
      // `autopilot` also prompts itself, so full access is `agent` with every request allowed.
      modes: { 'read-only': ASKS, 'workspace-write': ASKS, 'danger-full-access': ASKS },
      planMode: 'https://agentclientprotocol.com/protocol/session-modes#plan',
      asksAboutEdits: true,
      configFiles: ['.mcp.json'],
    },
    state: {
      folders: ['.copilot', '.cache/copilot'],
      variable: 'COPILOT_HOME',
      readOnly: [
        'settings.json',
        'permissions-config.json',
        'mcp-config.json',
        'lsp-config.json',
        'hooks/',
        'extensions/',
        'installed-plugins/',
      ].map((name) => `.copilot/${name}`),
    },
    signIn: signInBy({ command: 'copilot login', keyVariables: ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN'] }),
    resumeCommand: (id) => ['copilot', `--resume=${id}`],
    usage: 'session',
    readCall,
    readChunk,
  },
}

function readCall(report: CallReport): CallFacts {
  const { source, kind, title, text } = report
  const subagent = subagentOf(report)
  if (subagent) return { subagent, inputIsFinal: true }
  // Only the first report of an MCP call has its whole name, `<server>-<tool>`, as the title.
  if (source === 'tool_call' && kind === 'other') {
    return { mcpTool: /^\w+-[\w-]+$/.exec(title ?? '')?.[0].replace('-', '__') }
  }
  // A command's output ends with a line that is meant for the model.
  const exit = kind === 'execute' ? /\n?<shellId: \S+ completed with exit code (\d+)>$/.exec(text ?? '') : null
  return exit ? { output: exit.input.slice(0, exit.index), exitCode: Number(exit[1]) } : {}
}

/** A notice is one whole chunk, while a model's words come a token at a time. */
function readChunk(text: string): ChunkFacts | undefined {
  const [, level, words] = /^(Info|Warning): (\S.*)$/s.exec(text) ?? []
  // It also names each file that it has created, which the card already shows.
  if (level === 'Info' && /^(\/|[A-Za-z]:\\)[^\n]*$/.test(words ?? '')) return { role: 'hidden' }
  return level ? { role: 'notice', severity: level === 'Info' ? 'info' : 'warning', text: words } : undefined
}
