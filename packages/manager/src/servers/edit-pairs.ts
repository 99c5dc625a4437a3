import { AcpError } from '@dsh-llm-acp/base'
import { isMap, parseSettings } from '@dsh-llm-acp/provider'
import type { SecretEdits } from '@dsh-llm-acp/settings-ui'
import { TEXTS } from '../texts.ts'

/** The value of a variable or a header, as it was typed in the page. */
export interface TypedValue {
  mcpServer?: string
  name: string
  value: string
  previous: string | undefined
}

/** Gives what is written for a typed value: the value itself, or a reference to it. */
export type WriteValue = (typed: TypedValue) => string

export interface Holder {
  key: 'env' | 'headers'
  mcpServer?: string
  /** The map, list or lines that the user wrote. */
  typed: unknown
  /** What they were read as. */
  values: Readonly<Record<string, string>> | undefined
}

/** Variables or headers after an edit. The others stay as they are, and new ones follow their form. */
export function editPairs(holder: Holder, edits: SecretEdits, writeValue: WriteValue): unknown {
  const { key, mcpServer, typed, values } = holder
  if (Object.keys(edits).length === 0) return typed
  const separator = key === 'env' ? '=' : ':'
  const written = new Map(
    Object.entries(edits).map(([name, value]) => {
      if (value === null) return [name, null]
      checkName(holder, name)
      return [name, writeValue({ mcpServer, name, value, previous: values?.[name] })]
    }),
  )
  const missing = new Map([...written].filter((entry): entry is [string, string] => entry[1] !== null))
  const nameIn = (line: string): string => line.split(separator, 1)[0]!.trim()
  const toLine = (name: string, value: string): string =>
    `${name}${key === 'env' ? '=' : ': '}${/^[\s"']|\s$/.test(value) ? `"${value}"` : value}`

  function edit<Item>(name: string, item: Item, write: (value: string) => Item): Item[] {
    const value = written.get(name)
    missing.delete(name)
    return value === undefined ? [item] : value === null ? [] : [write(value)]
  }

  function editItem(item: unknown): unknown[] {
    if (typeof item === 'string') return edit(nameIn(item), item, (value) => toLine(nameIn(item), value))
    if (isNamedValue(item)) return edit(item.name, item, (value) => ({ ...item, value }))
    if (!isMap(item)) return [item]
    // YAML reads `{ NAME=value }` as a key with no value.
    const entries = Object.entries(item).flatMap((entry) =>
      edit<[string, unknown]>(nameIn(entry[0]), entry, (value) => [nameIn(entry[0]), value]),
    )
    return entries.length > 0 ? [Object.fromEntries(entries)] : []
  }

  if (typed === undefined || typed === null || (isMap(typed) && !isNamedValue(typed))) {
    const entries = [...Object.entries(editItem(typed)[0] ?? {}), ...missing]
    return entries.length > 0 ? Object.fromEntries(entries) : undefined
  }
  // Saving over it could lose the secrets that it holds.
  if (!values) throw new AcpError('INVALID_SERVER', TEXTS.unreadableKey({ key }))

  const before: unknown[] = typeof typed === 'string' ? typed.trimEnd().split(/\r?\n/) : [typed].flat()
  const items = before.flatMap(editItem)
  const last = before.at(-1)
  for (const [name, value] of missing) {
    items.push(
      typeof last === 'string' ? toLine(name, value) : isNamedValue(last) ? { name, value } : { [name]: value },
    )
  }
  if (items.length === 0) return undefined
  const staysText =
    typeof typed === 'string' && (typed.includes('\n') || items.length === 1) && !/\s\w+=/.test(items.join())
  return staysText ? items.join('\n') + typed.slice(typed.trimEnd().length) : items
}

/** ACP's own spelling of one entry. */
function isNamedValue(item: unknown): item is { name: string; value: unknown } {
  return isMap(item) && typeof item.name === 'string' && Object.keys(item).toSorted().join() === 'name,value'
}

/** The error does not quote the name, into which a whole key may have been pasted. */
function checkName({ key }: Holder, name: string): void {
  const mcpServer = {
    name: 'mcp',
    [key]: { [name]: '' },
    ...(key === 'env' ? { command: 'mcp' } : { url: 'http://mcp' }),
  }
  const [server] = parseSettings({ servers: { server: { command: 'agent', mcpServers: [mcpServer] } } }).servers
  if (server && 'problem' in server) {
    const text = key === 'env' ? TEXTS.badVariableName() : TEXTS.badHeaderName()
    throw new AcpError('INVALID_SERVER', text, { details: { field: name } })
  }
}
