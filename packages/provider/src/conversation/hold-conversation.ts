import { randomUUID } from 'node:crypto'
import type { BackgroundTask } from '@dsh-llm-acp/connection'
import type { Preset } from '@dsh-llm-acp/dialects'
import type { Message } from '@dsh-llm-acp/prompt'
import type { ListeningConversation, TurnOptions } from '../turn/turn-request.ts'
import type { Turn } from '../turn/turn-types.ts'
import type { AgentConversation } from './agent-conversation.ts'

export interface ConversationOptions extends Omit<ListeningConversation, 'id'>, Omit<TurnOptions, 'signal'> {
  server: string
  /** Give the same id again, with a store that lasts, to go on in another process. By default it is a new one. */
  id?: string
  /** Short for a `policy` that never changes. */
  preset?: Preset
}

export interface ConversationStatus {
  /** The agent's own id of the session that the next message goes to, if there is one. */
  sessionId: string | undefined
  /** Whether that session is open in a process. Only then does the agent report the fields below. */
  isOpen: boolean
  /** The tokens in the agent's context, and its size. */
  context: { used: number; size: number } | undefined
  backgroundTasks: readonly BackgroundTask[]
}

export interface HeldConversation {
  readonly id: string
  /** Sends one new message. The provider keeps the earlier ones. */
  send(content: Message['content'], options?: TurnOptions): Turn
  /** Opens or restores the agent session ahead of a message. Never rejects, and never starts a sign-in. */
  warm(): Promise<void>
  /**
   * Goes on in one of the agent's own sessions, from `server.listSessions()`. A caller that keeps the messages itself
   * names those that the session already holds.
   */
  adopt(sessionId: string, seenMessageIds?: readonly string[]): Promise<void>
  status(): Promise<ConversationStatus>
  stopTask(id: string): Promise<void>
  /** Call when `policy()` has a new answer. It reaches the agent between turns too. */
  policyChanged(): void
  /** Cancels its turn and closes its agent session. `forget` also deletes what is stored of it, here and in the agent. */
  close(options?: { forget?: boolean }): Promise<void>
}

/** `find` gives the conversation of that id, and `refusal` a turn in place of one that may not start. */
export function holdConversation(
  options: ConversationOptions,
  find: (id: string) => AgentConversation,
  refusal: (id: string) => Turn | undefined,
): HeldConversation {
  const { id = randomUUID(), preset, model, effort, system, mergeTextMs } = options
  const policy = options.policy ? () => options.policy!() : preset && (() => ({ preset }))
  const host: ListeningConversation = Object.create(options, { id: { value: id }, policy: { value: policy } })
  const attached = (): AgentConversation => find(id).attach(host)
  return {
    id,
    send: (content, more) => refusal(id) ?? attached().send(content, { model, effort, system, mergeTextMs, ...more }),
    async warm() {
      if (find(id).hasTurn) return
      await attached()
        .between((link) => link.warm({ system, model, effort }))
        .catch(() => {})
    },
    async adopt(sessionId, seen = []) {
      await find(id).close()
      await attached().between((link) => link.adopt(sessionId, seen, system))
    },
    async status() {
      const { link } = find(id)
      const bound = (await link.binding.read()).session?.id
      const session = link.live?.open.session
      const { used, size } = session?.usage ?? {}
      return {
        sessionId: bound,
        isOpen: session !== undefined && session.id === bound,
        context: used !== undefined && size ? { used, size } : undefined,
        backgroundTasks: session?.backgroundTasks ?? [],
      }
    },
    stopTask: async (task) => find(id).link.live?.open.session.stopTask(task),
    policyChanged: () => find(id).policyChanged(),
    close: ({ forget } = {}) => find(id).close({ forget }),
  }
}
