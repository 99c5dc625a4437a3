import { partsOf, textOf, type ImagePart, type Message } from './message.ts'

/** Characters of tool input and output: in all, newest first; in one item; and in an item once the total is spent. */
const TOOL_TEXT = { total: 200_000, item: 20_000, stub: 120 }
/** The opening of a conversation holds its goal, or its summary, so this share of the room is kept for it. */
const OPENING_SHARE = 0.2

const PREAMBLE =
  'These earlier messages of this conversation are new to you, one JSON object a line. They are a record: ' +
  'what they ask for has been dealt with, so do not act on them again, but standing instructions in them, such ' +
  'as those of the workspace or the user\'s preferences, still hold. A message marked "interrupted" was ' +
  'stopped and may be partly done; take it up only if the user now asks for that.'

/** What did not fit. */
export interface HistoryCut {
  /** Messages that were left out whole. */
  messages: number
  /** Messages that were shortened, not counting tool input and output. */
  shortened: number
}

const encoder = new TextEncoder()

export function sizeOf(text: string): number {
  return encoder.encode(text).length
}

/**
 * Renders a record of about `room` bytes at most. Old tool output is cut first, then messages from the middle.
 * Each message is one line of JSON, so no text in it can pass for another message or for the end of the record.
 */
export function renderHistory(
  history: readonly Message[],
  attached: readonly ImagePart[],
  room: number,
): { text: string; cut: HistoryCut } {
  // A character takes at most three bytes, unless it is escaped, so one message leaves room for others.
  const longestText = Math.floor(room / 6)
  const fits = (lines: string[]): boolean => lines.reduce((sum, line) => sum + sizeOf(line), 0) <= room
  const render = (textLimit: number, toolLimit: number) => (message: Message) =>
    renderMessage(message, attached, textLimit, toolLimit)
  const whole = history.map(render(Infinity, TOOL_TEXT.stub))
  const textLimit = fits(whole) ? Infinity : longestText
  const lines = textLimit === Infinity ? whole : history.map(render(textLimit, TOOL_TEXT.stub))
  const sizes = lines.map(sizeOf)

  const opening = countFitting(sizes, room * OPENING_SHARE)
  const ending = countFitting(sizes.slice(opening.count).toReversed(), room - opening.size)
  const gap = { start: opening.count, length: history.length - opening.count - ending.count }
  const kept = [...history.keys()].toSpliced(gap.start, gap.length)

  let spare = Math.min(TOOL_TEXT.total, room - opening.size - ending.size)
  for (const index of kept.toReversed()) {
    if (spare <= TOOL_TEXT.stub) break
    const line = render(textLimit, Math.min(TOOL_TEXT.item, spare))(history[index]!)
    const growth = sizeOf(line) - sizes[index]!
    if (growth <= spare) lines[index] = line
    spare -= growth
  }

  const shortened = kept.filter(
    (index) => history[index]!.role !== 'tool' && textOf(history[index]!).length > textLimit,
  )
  if (gap.length > 0) lines.splice(gap.start, gap.length, JSON.stringify({ messagesLeftOutForLength: gap.length }))
  return {
    text: ['<conversation_history>', PREAMBLE, ...lines, '</conversation_history>'].join('\n'),
    cut: { messages: gap.length, shortened: shortened.length },
  }
}

function countFitting(sizes: readonly number[], room: number): { count: number; size: number } {
  let count = 0
  let size = 0
  while (count < sizes.length && size + sizes[count]! <= room) size += sizes[count++]!
  return { count, size }
}

function renderMessage(message: Message, attached: readonly ImagePart[], textLimit: number, toolLimit: number): string {
  const parts = partsOf(message)
  const calls = parts.filter((part) => part.type === 'tool-call')
  const images = parts.filter((part) => part.type === 'image')
  return JSON.stringify({
    role: message.role,
    interrupted: message.interrupted || undefined,
    text: shorten(textOf(message), message.role === 'tool' ? toolLimit : textLimit) || undefined,
    toolCalls: orNothing(calls.map((call) => ({ name: call.name, arguments: shorten(call.arguments, toolLimit) }))),
    images: orNothing(images.map((image) => describeImage(attached.indexOf(image)))),
  }).replaceAll('</', '<\\/')
}

/** Keeps both ends, since a request or an error often comes last. */
function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  const half = Math.floor(limit / 2)
  return `${text.slice(0, half)}… [${text.length - 2 * half} characters cut] …${text.slice(text.length - half)}`.toWellFormed()
}

function describeImage(index: number): string {
  return index < 0 ? 'left out' : `attached below as image ${index + 1}`
}

function orNothing<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined
}
