import type { KnownAgent } from '../dialect.ts'
import { signInBy } from '../sign-in-by.ts'

export const droid: KnownAgent = {
  agentName: /^@factory\/cli$/,
  packages: ['droid', '@factory/cli'],
  programs: ['droid'],
  dialect: {
    id: 'droid',
    tested: true,
    permissions: {
      // `auto-low` also edits files outside the workspace without asking.
      modes: { 'read-only': ['normal'], 'workspace-write': ['normal'], 'danger-full-access': ['auto-high'] },
      planMode: 'spec',
      asksAboutEdits: true,
    },
    state: {
      folders: ['.factory'],
      readOnly: ['settings.json', 'settings.local.json', 'mcp.json', 'hooks.json', 'hooks/', 'plugins/', 'bin/'].map(
        (name) => `.factory/${name}`,
      ),
    },
    signIn: signInBy({ command: 'droid', keyVariables: ['FACTORY_API_KEY'] }),
    resumeCommand: (id) => ['droid', '--resume', id],
  },
}
