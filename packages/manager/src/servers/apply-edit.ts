import { AcpError, isMap, type McpServerSettings } from '@dsh-llm-acp/provider'
import type { McpServerEdit, SecretEdits, ServerEdit } from '@dsh-llm-acp/settings-ui'
import { readCommandLine, toCommandKeys } from './command-line.ts'
import { restoreSecrets } from '../secrets/hide-secrets.ts'
import type { StoredServer } from './stored-server.ts'

/** The server's keys after an edit. What the edit does not name stays as the user wrote it. */
export function applyEdit(stored: StoredServer, edit: ServerEdit): Record<string, unknown> {
  const { commandLine, env, mcpServers, customModels, ...plain } = edit
  const keys: Record<string, unknown> = { ...stored.keys }
  for (const [key, value] of Object.entries(plain)) keys[key] = unlessEmpty(value)
  if (Array.isArray(plain.harnessTools)) keys.harnessTools ??= 'none'
  if (customModels) {
    keys.customModels = unlessEmpty(customModels.map(({ id, name }) => ({ id, name: unlessEmpty(name) })))
  }

  const pasted = commandLine === undefined ? undefined : readCommandLine(commandLine, stored.cwd)
  if (pasted) Object.assign(keys, toCommandKeys(restoreSecrets(pasted.words, stored.words)))
  const variables = { ...pasted?.env, ...env }
  if (unlessEmpty(variables)) keys.env = editSecrets(editableEnv(stored), variables)

  if (mcpServers) {
    const before = stored.read('mcpServers') ?? unreadable('mcpServers')
    const previous = ({ storedName }: McpServerEdit): McpServerSettings | undefined =>
      before.find(({ name }) => name === storedName)
    keys.mcpServers = unlessEmpty(mcpServers.map((server) => editMcpServer(previous(server), server, stored.cwd)))
  }
  return keys
}

/** A plain map is kept as typed. Any other form becomes one, with the values that it was read as. */
function editableEnv(stored: StoredServer): Record<string, unknown> {
  const typed = stored.keys.env
  const read = stored.read('env')
  if (isMap(typed) && Object.keys(read ?? {}).every((name) => Object.hasOwn(typed, name))) return typed
  return read ?? unreadable('env')
}

function editMcpServer(before: McpServerSettings | undefined, edit: McpServerEdit, cwd: string | undefined): object {
  const { name, transport, target, secrets } = edit
  if (transport === 'url') {
    const kept = before && 'url' in before ? before : undefined
    const [url] = restoreSecrets([target.trim()], kept ? [kept.url] : [])
    return { name, url, headers: editSecrets(kept?.headers, secrets) }
  }
  const kept = before && 'command' in before ? before : undefined
  const pasted = readCommandLine(target, cwd)
  const words = restoreSecrets(pasted.words, kept ? [kept.command, ...kept.args] : [])
  return { name, ...toCommandKeys(words), env: editSecrets(kept?.env, { ...pasted.env, ...secrets }) }
}

function editSecrets(before: Record<string, unknown> | undefined, edits: SecretEdits): object | undefined {
  const entries = Object.entries({ ...before, ...edits })
  return unlessEmpty(Object.fromEntries(entries.filter(([, value]) => value !== null)))
}

function unlessEmpty<Value extends string | object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined
}

/** Saving over it would lose the secrets that it holds. */
function unreadable(key: string): never {
  throw new AcpError('INVALID_SERVER', `This server's "${key}" cannot be read. Correct it in the configuration file.`)
}
