import { callsFor } from './calls-for.ts'
import type { Conversation, HistoryItem, Reply } from './types.ts'

const DIRECTIVE =
  /\[\[(say|think|write|edit|read|shell|escalate|plan|mcp|tool|chunks|slow|truncate|http)(?: (.*?))?\]\](?!\])/gs
/** A client that opens a new agent session quotes the earlier messages, directives included. */
const QUOTED_HISTORY = /<conversation_history>.*?<\/conversation_history>/gs

/** Plain words, and the directives that they stand for. */
export type Aliases = ReadonlyMap<string, string>

/** Plays the newest directives of the current turn, one tool call a request. */
export function nextReply(conversation: Conversation, aliases: Aliases = new Map()): Reply {
  const { history, tools } = conversation
  if (tools.length === 0) return { text: 'Mock title' }
  const lastAnswer = history.findLastIndex((item, at) => item.kind === 'assistant' && history[at + 1]?.kind === 'user')
  const turn = history.slice(lastAnswer + 1)
  const at = turn.findLastIndex((item) => directivesOf(item, aliases).length > 0)
  if (at < 0) return { text: 'Hello from the mock.' }

  const replies = repliesFor(directivesOf(turn[at], aliases), conversation)
  const done = turn.slice(at).filter(({ kind }) => kind === 'call').length
  return { text: replies[done]?.call ? undefined : 'Done.', ...(replies[done] ?? replies.at(-1)) }
}

function directivesOf(item: HistoryItem | undefined, aliases: Aliases): RegExpExecArray[] {
  if (item?.kind !== 'user') return []
  let text = item.text.replaceAll(QUOTED_HISTORY, '')
  for (const [words, directives] of aliases) text = text.replace(words, () => directives)
  return [...text.matchAll(DIRECTIVE)]
}

/** One reply for each tool call, carrying what was said before it, and then the final answer. */
function repliesFor(directives: RegExpExecArray[], conversation: Conversation): Reply[] {
  const replies: Reply[] = []
  let next: Reply = {}
  for (const [, verb = '', arg = ''] of directives) {
    if (verb === 'say') next.text = arg
    else if (verb === 'think') next.think = arg
    else if (verb === 'chunks') next.text = Array.from({ length: Number(arg) }, (_, index) => `${index} `).join('')
    else if (verb === 'slow') Object.assign(next, { text: 'tick '.repeat(600), delayMs: 100 })
    else if (verb === 'truncate') next.truncated = true
    else if (verb === 'http') next.status = Number(arg)
    else {
      const calls = callsFor(verb, arg, conversation)
      if (calls.length === 0) return [...replies, { text: `No tool offered for ${verb}.` }]
      for (const call of calls) {
        replies.push({ ...next, call })
        next = {}
      }
    }
  }
  return [...replies, next]
}
