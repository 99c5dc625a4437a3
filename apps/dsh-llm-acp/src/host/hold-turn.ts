import type { Dispose, DshAgent, DshCallConfig, DshMessage } from './dsh.ts'
import type { HostConversation } from './host.ts'

const POLICY_EVENTS = new Set(['sandbox/mode', 'permission/preset', 'plan/mode'])

/** A person typed it, sent it through a chat app, or answered a question with it. */
const PERSON_SOURCES = new Set(['user', 'im', 'user-question-reply'])

export function isFromPerson(source: DshMessage['source'] | undefined): boolean {
  return PERSON_SOURCES.has(source?.kind ?? '')
}

/** One agent prompt spans many dsh steps, and dsh would otherwise treat each as a fresh call of a model. */
export function holdTurn(
  agent: DshAgent,
  { provider, model, reasoningEffort }: DshCallConfig,
  listeners: Parameters<HostConversation['holdTurn']>[0],
): () => void {
  let ranCommand = false
  const disposers = [
    pinModel(agent, { provider, model, ...(reasoningEffort !== undefined && { reasoningEffort }) }),
    // Compacting between steps cannot shrink the agent's context, so it would run again at every step.
    agent.ctx.on(
      'agent/pre-step',
      async ({ messages }, next) => {
        // Skipping it skips every listener, and it is one of those that applies `/plan`.
        const hasInput = ranCommand || messages.some(({ source }) => isFromPerson(source))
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

/** A model picked mid-turn would take over at the next step and strand the open prompt. It waits for the next turn. */
function pinModel(agent: DshAgent, held: DshCallConfig): Dispose {
  const { model } = agent
  if (!model) {
    return agent.ctx.on(
      'agent/request',
      async (_step, next) => {
        const { reasoningEffort: _picked, ...config } = await next()
        return { ...config, ...held }
      },
      { prepend: true },
    )
  }
  // From 0.2.1 a step takes its model from `current`, and fails if a listener changes it. `select` would pin it too,
  // but would overwrite the user's pick in the log and in the picker.
  const { current } = model
  model.current = () => ({ ...held })
  return () => void (model.current = current)
}
