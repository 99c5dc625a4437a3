import type { McpServerConfig, SecretEdits, ServerConfig, ServerEdit } from '../views.ts'

export interface SecretRow {
  name: string
  value: string
  /** The host holds a value under this name, which an empty `value` keeps. */
  stored: boolean
}

export interface McpRow extends Omit<McpServerConfig, 'secrets'> {
  storedName?: string
  secrets: readonly SecretRow[]
}

/** A server's settings in the shape that the form edits. */
export interface Draft extends Omit<ServerConfig, 'env' | 'mcpServers'> {
  env: readonly SecretRow[]
  mcpServers: readonly McpRow[]
}

const toRows = (names: readonly string[]): SecretRow[] => names.map((name) => ({ name, value: '', stored: true }))

export function toDraft(config: ServerConfig): Draft {
  return {
    ...config,
    env: toRows(config.env),
    mcpServers: config.mcpServers.map((server) => ({
      ...server,
      storedName: server.name,
      secrets: toRows(server.secrets),
    })),
  }
}

function toSecretEdits(storedNames: readonly string[], rows: readonly SecretRow[]): SecretEdits {
  const deleted = storedNames.filter((name) => !rows.some((row) => row.stored && row.name === name))
  const typed = rows.filter(({ stored, value }) => !stored || value !== '')
  return Object.fromEntries([
    ...deleted.map((name) => [name, null]),
    ...typed.map(({ name, value }) => [name.trim(), value]),
  ])
}

/** What to send for the fields that the user changed, starting from `base`. */
export function toEdit(base: ServerConfig, { env, mcpServers, ...plain }: Partial<Draft>): ServerEdit {
  const edit: ServerEdit = plain
  if (Array.isArray(plain.harnessTools)) edit.harnessTools = plain.harnessTools.map((n) => n.trim()).filter(Boolean)
  if (env) edit.env = toSecretEdits(base.env, env)
  if (mcpServers) {
    edit.mcpServers = mcpServers.map((row) => {
      const stored = base.mcpServers.find(({ name }) => name === row.storedName)
      return { ...row, secrets: toSecretEdits(stored?.secrets ?? [], row.secrets) }
    })
  }
  return edit
}
