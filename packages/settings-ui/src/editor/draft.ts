import type { McpServerConfig, McpServerEdit, SecretEdits, ServerConfig, ServerEdit, ServerView } from '../views.ts'
import { mergeEntries, mergeItems, type Versions } from './merge-items.ts'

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
  // The secrets of a renamed MCP server are now stored under its new name.
  const savedName = (name: string): string =>
    saved.fields.mcpServers?.find((row) => row.storedName === name)?.name ?? name
  fields.mcpServers &&= fields.mcpServers.map((row) => ({
    ...row,
    storedName: row.storedName && savedName(row.storedName).trim(),
  }))
  return withChange(undefined, server, fields)
}

/** What to send. Within a changed list or map, entries that were changed elsewhere stay as they are in `current`. */
export function toEdit({ base, fields }: Omit<Edits, 'revision'>, current: ServerConfig): ServerEdit {
  const { env, mcpServers, ...plain } = fields
  const { models, customModels, modeMap, subagentMap, harnessTools } = plain
  const versions = <Value>(edited: Value, read: (config: ServerConfig) => Value): Versions<Value> => ({
    base: read(base),
    edited,
    current: read(current),
  })
  const edit: ServerEdit = plain
  if (Array.isArray(harnessTools)) edit.harnessTools = harnessTools.map((name) => name.trim()).filter(Boolean)
  if (env) edit.env = toSecretEdits(base.env, env)
  if (models)
    edit.models = mergeItems(
      versions(models, (config) => config.models),
      (id) => id,
    )
  if (customModels)
    edit.customModels = mergeItems(
      versions(customModels, (config) => config.customModels),
      ({ id }) => id,
    )
  if (modeMap) edit.modeMap = mergeEntries(versions(modeMap, (config) => config.modeMap))
  if (subagentMap) edit.subagentMap = mergeEntries(versions(subagentMap, (config) => config.subagentMap))
  if (mcpServers) {
    edit.mcpServers = mergeItems(versions(toMcpEdits(base, mcpServers), toMcpEdits), ({ storedName }) => storedName)
  }
  return edit
}

function toMcpEdits(config: ServerConfig, rows = toDraft(config).mcpServers): McpServerEdit[] {
  return rows.map((row) => {
    const stored = config.mcpServers.find(({ name }) => name === row.storedName)
    return { ...row, secrets: toSecretEdits(stored?.secrets ?? [], row.secrets) }
  })
}
