import { fitOption, type BackgroundTask, type QuotaMeter, type SessionOption } from '@dsh-llm-acp/connection'
import type { TokenTotals } from '@dsh-llm-acp/translate'
import { isHarmlessOption } from '../permissions/is-harmless-option.ts'
import { optionsFor } from '../server/known-options.ts'
import { wantedOptions } from '../session/agent-options.ts'
import { startingValuesOf } from '../session/starting-values.ts'
import type { AgentConversation } from './agent-conversation.ts'
import { resumeCommand } from './resume-command.ts'
import { totalOf, type Money } from './spending.ts'

export interface ConversationStatus {
  /** The agent's own id of the session that the next message goes to, if there is one. */
  sessionId: string | undefined
  /** Whether that session is open in a process. Only then does the agent report the fields below. */
  isOpen: boolean
  /** The tokens in the agent's context, and its size. */
  context: { used: number; size: number } | undefined
  backgroundTasks: readonly BackgroundTask[]
}

/** What an agent's own terminal would show of a conversation. Reading it starts no process. */
export interface ConversationDetails {
  /** The options that can be set with the conversation's model. `current` is what the next message will run with. */
  options: SessionOption[]
  /** By the agent's own figures, one amount for each currency. Empty if it reports none. */
  cost: Money[]
  /** The agent's own counts, added up. */
  tokens: TokenTotals | undefined
  /** The account's limits as the agent last reported them, without those that are blank or have been reset since. */
  quota: readonly QuotaMeter[]
  /** A shell line that continues the conversation in the agent's terminal, if its dialect knows one. */
  resumeCommand: string | undefined
}

export async function readStatus({ link }: AgentConversation): Promise<ConversationStatus> {
  const bound = (await link.binding.read()).session?.id
  const session = link.live?.open.session
  const { used, size } = session?.usage ?? {}
  return {
    sessionId: bound,
    isOpen: session !== undefined && session.id === bound,
    context: used !== undefined && size ? { used, size } : undefined,
    backgroundTasks: session?.backgroundTasks ?? [],
  }
}

export async function readDetails(
  { link, server }: AgentConversation,
  model: string | undefined,
): Promise<ConversationDetails> {
  const { catalogue, pool, dialect } = server
  const [{ session: bound }, record] = await Promise.all([link.binding.read(), link.record.read(), catalogue.loaded])
  const open = link.live?.open
  const { session, lease } = open ?? {}
  const starting = open && (await startingValuesOf(server, open))
  const wanted = wantedOptions(server, record.options)
  const options = optionsFor(catalogue.offerings, model ?? session?.config.model.current)
    .filter((option) => isHarmlessOption(option, dialect))
    .map((option) => {
      const value = wanted.get(option.id) ?? starting?.values.get(option.id)
      const reported = session?.options.find(({ id }) => id === option.id) ?? option
      return { ...option, current: value === undefined ? reported.current : (fitOption(value, option) ?? value) }
    })
  const quota = lease?.process.client.status.quota ?? pool.status.quota ?? []
  return {
    options,
    cost: totalOf(record.costs),
    tokens: record.tokens,
    quota: quota.filter(isInformative),
    resumeCommand: bound && (await resumeCommand(server, bound)),
  }
}

function isInformative({ usedPercent, used, remaining, state, resetsAt = Infinity }: QuotaMeter): boolean {
  return (usedPercent ?? used ?? remaining ?? state) !== undefined && resetsAt > Date.now()
}
