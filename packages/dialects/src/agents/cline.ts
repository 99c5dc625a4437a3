import type { KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'
import { texts } from '../texts.ts'

export const cline: KnownAgent = {
  agentName: /^cline$/,
  packages: ['cline'],
  programs: ['cline'],
  dialect: {
    id: 'cline',
    tested: true,
    permissions: {
      // Its `plan` mode is not used: a session that has been in it does not get its edit tool back.
      modes: { 'read-only': ['act'], 'workspace-write': ['act'], 'danger-full-access': ['act'] },
      asksAboutEdits: true,
    },
    // Otherwise it starts a hub daemon, or joins a running one, which outlives the host and is outside the sandbox.
    launchEnv: () => ({ CLINE_SESSION_BACKEND_MODE: 'local' }),
    state: {
      folders: ['.cline'],
      variable: 'CLINE_DIR',
      readOnly: ['hooks/', 'plugins/', 'cron/', 'data/settings/cline_mcp_settings.json'].map(
        (name) => `.cline/${name}`,
      ),
    },
    signIn: signInBy({ command: 'cline auth', keyVariables: ['CLINE_API_KEY'] }),
    resumeCommand: (id) => ['cline', '--id', id],
    ignoresMcpServers: true,
    readCall,
  },
}

/** A subagent's calls are reported, but it asks about none of them. */
function readCall({ kind, title, input }: CallReport): CallFacts {
  if (kind !== 'think' || !title?.startsWith('spawn_agent')) return {}
  return {
    subagent: { label: asString(input.task)?.split('\n', 1)[0]?.slice(0, 80) },
    caveat: texts.subagentActsUnasked(),
  }
}
