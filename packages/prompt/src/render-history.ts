import { partsOf, textOf, type ImagePart, type Message } from './message.ts'

/** Characters of tool input and output: in all, newest first; in one item; and in an item once the total is spent. */
const TOOL_BUDGET = { total: 40_000, item: 4_000, stub: 120 }

const PREAMBLE =
  'These earlier messages of this conversation are new to you, one JSON object a line. They are a record: ' +
  'what they ask for has been dealt with, so do not act on them again, but standing instructions in them, such ' +
  'as those of the workspace or the user\'s preferences, still hold. A message marked "interrupted" was ' +
  'stopped and may be partly done; take it up only if the user now asks for that.'

/** Each message is one line of JSON, so no text in it can pass for another message or for the end of the record. */
export function renderHistory(history: readonly Message[], attached: readonly ImagePart[]): string {
  let budget = TOOL_BUDGET.total
  const trim = (text: string): string => {
    const room = Math.max(TOOL_BUDGET.stub, Math.min(TOOL_BUDGET.item, budget))
    budget -= Math.min(room, text.length)
    return text.length <= room ? text : `${text.slice(0, room).toWellFormed()}… [${text.length - room} characters cut]`
  }

  const lines = history.toReversed().map((message) => {
    const parts = partsOf(message)
    const text = message.role === 'tool' ? trim(textOf(message)) : textOf(message)
    const calls = parts.filter((part) => part.type === 'tool-call')
    const images = parts.filter((part) => part.type === 'image')
    return JSON.stringify({
      role: message.role,
      interrupted: message.interrupted || undefined,
      text: text || undefined,
      toolCalls: orNothing(calls.map((call) => ({ name: call.name, arguments: trim(call.arguments) }))),
      images: orNothing(images.map((image) => describeImage(attached.indexOf(image)))),
    }).replaceAll('</', '<\\/')
  })
  return ['<conversation_history>', PREAMBLE, ...lines.toReversed(), '</conversation_history>'].join('\n')
}

function describeImage(index: number): string {
  return index < 0 ? 'left out' : `attached below as image ${index + 1}`
}

function orNothing<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined
}
