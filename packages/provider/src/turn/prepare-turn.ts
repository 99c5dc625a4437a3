import type { ContentBlock } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/connection'
import { canContinue, planDelta, planRebuild } from '@dsh-llm-acp/prompt'
import { abortable } from '../abortable.ts'
import type { AgentRuntime } from '../server/agent-runtime.ts'
import { openSession, toolingOf, type OpenSession, type SessionSetup } from '../server/open-session.ts'
import type { Binding } from '../storage/binding.ts'
import { digest } from '../storage/digest.ts'
import { composePrompt } from './compose-prompt.ts'
import type { TurnRequest } from './turn-request.ts'

export interface Prompt {
  content: ContentBlock[]
  isCommand: boolean
  /** It holds history or instructions, which the session would lack for good if the prompt were lost. */
  hasBackground: boolean
  /** What the session will have had once the prompt is sent. */
  sent: string[]
  system: string | undefined
}

/** An agent session on the right model, and the prompt for it. Nothing has been sent. */
export interface PreparedTurn {
  open: OpenSession
  /** Whether the session holds earlier turns. */
  continued: boolean
  prompt: Prompt
}

export async function prepareTurn(
  runtime: AgentRuntime,
  request: TurnRequest,
  binding: Binding,
  signal: AbortSignal,
): Promise<PreparedTurn> {
  const { conversation, messages } = request
  const history = { messages, self: request.server, sent: binding.sent }
  const delta = planDelta(history)
  if (delta.request.length === 0) {
    throw new AcpError(
      'NOTHING_TO_SEND',
      `${runtime.server.name} has already been sent this request, and may have acted on it. Send a new message.`,
    )
  }
  const { settings } = runtime.environment
  const system = (settings.includeHarnessPrompt && request.system) || undefined
  const setup: SessionSetup = conversation
    ? { cwd: conversation.cwd, mcpServers: runtime.server.mcpServers, tools: conversation.tools, system, signal }
    : { cwd: settings.cwd ?? process.cwd(), system, signal }
  const previous = canContinue(history) ? binding.session : undefined
  const { open, continued } = await obtainSession(runtime, conversation?.id, setup, previous)

  try {
    await abortable(open.configurer.setModel(request.model, request.effort), signal)
    const plan = continued ? delta : planRebuild(history)
    const systemDigest = system && digest(system)
    const unsentSystem = systemDigest === open.bound.system ? undefined : system
    const { content, command } = await composePrompt(runtime, open, { ...plan, system: unsentSystem })
    const hasBackground = plan.history.length > 0 || unsentSystem !== undefined
    const prompt: Prompt =
      command === undefined
        ? { content, isCommand: false, hasBackground, sent: plan.sent, system: systemDigest }
        : lonePrompt(content, true, [...(continued ? binding.sent : []), command], open)
    return { open, continued, prompt }
  } catch (error) {
    if (conversation && continued) runtime.park(conversation.id, open)
    else void open.close({ forget: true })
    throw error
  }
}

/** A command or steering, which goes without the history and instructions that the session may still lack. */
export function lonePrompt(content: ContentBlock[], isCommand: boolean, sent: string[], open: OpenSession): Prompt {
  return { content, isCommand, hasBackground: false, sent, system: open.bound.system }
}

async function obtainSession(
  runtime: AgentRuntime,
  conversation: string | undefined,
  setup: SessionSetup,
  previous: Binding['session'],
): Promise<{ open: OpenSession; continued: boolean }> {
  const parked = conversation === undefined ? undefined : runtime.take(conversation)
  const isSame = parked && previous && parked.session.id === previous.id && parked.bound.cwd === setup.cwd
  if (isSame && parked.session.usable && parked.tooling === toolingOf(setup)) {
    parked.bound = previous
    return { open: parked, continued: true }
  }
  const keepsOldTools = parked?.session.usable && runtime.dialect.fixedMcpServers
  void parked?.close()
  const { open, restored } = await openSession(runtime, setup, keepsOldTools ? undefined : previous)
  return { open, continued: restored }
}
