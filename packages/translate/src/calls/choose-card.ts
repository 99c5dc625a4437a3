import type { ToolKind } from '@agentclientprotocol/sdk'
import { compact } from '@dsh-llm-acp/base'
import { asInteger, asString, type Json } from '@dsh-llm-acp/dialects'
import type { ToolCall } from '../turn-event.ts'
import { hasFields, type AgentCall } from './agent-call.ts'
import { diffsOf, pathOf, replacesAll, workdirOf } from './read-arguments.ts'

type Card = Pick<ToolCall, 'card' | 'arguments'>

const NATIVE_CARDS: Partial<Record<ToolKind, (call: AgentCall) => Card | undefined>> = {
  read: readCard,
  edit: editCard,
  execute: bashCard,
  search: grepCard,
  fetch: fetchCard,
}

/** A title that names the tool or is a sentence, and so is no command. */
const NOT_A_COMMAND = /^(\p{Lu}\p{Ll}|[^\p{ASCII}]|(bash|sh|shell|terminal|exec|execute|run|\w+_\w+)$)/u

/** The native card for the call's kind if its required arguments are known, else a generic one. Not masked. */
export function chooseCard(call: AgentCall): Card {
  return NATIVE_CARDS[call.kind]?.(call) ?? { card: 'other', arguments: { ...call.input } }
}

/** Whether the call has arguments enough for the best card that its kind can get. */
export function fillsCard(call: AgentCall): boolean {
  // A title stands in for the command only until the arguments come, if any will.
  if (call.kind === 'execute' && call.reportsInput) return call.commands.length > 0
  const native = NATIVE_CARDS[call.kind]
  return native ? native(call) !== undefined : hasFields(call.input)
}

/** Whether a call that has ended seems to have overtaken the report of its arguments. */
export function awaitsArguments(call: AgentCall): boolean {
  const hasStart = call.sources.has('tool_call')
  if (fillsCard(call) && (hasStart || hasFields(call.input))) return false
  if (!hasStart) return !call.sources.has('permission')
  const isBare = Object.keys(call.input).length === (workdirOf(call.input) ? 1 : 0)
  return call.reportsInput && call.kind in NATIVE_CARDS && isBare
}

function readCard({ input, location, paths }: AgentCall): Card | undefined {
  // This card names one file, and would hide any others.
  const file_path = pathOf(input) ?? (paths.size === 1 ? [...paths][0] : location)
  const window = { offset: positive(input.offset), limit: positive(input.limit) }
  return file_path ? card('read', { file_path, ...window }) : undefined
}

/** The arguments can name one change; the result carries them all. */
function editCard({ input, location, diffs }: AgentCall): Card | undefined {
  const diff = diffsOf(input, location)[0] ?? diffs[0]
  if (!diff) return undefined
  const { path: file_path, oldText, newText } = diff
  if (oldText === null) return card('write', { file_path, content: newText })
  const replace_all = replacesAll(input) || undefined
  return card('edit', { file_path, old_string: oldText, new_string: newText, replace_all })
}

function bashCard({ input, commands, title, facts }: AgentCall): Card | undefined {
  const titled = title === facts.name || NOT_A_COMMAND.test(title) ? undefined : title.replace(/^`(.+)`$/s, '$1')
  const command = commands.at(-1) ?? titled
  if (!command) return undefined
  const description = asString(input.description ?? input.summary)?.trim() || command.split('\n', 1)[0]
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

function positive(value: unknown): number | undefined {
  const number = asInteger(value)
  return number !== undefined && number > 0 ? number : undefined
}

function card(name: Card['card'], fields: Json): Card {
  return { card: name, arguments: compact(fields) }
}
