import { isInput, type Message } from './message.ts'

export interface PlanInput {
  /** The whole conversation, oldest first. */
  messages: readonly Message[]
  /** The `author` of this agent's own messages. */
  self: string
  /** Ids from earlier plans' `sent`. None of them is ever requested again, even from a new agent session. */
  sent: readonly string[]
}

export interface PromptPlan {
  /** Earlier messages that the agent session lacks. They are a record, not something to act on. */
  history: Message[]
  /** What the agent is to answer now. Empty if nothing is new. */
  request: Message[]
  /** What the agent session will have been sent after this prompt. */
  sent: string[]
}

/** Whether the conversation still holds all that was sent. After a compaction or an edit it does not. */
export function canContinue({ messages, sent }: Pick<PlanInput, 'messages' | 'sent'>): boolean {
  const present = new Set(messages.map(({ id }) => id))
  return sent.every((id) => present.has(id))
}

/** Plans the prompt for the agent session that received `sent`. */
export function planDelta({ messages, self, sent }: PlanInput): PromptPlan {
  const seen = new Set(sent)
  const start = requestStart(messages, seen)
  const history: Message[] = []
  let hasBegun = false
  let askedHere = false
  let hasReply = false
  for (const message of messages.slice(0, start)) {
    hasBegun ||= seen.has(message.id)
    if (message.role === 'user') askedHere = seen.has(message.id)
    if (message.role === 'assistant') {
      // What this agent wrote before the session's first message, it wrote in another session.
      const isOwn = message.author === undefined ? askedHere : message.author === self && hasBegun
      hasReply = isOwn || seen.has(message.id)
    }
    if (isInput(message) ? !seen.has(message.id) : !hasReply) history.push(message)
  }
  const request = messages.slice(start)
  return { history, request, sent: [...sent, ...tracked([...history, ...request])] }
}

/** Plans the first prompt of a new agent session. */
export function planRebuild({ messages, sent }: Pick<PlanInput, 'messages' | 'sent'>): PromptPlan {
  const start = requestStart(messages, new Set(sent))
  const lastReply = messages.findLastIndex((message) => !isInput(message))
  const history = messages
    .slice(0, start)
    // A request that was sent and never answered was interrupted, whether or not the host says so.
    .map((message, index) =>
      message.role === 'user' && index > lastReply ? { ...message, interrupted: true } : message,
    )
  return { history, request: messages.slice(start), sent: tracked(messages) }
}

function requestStart(messages: readonly Message[], sent: ReadonlySet<string>): number {
  return messages.findLastIndex((message) => !isInput(message) || message.interrupted || sent.has(message.id)) + 1
}

/** Tool results go with their call. Hosts rewrite old ones under new ids, which must not force a rebuild. */
function tracked(messages: readonly Message[]): string[] {
  return messages.filter(({ role }) => role !== 'tool').map(({ id }) => id)
}
