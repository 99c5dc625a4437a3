import { AcpError } from '@dsh-llm-acp/base'
import type { SecretSources } from '@dsh-llm-acp/connection'
import type { ServerSettings } from './settings.ts'
import { TEXTS } from './texts.ts'

/** Gives the host's credential of that name, if it has one. */
export type Credentials = (name: string) => string | undefined | Promise<string | undefined>

/** Only capitals make a reference, so that an agent's own `${workspaceFolder}` reaches it. `$${NAME}` is the text `${NAME}`. */
const REFERENCE = /\$(\$?)\{([A-Z_][A-Z\d_]*)\}/g

/** The names of the credentials that a value refers to. */
export function referencesIn(value: string): string[] {
  return [...value.matchAll(REFERENCE)].flatMap(([, escape, name = '']) => (escape ? [] : [name]))
}

/** A value that reaches the agent as this text, whatever references it seems to hold. */
export function escapeReferences(text: string): string {
  return text.replaceAll(REFERENCE, (written) => `$${written}`)
}

/**
 * Puts each credential in the place of its `${NAME}`, in `env` and in the MCP servers' `env` and headers.
 * `secrets` are the credentials' values, under the names that the agent gets them by. Rejects with `CREDENTIAL_MISSING`.
 */
export async function resolveReferences(
  server: ServerSettings,
  resolve: Credentials = () => undefined,
): Promise<{ server: ServerSettings; secrets: SecretSources[] }> {
  const maps = [server.env, ...server.mcpServers.map((mcp) => ('url' in mcp ? mcp.headers : mcp.env))]
  const names = [...new Set(maps.flatMap((map) => Object.values(map)).flatMap(referencesIn))]
  const found = new Map(await Promise.all(names.map(async (name) => [name, await resolve(name)] as const)))
  const missing = names.filter((name) => !found.get(name))
  if (missing.length > 0) {
    const references = missing.map((name) => `\${${name}}`).join(', ')
    const text = TEXTS.credentialMissing({ server: server.name, references })
    throw new AcpError('CREDENTIAL_MISSING', text, { undelivered: true })
  }

  const fillValue = (value: string): string =>
    value.replaceAll(REFERENCE, (written, escape, name) => (escape ? written.slice(1) : (found.get(name) ?? '')))
  const fill = (map: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(map).map(([key, value]) => [key, fillValue(value)]))
  const mcpServers = server.mcpServers.map((mcp) =>
    'url' in mcp ? { ...mcp, headers: fill(mcp.headers) } : { ...mcp, env: fill(mcp.env) },
  )
  const secrets = maps
    .flatMap((map) => Object.entries(map))
    .flatMap(([key, value]) => referencesIn(value).map((name) => ({ credentials: { [key]: found.get(name)! } })))
  return { server: { ...server, env: fill(server.env), mcpServers }, secrets }
}
