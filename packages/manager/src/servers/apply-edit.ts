import { isDeepStrictEqual } from 'node:util'
import { isMap } from '@dsh-llm-acp/provider'
import type { Choice, ServerEdit } from '@dsh-llm-acp/settings-ui'
import { restoreSecrets } from '../secrets/hide-secrets.ts'
import { readCommandLine } from './command-line.ts'
import { asTyped, editCommand } from './edit-command.ts'
import { editMcpServers } from './edit-mcp-servers.ts'
import { editPairs, type WriteValue } from './edit-pairs.ts'
import type { Keys, StoredServer } from './stored-server.ts'

/**
 * The server's keys after an edit, with `undefined` for one that goes. What the edit does not change stays as the user
 * wrote it, and what it does change keeps its form.
 */
export function applyEdit(stored: StoredServer, edit: ServerEdit, writeValue: WriteValue = ({ value }) => value): Keys {
  const { config, keys: typed } = stored
  const changes = Object.entries(edit).filter(([key, value]) => !isDeepStrictEqual(value, Reflect.get(config, key)))
  const { commandLine, env, mcpServers, ...plain }: ServerEdit = Object.fromEntries(changes)
  const keys = { ...typed }

  for (const [key, value] of Object.entries(plain)) {
    if (typeof value === 'string') keys[key] = value.trim() || undefined
    else if (Object.keys(value).length === 0) keys[key] = key === 'harnessTools' ? 'none' : undefined
    else if (key === 'customModels') keys[key] = editCustomModels(stored, plain.customModels ?? [])
    else if (Array.isArray(value)) keys[key] = editList(key, typed[key], value)
    else keys[key] = editMap(typed[key], Reflect.get(config, key), value)
  }

  const pasted = commandLine === undefined ? undefined : readCommandLine(commandLine, stored.cwd)
  if (pasted) Object.assign(keys, editCommand(stored, restoreSecrets(pasted.words, stored.typedWords.flat())))
  keys.env = editPairs(
    { key: 'env', typed: typed.env, values: stored.read('env') },
    { ...pasted?.env, ...env },
    writeValue,
  )
  if (mcpServers) keys.mcpServers = editMcpServers(stored, mcpServers, writeValue)
  return keys
}

/** Names that were typed on one line, between commas, stay so. */
function editList(key: string, typed: unknown, items: readonly string[]): unknown {
  const isLine = typeof typed === 'string' && typed.includes(',') && key !== 'writablePaths'
  return isLine && !items.join('').includes(',') ? items.join(', ') : asTyped(items, typed)
}

function editMap(typed: unknown, before: Keys, after: object): Keys {
  // A key that is read as another, such as `Read-Only`, could not be changed under its typed name.
  const isAsRead = isMap(typed) && Object.keys(before).every((key) => Object.hasOwn(typed, key))
  const entries = new Map(Object.entries(isAsRead ? typed : before))
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) entries.delete(key)
  for (const [key, value] of Object.entries(after)) if (value !== before[key]) entries.set(key, value)
  return Object.fromEntries(entries)
}

function editCustomModels(stored: StoredServer, models: readonly Choice[]): unknown {
  const typed = stored.keys.customModels
  const before = [typed].flat().map((item) => ({ item, read: stored.read('customModels', [item])?.[0] }))
  const items = models.map((model) => {
    const [id, name] = [model.id.trim(), model.name.trim()]
    const { item, read } = before.findLast((old) => old.read?.id === id) ?? {}
    if (read?.name === (name || id)) return item
    return isMap(item) ? { ...item, name: name || undefined } : name ? { id, name } : id
  })
  return isMap(typed) && items.length === 1 ? items[0] : items
}
