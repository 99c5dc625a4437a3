import { AcpError } from '@dsh-llm-acp/base'
import type { McpServerSettings } from '@dsh-llm-acp/provider'
import type { McpServerEdit } from '@dsh-llm-acp/settings-ui'
import { restoreSecrets } from '../secrets/hide-secrets.ts'
import { TEXTS } from '../texts.ts'
import { readCommandLine } from './command-line.ts'
import { editCommand } from './edit-command.ts'
import { editPairs, type WriteValue } from './edit-pairs.ts'
import { StoredServer, type Keys } from './stored-server.ts'

/** `mcpServers` after an edit, still a list or a map by name, with each entry changed only where it was edited. */
export function editMcpServers(stored: StoredServer, edits: readonly McpServerEdit[], writeValue: WriteValue): unknown {
  const before = stored.read('mcpServers')
  // Saving over it would lose the secrets that it holds.
  if (!before) throw new AcpError('INVALID_SERVER', TEXTS.unreadableKey({ key: 'mcpServers' }))
  if (edits.length === 0) return undefined
  const typed = stored.typedMcpServers
  const after = edits.map((edit) => {
    const index = before.findIndex(({ name }) => name === edit.storedName)
    const { key, entry = {} } = typed[index] ?? {}
    const name = edit.name.trim()
    const previous = { entry, settings: before[index], target: stored.config.mcpServers[index]?.target }
    const keys = editEntry(previous, { ...edit, name }, stored.cwd, writeValue)
    return { name, key, keys, isRenamed: name !== before[index]?.name }
  })

  // In a map, a name that is used twice would drop one of the two unseen.
  const byName = after.map(({ name, key = name, keys, isRenamed }) =>
    'name' in keys ? [key, isRenamed ? { ...keys, name } : keys] : [name, keys],
  )
  const isByName = typed[0]?.key !== undefined && new Set(byName.map(([key]) => key)).size === after.length
  if (isByName) return Object.fromEntries(byName)
  const list = after.map(({ name, keys, isRenamed }) =>
    'name' in keys ? { ...keys, ...(isRenamed && { name }) } : { name, ...keys },
  )
  const wasSingle = typed.length === 1 && !Array.isArray(stored.keys.mcpServers)
  return wasSingle && list.length === 1 ? list[0] : list
}

interface Previous {
  entry: Keys
  settings: McpServerSettings | undefined
  /** As the page showed it. */
  target: string | undefined
}

function editEntry(previous: Previous, edit: McpServerEdit, cwd: string | undefined, writeValue: WriteValue): Keys {
  const { entry, settings } = previous
  const { name: mcpServer, transport, target, secrets } = edit
  const isUrl = transport === 'url'
  if (settings && isUrl !== 'url' in settings) {
    // Variables must not turn into headers that are sent to a URL.
    const { command: _command, args: _args, env: _env, url: _url, headers: _headers, ...common } = entry
    const kept = 'type' in common ? { ...common, type: isUrl ? 'http' : 'stdio' } : common
    return editEntry({ entry: kept, settings: undefined, target: undefined }, edit, cwd, writeValue)
  }

  const values = settings && ('url' in settings ? settings.headers : settings.env)
  if (isUrl) {
    const [url] = target === previous.target ? [entry.url] : restoreSecrets([target.trim()], [String(entry.url ?? '')])
    const headers = editPairs({ key: 'headers', mcpServer, typed: entry.headers, values }, secrets, writeValue)
    return { ...entry, url, headers }
  }
  const launch = new StoredServer(entry, cwd)
  const pasted = target === previous.target ? undefined : readCommandLine(target, cwd)
  const command = pasted && editCommand(launch, restoreSecrets(pasted.words, launch.typedWords.flat()))
  const env = editPairs({ key: 'env', mcpServer, typed: entry.env, values }, { ...pasted?.env, ...secrets }, writeValue)
  return { ...entry, ...command, env }
}
