import type { McpServerConfig, SecretEdits, ServerConfig, ServerEdit } from '@dsh-llm-acp/settings-ui'

type Secrets = Record<string, string>

/** What the user has entered for one server. */
export interface DraftServer extends Omit<ServerEdit, 'env' | 'mcpServers'> {
  agentId?: string
  name: string
  commandLine: string
  env?: Secrets
  mcpServers?: (Omit<McpServerConfig, 'secrets'> & { secrets: Secrets })[]
}

export function applyEdit(server: DraftServer, { env, mcpServers, ...fields }: ServerEdit): DraftServer {
  return {
    ...server,
    ...fields,
    env: env ? editSecrets(server.env, env) : server.env,
    mcpServers:
      mcpServers?.map(({ storedName, secrets, ...mcp }) => ({
        ...mcp,
        secrets: editSecrets(server.mcpServers?.find(({ name }) => name === storedName)?.secrets, secrets),
      })) ?? server.mcpServers,
  }
}

function editSecrets(current: Secrets | undefined, edits: SecretEdits): Secrets {
  const entries = Object.entries({ ...current, ...edits })
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null))
}

/** The elements are told the names of secrets, never their values. */
export function toConfig({ env = {}, mcpServers = [], ...fields }: DraftServer): ServerConfig {
  return {
    models: [],
    customModels: [],
    authMethod: '',
    modeMap: {},
    subagentMap: {},
    harnessTools: 'auto',
    ...fields,
    env: Object.keys(env),
    mcpServers: mcpServers.map((mcp) => ({ ...mcp, secrets: Object.keys(mcp.secrets) })),
  }
}

export function toSettings({ commandLine, mcpServers, ...fields }: DraftServer): object {
  return {
    command: commandLine,
    ...fields,
    agentId: undefined,
    mcpServers: mcpServers?.map(({ name, transport, target, secrets }) =>
      transport === 'url' ? { name, url: target, headers: secrets } : { name, command: target, env: secrets },
    ),
  }
}
