import type { Message, Part } from '@dsh-llm-acp/provider'
import { hostConversation } from './conversation.ts'
import type { DshAgent, DshBlock, DshContext, DshRequest, DshRequestMessage } from './dsh.ts'
import { isFromPerson } from './hold-turn.ts'
import type { HostRequest } from './host.ts'
import { sessionFacts } from './session-facts.ts'
import type { SystemPrompts } from './system-prompt.ts'
import { systemText } from './system-text.ts'

export function isKnownPurpose(purpose: string | undefined): purpose is HostRequest['purpose'] {
  return purpose === undefined || purpose === 'compaction' || purpose === 'session-title'
}

export function readRequest(ctx: DshContext, request: DshRequest, systemPrompts: SystemPrompts): HostRequest {
  const { purpose, sessionId } = request
  // Newer releases put the system prompt, and changes to the tool list, among the messages.
  const messages = request.messages.filter(({ role }) => role !== 'system' && role !== 'developer')
  const system = systemText(request)
  const agent = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId)
  const convert = (from: number): Message[] => {
    const interrupted = agent && sessionFacts(agent.session).interrupted
    return messages.slice(from).map((message, index) => ({
      id: message.id ?? `unnamed-${from + index}`,
      role: roleOf(message),
      content: message.content.flatMap((block) => toParts(ctx, block)),
      author: message.source?.provider,
      interrupted: isFromPerson(message.source) && interrupted?.has(message.id!),
    }))
  }
  return {
    route: request.provider,
    model: request.model,
    effort: request.reasoningEffort,
    purpose: isKnownPurpose(purpose) ? purpose : undefined,
    signal: request.signal,
    conversation: agent && isStepOf(agent, request) ? hostConversation(ctx, agent, request) : undefined,
    system: (tools = []) => (agent && system ? systemPrompts.forAgent(agent, system, tools) : system),
    messages: () => convert(0),
    steering() {
      const from = messages.findLastIndex(({ role }) => role === 'assistant') + 1
      return messages.slice(from).some(needsAnswer) ? convert(from).filter(({ role }) => role !== 'tool') : []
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

/** The user's words, or the outcome of work done in the background. Other context goes with the next message. */
function needsAnswer({ source }: DshRequestMessage): boolean {
  if (!source || isFromPerson(source)) return true
  return ['subagent-report', 'subagent-settled', 'tool-jobs'].includes(source.plugin ?? source.kind)
}

function roleOf({ role, source }: DshRequestMessage): Message['role'] {
  if (role === 'assistant') return 'assistant'
  if (!source) return 'user'
  if (source.kind === 'tool') return 'tool'
  return isFromPerson(source) ? 'user' : 'context'
}

function toParts(ctx: DshContext, block: DshBlock): Part[] {
  switch (block.type) {
    case 'text':
      return [{ type: 'text', text: block.text }]
    case 'tool-call':
      return [{ type: 'tool-call', name: block.name, arguments: block.arguments }]
    case 'tool-result':
      return block.content.flatMap((inner) => toParts(ctx, inner))
    case 'image': {
      const attachments = ctx.get('attachments')
      if (block.offloaded || !attachments) return [{ type: 'text', text: '[an image that is no longer available]' }]
      const data = async (): Promise<string> => {
        const image = await attachments.readImage(block.attachment)
        return Buffer.from(image.data).toString('base64')
      }
      return [{ type: 'image', mimeType: block.attachment.mediaType, data }]
    }
    default:
      return []
  }
}
