import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { quoteWord } from '@dsh-llm-acp/connection/quote-word'
import { FOLDER_NAME, secretsOf, terminalCommand } from '@dsh-llm-acp/connection/terminal-command'
import { launchFolder } from '../pool/launch-folder.ts'
import type { ServerContext } from '../server/server-context.ts'
import { resolveReferences } from '../settings/references.ts'

/** The shell line that continues a session in the agent's own terminal, if its dialect knows one. */
export async function resumeCommand(
  { dialect, settings, environment }: ServerContext,
  session: { id: string; cwd: string },
): Promise<string | undefined> {
  const [command, ...args] = dialect.resumeCommand?.(session.id) ?? []
  if (command === undefined) return undefined
  // One by one, so that a key which has gone missing does not take the folders with it.
  const outcomes = await Promise.allSettled(
    Object.entries(settings.env).map(([name, value]) =>
      resolveReferences({ ...settings, env: { [name]: value }, mcpServers: [] }, environment.credentials),
    ),
  )
  const resolved = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []))
  const env = Object.fromEntries(resolved.flatMap(({ server }) => Object.entries(server.env)))
  const secrets = secretsOf([
    { env, args: settings.args },
    ...settings.mcpServers,
    ...resolved.flatMap((each) => each.secrets),
  ])
  const anchored = anchorFolders(env, launchFolder(environment.settings.cwd))
  return `cd ${quoteWord(session.cwd)} && ${terminalCommand({ command, args }, anchored, secrets)}`
}

/** The line runs in the workspace, but the agent read a relative folder from where it was started. */
function anchorFolders(env: Record<string, string>, origin: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => {
      const folder = resolve(origin, value)
      return [name, value && FOLDER_NAME.test(name) && existsSync(folder) ? folder : value]
    }),
  )
}
