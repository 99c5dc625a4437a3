import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'

/** It never asks, and its modes are thinking levels, so only the sandbox can hold it to a preset. */
export const pi: KnownAgent = {
  agentName: /^pi-acp$/,
  packages: ['pi-acp'],
  programs: ['pi-acp'],
  dialect: {
    id: 'pi',
    tested: true,
    state: {
      folders: ['.pi/agent', '.pi/pi-acp'],
      variable: 'PI_CODING_AGENT_DIR',
      // A key in `models.json` may be a command.
      readOnly: ['settings.json', 'models.json', 'mcp.json', 'extensions/', 'bin/', 'git/', 'npm/'].map(
        (name) => `.pi/agent/${name}`,
      ),
    },
    signIn: signInBy({
      command: 'pi',
      keyVariables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY', 'DEEPSEEK_API_KEY', 'OPENROUTER_API_KEY'],
    }),
    resumeCommand: (id) => ['pi', '--session', id],
    ignoresMcpServers: true,
    readCall,
  },
}

/** The adapter reports 1 for every failure. The real exit code is in the last piece of output. */
function readCall({ status, meta }: CallReport): CallFacts {
  const output = asString(asObject(meta.terminal_output).data) ?? ''
  const exit = status === 'failed' ? /Command exited with code (\d+)$/.exec(output) : null
  return exit ? { exitCode: Number(exit[1]) } : {}
}
