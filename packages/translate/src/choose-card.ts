import type { ToolKind } from '@agentclientprotocol/sdk'
import { asInteger, asString, type Json } from '@dsh-llm-acp/dialects'
import type { AgentCall } from './agent-call.ts'
import type { ToolCall } from './turn-event.ts'

type Card = Pick<ToolCall, 'card' | 'arguments'>

const NATIVE_CARDS: Partial<Record<ToolKind, (call: AgentCall) => Card | undefined>> = {
  read: readCard,
  edit: editCard,
  execute: bashCard,
  search: grepCard,
  fetch: fetchCard,
}

/** The native card for the call's kind if its required arguments are known, else a generic one. */
export function chooseCard(call: AgentCall): Card {
  return NATIVE_CARDS[call.kind]?.(call) ?? { card: 'other', arguments: { ...call.input } }
}

/** Whether the call has arguments enough for the best card that its kind can get. */
export function fillsCard(call: AgentCall): boolean {
  const native = NATIVE_CARDS[call.kind]
  return native ? native(call) !== undefined : Object.keys(call.input).length > 0
}

/** The command in a call's arguments, given as a line or as a list of words. */
export function commandOf(input: Json): string | undefined {
  const command = input.command ?? input.cmd
  const isArgv = Array.isArray(command) && command.every((word) => typeof word === 'string')
  return (isArgv ? command.map(quote).join(' ') : asString(command))?.trim() || undefined
}

export function workdirOf(input: Json): string | undefined {
  return asString(input.workdir ?? input.cwd ?? input.directory)
}

function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`
}

function readCard(call: AgentCall): Card | undefined {
  const file_path = pathOf(call)
  const window = { offset: positive(call.input.offset), limit: positive(call.input.limit) }
  return file_path ? card('read', { file_path, ...window }) : undefined
}

function editCard(call: AgentCall): Card | undefined {
  const { input, output } = call
  const file_path = pathOf(call)
  const old_string = asString(input.old_string ?? input.oldString)
  const new_string = asString(input.new_string ?? input.newString)
  if (file_path && old_string !== undefined && new_string !== undefined) {
    const replace_all = (input.replace_all ?? input.replaceAll) === true || undefined
    return card('edit', { file_path, old_string, new_string, replace_all })
  }
  if (file_path && typeof input.content === 'string') return card('write', { file_path, content: input.content })

  // The arguments can name one change; the result carries them all.
  const [diff] = output.diffs
  if (!diff) return undefined
  return diff.oldText === null
    ? card('write', { file_path: diff.path, content: diff.newText })
    : card('edit', { file_path: diff.path, old_string: diff.oldText, new_string: diff.newText })
}

function bashCard({ input }: AgentCall): Card | undefined {
  const command = commandOf(input)
  if (!command) return undefined
  const description = asString(input.description)?.trim() || command.split('\n', 1)[0]
  return card('bash', { command, description, workdir: workdirOf(input) })
}

function grepCard({ input }: AgentCall): Card | undefined {
  const pattern = asString(input.pattern ?? input.query)
  const scope = { path: asString(input.path), include: asString(input.include ?? input.glob) }
  return pattern ? card('grep', { pattern, ...scope }) : undefined
}

function fetchCard({ input }: AgentCall): Card | undefined {
  const url = asString(input.url)
  return url ? card('web_fetch', { url }) : undefined
}

function pathOf({ input, location }: AgentCall): string | undefined {
  return asString(input.file_path ?? input.filePath ?? input.filepath ?? input.path) || location
}

function positive(value: unknown): number | undefined {
  const number = asInteger(value)
  return number !== undefined && number > 0 ? number : undefined
}

function card(name: Card['card'], fields: Json): Card {
  return {
    card: name,
    arguments: Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  }
}
