import type { DshAgent, DshRequest } from './dsh.ts'
import type { HostConversation } from './host.ts'

const POLICY_EVENTS = new Set(['sandbox/mode', 'permission/preset', 'plan/mode'])

/** One agent prompt spans many dsh steps, and dsh would otherwise treat each as a fresh call of a model. */
export function holdTurn(
  agent: DshAgent,
  { provider, model, reasoningEffort }: DshRequest,
  listeners: Parameters<HostConversation['holdTurn']>[0],
): () => void {
  let ranCommand = false
  const disposers = [
    // A model picked mid-turn would take over at the next step and strand the open prompt.
    agent.ctx.on(
      'agent/request',
      async (_step, next) => {
        const { reasoningEffort: _picked, ...config } = await next()
        return { ...config, provider, model, ...(reasoningEffort !== undefined && { reasoningEffort }) }
      },
      { prepend: true },
    ),
    // Compacting between steps cannot shrink the agent's context, so it would run again at every step.
    agent.ctx.on(
      'agent/pre-step',
      async ({ messages }, next) => {
        // Skipping it skips every listener, and it is one of those that applies `/plan`.
        const hasInput = ranCommand || messages.some(({ source }) => source.kind === 'user')
        ranCommand = false
        return hasInput ? next() : { kind: 'enter', messages }
      },
      { prepend: true },
    ),
    agent.ctx.on('session/event', (session, { type }) => {
      if (session !== agent.session) return
      ranCommand ||= type === 'command/done'
      if (type === 'turn/end') listeners.onTurnEnd()
      // A change of preset is several events in a row.
      else if (POLICY_EVENTS.has(type)) queueMicrotask(listeners.onPolicyChange)
    }),
  ]
  return () => disposers.splice(0).forEach((dispose) => dispose())
}
