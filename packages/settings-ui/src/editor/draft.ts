import type { McpServerConfig, SecretEdits, ServerConfig, ServerEdit, ServerView } from '../views.ts'

export interface SecretRow {
  name: string
  value: string
  /** The host holds a value under this name, which an empty `value` keeps. */
  stored: boolean
}

export interface McpRow extends Omit<McpServerConfig, 'secrets'> {
  storedName?: string
  secrets: readonly SecretRow[]
  /** What it held under its other transport, for when the user switches back. */
  other?: Pick<McpRow, 'target' | 'secrets'>
}

export interface OptionRow {
  id: string
  value: string | boolean
}

/** A server's settings in the shape that the form edits. */
export interface Draft extends Omit<ServerConfig, 'env' | 'mcpServers' | 'options'> {
  options?: readonly OptionRow[]
  env: readonly SecretRow[]
  mcpServers: readonly McpRow[]
}

const toRows = (names: readonly string[]): SecretRow[] => names.map((name) => ({ name, value: '', stored: true }))

export function toDraft(config: ServerConfig): Draft {
  return {
    ...config,
    env: toRows(config.env),
    options: config.options && Object.entries(config.options).map(([id, value]) => ({ id, value })),
    mcpServers: config.mcpServers.map((server) => ({
      ...server,
      storedName: server.name,
      secrets: toRows(server.secrets),
    })),
  }
}

/** Variables must not turn into headers that are sent to a URL, so each transport has its own. */
export function withTransport({ target, secrets, other }: McpRow, transport: McpRow['transport']): Partial<McpRow> {
  return { transport, target: '', secrets: [], ...other, other: { target, secrets } }
}

function toSecretEdits(storedNames: readonly string[], rows: readonly SecretRow[]): SecretEdits {
  const isKept = (name: string): boolean => rows.some((row) => row.stored && row.name === name)
  const deleted = storedNames.filter((name) => !isKept(name))
  const typed = rows.filter(({ name, value }) => value !== '' || !isKept(name.trim()))
  return Object.fromEntries([
    ...deleted.map((name) => [name, null]),
    ...typed.map(({ name, value }) => [name.trim(), value]),
  ])
}

/** The fields that the user has changed. */
export interface Edits {
  /** The server's revision at the first keystroke. */
  revision: string
  /** Each changed field as it was at its own first keystroke. */
  base: ServerConfig
  fields: Partial<Draft>
}

export function withChange(edits: Edits | undefined, server: ServerView, fields: Partial<Draft>): Edits {
  const earlier = Object.entries(edits?.base ?? {}).filter(([key]) => edits && key in edits.fields)
  return {
    revision: edits?.revision ?? server.revision,
    base: { ...server.config, ...Object.fromEntries(earlier) },
    fields: { ...edits?.fields, ...fields },
  }
}

/** What was typed while `saved` was on its way, as edits of the server that it led to. */
export function unsavedEdits(edits: Edits, saved: Edits, server: ServerView): Edits | undefined {
  const later = Object.entries(edits.fields).filter(([key, value]) => value !== saved.fields[key as keyof Draft])
  if (later.length === 0) return undefined
  const fields: Partial<Draft> = Object.fromEntries(later)
  // An MCP server that was renamed or added is now stored under the name that was saved.
  const savedName = (row: McpRow): string | undefined =>
    saved.fields.mcpServers?.find((each) =>
      row.storedName ? each.storedName === row.storedName : each.name === row.name,
    )?.name
  fields.mcpServers &&= fields.mcpServers.map((row) => ({
    ...row,
    storedName: savedName(row)?.trim() ?? row.storedName,
  }))
  // These edits start from what was saved, so that they do not seem to remove what was added elsewhere.
  const { env, mcpServers } = saved.fields
  const namesOf = (rows: readonly SecretRow[]): string[] => rows.map(({ name }) => name.trim())
  const base = {
    ...edits.base,
    ...toEdit(saved),
    env: env ? namesOf(env) : edits.base.env,
    mcpServers:
      mcpServers?.map(({ name, transport, target, secrets }) => ({
        name: name.trim(),
        transport,
        target,
        secrets: namesOf(secrets),
      })) ?? edits.base.mcpServers,
  }
  return { revision: server.revision, base, fields }
}

/** What to send. */
export function toEdit({ base, fields }: Omit<Edits, 'revision'>): ServerEdit {
  const { env, mcpServers, options, ...plain } = fields
  const { harnessTools, writablePaths } = plain
  const trimmed = (names: readonly string[]): string[] => names.map((name) => name.trim()).filter(Boolean)
  const edit: ServerEdit = plain
  if (Array.isArray(harnessTools)) edit.harnessTools = trimmed(harnessTools)
  if (writablePaths) edit.writablePaths = trimmed(writablePaths)
  if (options) edit.options = Object.fromEntries(options.map(({ id, value }) => [id.trim(), value]))
  if (env) edit.env = toSecretEdits(base.env, env)
  if (mcpServers) {
    edit.mcpServers = mcpServers.map(({ other: _other, ...row }) => {
      const stored = base.mcpServers.find(
        ({ name, transport }) => name === row.storedName && transport === row.transport,
      )
      return { ...row, secrets: toSecretEdits(stored?.secrets ?? [], row.secrets) }
    })
  }
  return edit
}
