import { HARMLESS_NAMES } from '../client/harmless-names.ts'
import { canShadowTools } from './can-shadow-tools.ts'
import type { DshAgent, DshContext, DshRequest, DshSandboxPolicy, DshSession } from './dsh.ts'
import { holdTurn } from './hold-turn.ts'
import type { HostConversation } from './host.ts'
import { mirrorCalls } from './mirror-calls.ts'
import { offeredTools } from './offered-tools.ts'
import { runCalls } from './run-calls.ts'
import { followLog, sessionFacts } from './session-facts.ts'

export function hostConversation(ctx: DshContext, agent: DshAgent, request: DshRequest): HostConversation {
  const { session } = agent
  const sandbox = (): DshSandboxPolicy | undefined => ctx.get('sandboxPolicy')?.resolve({ session })
  return {
    id: session.id,
    get cwd() {
      return sandbox()?.workspaceRoot ?? session.header.cwd ?? process.cwd()
    },
    get additionalDirectories() {
      return sandbox()?.additionalWritableRoots ?? []
    },
    policy() {
      const { presetName, planning } = sessionFacts(session)
      const mode = sandbox()?.mode ?? 'read-only'
      const preset = mode === 'danger-full-access' && isReviewed(ctx, session) ? 'workspace-write' : mode
      return { preset, name: presetName, planning }
    },
    async approve({ callId, card, summary, signal }) {
      // dsh's panel joins lines with a space, which would make two commands read as one.
      const reason = summary.replaceAll('\n', ' ↵ ')
      const toolName = card === 'other' ? HARMLESS_NAMES.other : card
      return (await ctx.get('approval')?.request({ agent, toolName, callId, reason, signal })) === 'allowed-once'
    },
    ask: async (questions, signal) => (await ctx.get('userQuestions')!.ask({ agent, questions, signal })).answers,
    holdTurn: (listeners) => holdTurn(agent, request, listeners),
    mirror: (calls) => mirrorCalls(agent, calls, canShadowTools(ctx, session)),
    offeredTools: (selection) => offeredTools(agent, request.messages, selection),
    runCalls: (calls) => runCalls(ctx, agent, calls),
    writeTodos: (todos) => void session.append('todo/write', { todos }),
  }
}

/**
 * dsh's `auto` lifts the sandbox because a model reviews each call instead, which it cannot do for an agent's.
 * A subagent inherits the lifted sandbox, perhaps without the preset's name.
 */
function isReviewed(ctx: DshContext, session: DshSession): boolean {
  if (sessionFacts(session).presetName === 'auto') return true
  const parent = parentOf(ctx, session)
  return parent !== undefined && isReviewed(ctx, parent.session)
}

/** Makes readable the logs that a conversation's policy depends on. */
export async function followLogs(ctx: DshContext, agent: DshAgent): Promise<void> {
  await followLog(ctx, agent)
  const parent = parentOf(ctx, agent.session)
  if (parent) await followLogs(ctx, parent)
}

function parentOf(ctx: DshContext, { header: { origin, parentSession } }: DshSession): DshAgent | undefined {
  return origin === 'subagent' && parentSession ? ctx.get('agents')?.get(parentSession) : undefined
}
