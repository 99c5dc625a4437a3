import type { ToolCallBlock } from '@dsh-llm-acp/adapter'
import type { PendingCall, ToolCall, ToolResult } from '@dsh-llm-acp/provider'
import { HARMLESS_NAMES } from '../client/protocol.ts'
import type { Dispose, DshAgent } from './dsh.ts'
import { keepAgentResults, mirroredCalls, mirrorOwner, mirrorTool, type MirroredCall } from './mirror-tool.ts'

/**
 * dsh executes every tool call in a step. So for this step alone, each name resolves to a mirror, which only waits for
 * the agent's result. Everything is registered through the agent's context, which outlives the plugin: an unload
 * mid-step cannot uncover the real tool.
 */
export function mirrorCalls(
  agent: DshAgent,
  calls: readonly PendingCall[],
  canShadow: boolean,
  onSkipped?: (call: PendingCall) => void,
): ToolCallBlock[] {
  const tools = agent.ctx.get('tools')!
  const pending = new Map<string, MirroredCall>()
  let inOrder: Promise<ToolResult> | undefined
  for (const { call, result } of calls) {
    inOrder = inOrder?.then(() => result) ?? result
    pending.set(call.id, { call, result, inOrder })
  }
  mirroredCalls.set(agent, pending)
  const disposers: Dispose[] = [() => mirroredCalls.delete(agent)]
  const attempt = (register: () => Dispose): void => {
    try {
      disposers.push(register())
    } catch {
      // The scope already has its own. What counts is checked afterwards.
    }
  }
  const mirror = (name: string): boolean => {
    const existing = tools.get(name, agent)
    if (mirrorOwner(existing) !== agent) attempt(() => tools.register(mirrorTool(agent, name, existing)))
    return mirrorOwner(tools.get(name, agent)) === agent
  }
  const toBlock = (call: ToolCall): ToolCallBlock => {
    if (canShadow && call.card !== 'other' && mirror(call.card))
      return { id: call.id, name: call.card, arguments: call.arguments }
    // No real tool has this name, so even without its mirror nothing runs.
    let name: string = HARMLESS_NAMES[call.card]
    while (tools.get(name, agent) && !mirrorOwner(tools.get(name, agent))) name += '_'
    mirror(name)
    // dsh labels an unknown tool's card with its first string argument.
    return {
      id: call.id,
      name,
      arguments: call.card === 'other' ? { title: call.title, input: call.arguments } : call.arguments,
    }
  }

  disposers.push(
    agent.ctx.on('session/event', (session, event) => {
      if (session !== agent.session) return
      if (event.type === 'step/end') disposers.splice(0).forEach((dispose) => dispose())
      if (event.type !== 'tool/result' || event.data.meta || !event.data.error?.code.startsWith('ABORTED')) return
      // dsh starts ten calls at a time. After Stop it answers the others without asking any plugin.
      const skipped = pending.get(event.data.message.source.callId ?? '')
      if (skipped) onSkipped?.(skipped)
    }),
    keepAgentResults(agent),
    // The call is the agent's and is already under way, so dsh's hooks and reminders have no say in it.
    agent.ctx.on('tools/pre-execute', async ({ callId }, next) => (pending.has(callId) ? { kind: 'allow' } : next()), {
      prepend: true,
    }),
    agent.ctx.on(
      'tools/post-execute',
      async ({ callId }, _result, next) => (pending.has(callId) ? { kind: 'accept' } : next()),
      {
        prepend: true,
      },
    ),
  )
  // Code mode refuses direct calls.
  if (tools.presentAs) attempt(() => tools.presentAs!('native'))
  return calls.map(({ call }) => toBlock(call))
}
