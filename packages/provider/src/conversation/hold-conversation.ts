import { randomUUID } from 'node:crypto'
import { AcpError, compact, defineTexts, overlay } from '@dsh-llm-acp/base'
import type { Preset } from '@dsh-llm-acp/dialects'
import type { Message } from '@dsh-llm-acp/prompt'
import { optionsFor } from '../server/known-options.ts'
import { checkOption, type OptionValue } from '../session/agent-options.ts'
import type { ListeningConversation, TurnOptions } from '../turn/turn-request.ts'
import type { Turn } from '../turn/turn-types.ts'
import type { AgentConversation } from './agent-conversation.ts'
import { Replay, type PastTurn } from './read-replay.ts'
import { readDetails, readStatus, type ConversationDetails, type ConversationStatus } from './read-status.ts'

export interface ConversationOptions extends Omit<ListeningConversation, 'id'>, Omit<TurnOptions, 'signal'> {
  server: string
  /** Give the same id again, with a store that lasts, to go on in another process. By default it is a new one. */
  id?: string
  /** Short for a `policy` that never changes. */
  preset?: Preset
}

export interface HeldConversation {
  readonly id: string
  /** Sends one new message. The provider keeps the earlier ones. */
  send(content: Message['content'], options?: TurnOptions): Turn
  /** Sends the latest message again, as after a sign-in. One that may have arrived fails with `NOTHING_TO_SEND`. */
  resend(options?: TurnOptions): Turn | undefined
  /** Whether a message may have reached the agent, for a caller that keeps the messages itself. */
  wasSent(messageId: string): Promise<boolean>
  /** Opens or restores the agent session ahead of a message. Never rejects, and never starts a sign-in. */
  warm(): Promise<void>
  /**
   * Goes on in one of the agent's own sessions, from `server.listSessions()`. A caller that keeps the messages itself
   * names those that the session already holds.
   */
  adopt(sessionId: string, seenMessageIds?: readonly string[]): Promise<void>
  /** Adopts a session, and gives its earlier turns for showing. Any conversation that had it goes on in a new one. */
  importSession(sessionId: string): Promise<PastTurn[]>
  status(): Promise<ConversationStatus>
  details(): Promise<ConversationDetails>
  /** Sets one of `details().options` from the next message on. `undefined` goes back to the server's default. */
  setOption(id: string, value: OptionValue | undefined): Promise<void>
  /**
   * Closes the agent session, so that the next message finds what is added to it elsewhere, as in the agent's terminal.
   * Rejects with `SESSION_BUSY` while it has a turn or a job.
   */
  release(): Promise<void>
  stopTask(id: string): Promise<void>
  /** Call when `policy()` has a new answer. It reaches the agent between turns too. */
  policyChanged(): void
  /** Cancels its turn and closes its agent session. `forget` also deletes what is stored of it, here and in the agent. */
  close(options?: { forget?: boolean }): Promise<void>
}

const TEXTS = defineTexts({
  sessionInUse: {
    en: '{name} is still working in that session. Wait until it has finished, or stop it.',
    zh: '{name} 仍在该会话中工作。请等待其结束，或将其停止。',
  },
})

/**
 * `find` gives the conversation of that id, `refusal` a turn in place of one that may not start, and `all` every
 * conversation of the server that is in memory.
 */
export function holdConversation(
  options: ConversationOptions,
  find: (id: string) => AgentConversation,
  refusal: (id: string) => Turn | undefined,
  all: () => AgentConversation[],
): HeldConversation {
  const { id = randomUUID(), preset, model, effort, system, mergeTextMs } = options
  const fixed = preset && !options.policy && { policy: () => ({ preset }) }
  const host: ListeningConversation = overlay({ id, ...fixed }, () => options)
  const attached = (): AgentConversation => find(id).attach(host)
  /** For reading and choosing options, which must not replace the host's side of a running conversation. */
  const withOptions = (): AgentConversation => {
    find(id).link.record.inherit(options.forkOf)
    return find(id)
  }
  let latest: Message | undefined
  const send = (message: Message, more: TurnOptions | undefined): Turn =>
    refusal(id) ??
    find(id).send(host, (latest = message), { model, effort, system, mergeTextMs, ...compact(more ?? {}) })

  async function adopt(...adoption: Parameters<AgentConversation['link']['adopt']>): Promise<PastTurn[]> {
    const other = all().find((each) => each !== find(id) && each.link.live?.id === adoption[0])
    if (other) await release(other)
    await find(id).close()
    return attached().between((link) => link.adopt(...adoption))
  }

  return {
    id,
    send: (content, more) => send({ id: randomUUID(), role: 'user', content }, more),
    resend: (more) => latest && send(latest, more),
    async warm() {
      try {
        if (!find(id).hasTurn) await attached().between((link) => link.warm({ system, model, effort }))
      } catch {
        // The next message fails in the same way, and says why.
      }
    },
    adopt: async (sessionId, seen = []) => void (await adopt(sessionId, seen.map(String), system)),
    // The session has instructions of its own, so the host's go with the next message.
    importSession: (sessionId) => adopt(sessionId, [], undefined, new Replay()),
    status: () => readStatus(find(id)),
    details: async () => readDetails(withOptions(), model),
    async setOption(optionId, value) {
      const { server, link } = withOptions()
      if (value !== undefined) {
        await server.catalogue.loaded
        const isIt = (option: { id: string }): boolean => option.id === optionId
        checkOption(server, optionsFor(server.catalogue.offerings, model).find(isIt), [optionId, value])
        // An idle session is told at once, so that a refusal shows here and a provider's models are learnt.
        const session = find(id).hasTurn ? undefined : link.live?.open.session
        if (session?.options.some(isIt)) await session.setOption(optionId, value)
      }
      await link.record.choose(optionId, value)
      server.environment.onChange({ kind: 'conversation', server: options.server, conversation: id })
    },
    wasSent: async (messageId) => (await find(id).link.binding.read()).sent.includes(String(messageId)),
    async release() {
      const conversation = find(id)
      const { session } = await conversation.link.binding.read()
      // A server that is gone or invalid has no process left to hold the session.
      const pool = await Promise.resolve()
        .then(() => conversation.server.pool)
        .catch(() => undefined)
      await release(conversation)
      if (session) await pool?.freeSession(session.id)
    },
    stopTask: async (task) => find(id).link.live?.stopTask(task),
    policyChanged: () => find(id).policyChanged(),
    close: async ({ forget } = {}) => (forget ? attached() : find(id)).close({ forget }),
  }
}

async function release(conversation: AgentConversation): Promise<void> {
  if (conversation.hasTurn || conversation.link.live?.open.session.backgroundTasks.length) {
    throw new AcpError('SESSION_BUSY', TEXTS.sessionInUse({ name: conversation.server.settings.name }))
  }
  await conversation.close()
}
