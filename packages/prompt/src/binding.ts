/** An agent session that holds a conversation, and may be restored. */
export interface BoundSession {
  id: string
  /** A session id means nothing to another agent or in another workspace. */
  agent: string
  cwd: string
  /** The mode that the agent began in, to return to when a preset names none. */
  firstMode?: string
  /** A digest of the latest system prompt that it was given. */
  system?: string
}

/** The link between one conversation and one agent. */
export interface Binding {
  /** The ids of the messages that may have reached the agent. None of them is ever sent as a request again. */
  sent: readonly string[]
  /** Present only while the session is known to hold the conversation so far. */
  session?: BoundSession
}

/** What one prompt does to a binding. */
export interface Delivery {
  /** Whether the prompt goes to the session that the binding already names. */
  continues: boolean
  /** The ids of the messages that the agent is to act on. */
  request: readonly string[]
  /** The binding once the prompt is known to have arrived. */
  after: Required<Binding>
}

export type BindingChange =
  /** The prompt is about to go out. Whatever happens next, its request may have been acted on. */
  | { type: 'sending'; delivery: Delivery }
  /** The agent has answered or called a tool, so its session has the prompt's history and instructions too. */
  | { type: 'arrived'; delivery: Delivery }
  /** The agent is known not to have had the prompt. */
  | { type: 'undelivered'; before: Binding }
  | { type: 'steering' | 'steering-refused'; ids: readonly string[] }
  /** The session is dead, or has forgotten part of the conversation. */
  | { type: 'session-lost' }
  | { type: 'adopted'; session: BoundSession; seen: readonly string[] }

export const UNBOUND: Binding = { sent: [] }

export function nextBinding(binding: Binding, change: BindingChange): Binding {
  switch (change.type) {
    case 'sending': {
      const { continues, request, after } = change.delivery
      // Until the prompt has arrived, an old session still lacks its history and a new one holds nothing to keep.
      return continues ? { ...binding, sent: union(binding.sent, request) } : { sent: after.sent }
    }
    case 'arrived': {
      const { sent, session } = change.delivery.after
      return { sent: union(sent, binding.sent), session }
    }
    case 'undelivered':
      return change.before
    case 'steering':
      return { ...binding, sent: union(binding.sent, change.ids) }
    case 'steering-refused':
      return { ...binding, sent: binding.sent.filter((id) => !change.ids.includes(id)) }
    case 'session-lost':
      return { sent: binding.sent }
    case 'adopted':
      return { sent: change.seen, session: change.session }
  }
}

function union(first: readonly string[], second: readonly string[]): string[] {
  return [...new Set([...first, ...second])]
}
