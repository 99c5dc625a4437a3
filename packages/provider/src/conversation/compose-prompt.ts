import type { ContentBlock } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/base'
import {
  imagesOf,
  renderPrompt,
  textOf,
  type Binding,
  type Delivery,
  type Message,
  type PromptPlan,
  type RenderInput,
} from '@dsh-llm-acp/prompt'
import type { LiveSession } from '../session/live-session.ts'
import { digest } from '../storage/digest.ts'
import { texts } from '../texts.ts'

export interface Prompt {
  /** A slash command must stand alone, so a session that lacks the history gets a `briefing` first. */
  kind: 'message' | 'command' | 'briefing'
  content: ContentBlock[]
  /** It gives a new session the conversation's history. */
  isRebuild?: boolean
  delivery: Delivery
}

interface PromptInput extends Pick<RenderInput, 'system' | 'contextWindow' | 'onCut'> {
  plan: PromptPlan
  binding: Binding
}

const BRIEFING: Message = {
  id: 'briefing',
  role: 'user',
  content: 'That was the conversation so far. Take no action and use no tool. Reply only with: OK',
}

/** Fits a plan to one agent session, which is the binding's own or else a new one. */
export async function composePrompt(live: LiveSession, { plan, binding, ...input }: PromptInput): Promise<Prompt> {
  const continues = binding.session?.id === live.id
  const session = continues ? binding.session! : live.open.bound
  const requestIds = plan.request.map(({ id }) => id)
  const command = commandIn(live, plan.request)
  if (command && plan.history.length === 0) {
    const sent = [...(continues ? binding.sent : plan.sent.filter((id) => !requestIds.includes(id))), command.id]
    const delivery = { continues, request: [command.id], after: { sent, session } }
    return { kind: 'command', content: await renderPrompt({ request: [command] }), delivery }
  }

  const systemDigest = input.system && digest(input.system)
  const system = systemDigest === session.system ? undefined : input.system
  const content = await renderFor(live, {
    ...input,
    system,
    history: plan.history,
    request: command ? [BRIEFING] : plan.request,
  })
  const sent = command ? plan.sent.filter((id) => !requestIds.includes(id)) : plan.sent
  const after = { sent, session: { ...session, system: systemDigest } }
  return {
    kind: command ? 'briefing' : 'message',
    isRebuild: !continues && plan.history.length > 0,
    content,
    delivery: { continues, request: command ? [] : requestIds, after },
  }
}

/** The message that is one of the agent's slash commands, if the request is that. */
export function commandIn({ open, server }: LiveSession, request: readonly Message[]): Message | undefined {
  const [words, ...more] = request.filter(({ role }) => role === 'user')
  const name = words && more.length === 0 ? /^\/(\S+)/.exec(textOf(words))?.[1] : undefined
  if (name === undefined || open.lease.process.dialect.brokenCommands?.includes(name)) return undefined
  // A new session may not have listed its commands yet.
  const commands = open.session.commands.length > 0 ? open.session.commands : server.catalogue.offerings?.commands
  return commands?.some((command) => command.name === name) ? words : undefined
}

export async function renderFor({ open, server }: LiveSession, input: RenderInput): Promise<ContentBlock[]> {
  const acceptsImages = open.connection.handshake.agentCapabilities?.promptCapabilities?.image === true
  if (!acceptsImages && imagesOf(input.request).length > 0) {
    throw new AcpError('IMAGES_UNSUPPORTED', texts.imagesUnsupported({ name: server.settings.name }))
  }
  const content = await renderPrompt({ ...input, historyImages: acceptsImages })
  const { guardPrompt } = open.lease.process.dialect
  if (!guardPrompt) return content
  return content.map((block) => (block.type === 'text' ? { ...block, text: guardPrompt(block.text) } : block))
}
