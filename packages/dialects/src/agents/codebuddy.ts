import type { KnownAgent } from '../dialect.ts'
import { asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'

/** Not run against the real agent. */
export const codebuddy: KnownAgent = {
  agentName: /^codebuddy\b/i,
  packages: ['@tencent-ai/codebuddy-code'],
  programs: ['codebuddy'],
  dialect: {
    id: 'codebuddy',
    tested: false,
    permissions: {
      // Whether its `acceptEdits` mode stays inside the workspace is unknown, so it is made to ask.
      modes: { 'read-only': ['default'], 'workspace-write': ['default'], 'danger-full-access': ['bypassPermissions'] },
      asksAboutEdits: true,
    },
    signIn: {
      ...signInBy({ command: 'codebuddy', keyVariables: ['CODEBUDDY_API_KEY'] }),
      loginUrl: (method, params) =>
        method === '_codebuddy.ai/authUrl' ? asString(asObject(params).authUrl ?? asObject(params).url) : undefined,
    },
  },
}
