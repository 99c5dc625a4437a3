import type { Conversations } from './conversation.ts'
import type { DshAgent, DshContext, DshRequest } from './dsh.ts'
import type { HostRequest } from './host.ts'
import { isFromPerson, isOurNotice, needsAnswer, readMessage } from './read-message.ts'
import { sessionFacts } from './session-facts.ts'
import { systemText } from './system-text.ts'

export function isKnownPurpose(purpose: string | undefined): purpose is HostRequest['purpose'] {
  return purpose === undefined || purpose === 'compaction' || purpose === 'session-title'
}

export function readRequest(ctx: DshContext, request: DshRequest, conversations: Conversations): HostRequest {
  const { purpose, sessionId, messages } = request
  const agent = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId)
  return {
    route: request.provider,
    model: request.model,
    effort: request.reasoningEffort,
    purpose: isKnownPurpose(purpose) ? purpose : undefined,
    signal: request.signal,
    conversation: agent && isStepOf(agent, request) ? conversations.of(agent) : undefined,
    system(tools = []) {
      const system = systemText(request)
      return agent && system ? conversations.systemPrompts.forAgent(agent, system, tools) : system
    },
    messages() {
      const interrupted = agent && sessionFacts(agent.session).interrupted
      // Newer releases put the system prompt, and changes to the tool list, among the messages.
      const spoken = messages.filter(
        (each) => each.role !== 'system' && each.role !== 'developer' && !isOurNotice(each),
      )
      return spoken.map((each, index) => ({
        ...readMessage(ctx, each, each.id ?? `unnamed-${index}`),
        interrupted: isFromPerson(each.source) && interrupted?.has(each.id!),
      }))
    },
    isWakeUp() {
      const latest = messages.findLast((each) => each.role === 'assistant' || isOurNotice(each) || needsAnswer(each))
      const { turnMessages } = sessionFacts(agent!.session)
      const isAsked = messages.some((each) => needsAnswer(each) && turnMessages.includes(each.id!))
      return latest !== undefined && isOurNotice(latest) && turnMessages.includes(latest.id!) && !isAsked
    },
  }
}

/** Any plugin may call a model under a session's id; only the loop sends the session's own latest message. */
function isStepOf(agent: DshAgent, { purpose, messages }: DshRequest): boolean {
  if (purpose !== undefined || agent.status !== 'running') return false
  // dsh may leave out a message about its tool list.
  const latest = agent.session.deriveMessages().findLast(({ role }) => role !== 'developer')
  return latest !== undefined && messages.findLastIndex(({ id }) => id === latest.id) >= 0
}
