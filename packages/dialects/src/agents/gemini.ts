import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { asObject, asString } from '../json.ts'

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
    },
    signIn: { hint: 'Run `gemini` in a terminal and sign in, or set GEMINI_API_KEY in the server’s env.' },
    readCall,
    readChunk: (text) => (/^\[MODE_UPDATE\] \w+$/.test(text) ? { role: 'hidden' } : undefined),
  },
}

/** Gemini sends no `rawInput`, so what a call's first report lacks never comes. */
function readCall(report: CallReport): CallFacts {
  const mcp = asObject(asObject(report.meta['gemini-cli']).mcp)
  const server = asString(mcp.server_name)
  return {
    inputIsFinal: report.status === 'in_progress',
    mcpTool: server && `${server}__${asString(mcp.tool_name)}`,
    ...(report.kind === 'execute' && readShell(report)),
  }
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
