import type { HostConversation, Selection } from '@dsh-llm-acp/adapter'
import type { Dispose, DshAgent, DshCallConfig, DshContext, DshMessage } from './dsh.ts'
import { needsAnswer, readMessage } from './read-message.ts'

/** One agent prompt spans many dsh steps, and dsh would otherwise treat each as a fresh call of a model. */
export function holdTurn(
  ctx: DshContext,
  agent: DshAgent,
  selection: Selection,
  listeners: Parameters<HostConversation['holdTurn']>[1],
): () => void {
  const mayEnter = (message: DshMessage): boolean =>
    !needsAnswer(message) || listeners.offer(readMessage(ctx, message, message.id))
  let runsListeners = agent.status === 'idle'
  const disposers = [
    pinModel(agent, toCallConfig(selection)),
    agent.ctx.on('agent/inbox/inserted', ({ message }) => {
      if (agent.inbox?.nextStep.some(({ id }) => id === message.id)) mayEnter(message)
    }),
    agent.ctx.on(
      'agent/pre-step',
      async (step, next) => {
        // Steering that the agent has not taken goes back to wait, so that it is logged where the agent gets it.
        const waiting = step.messages.filter((message) => !mayEnter(message))
        for (const message of waiting) agent.inject(message)
        const messages = step.messages.filter((message) => !waiting.includes(message))
        // The other listeners measure the whole conversation, so most steps skip them. One of them applies `/plan`.
        const isNeeded = runsListeners || messages.some(needsAnswer)
        runsListeners = false
        const decision = isNeeded ? await next() : { kind: 'enter', messages }
        return { ...decision, messages: decision.messages?.filter(({ id }) => waiting.every((each) => each.id !== id)) }
      },
      { prepend: true },
    ),
    agent.ctx.on('session/event', (session, { type }) => {
      if (session !== agent.session) return
      runsListeners ||= type === 'command/done'
      if (type === 'turn/end') listeners.onTurnEnd()
    }),
  ]
  return () => disposers.splice(0).forEach((dispose) => dispose())
}

export function toCallConfig({ route, model, effort }: Selection): DshCallConfig {
  return { provider: route, model, ...(effort !== undefined && { reasoningEffort: effort }) }
}

/** A model picked mid-turn would take over at the next step and strand the open prompt. It waits for the next turn. */
export function pinModel(agent: DshAgent, held: DshCallConfig): Dispose {
  const { model } = agent
  if (!model) {
    return agent.ctx.on(
      'agent/request',
      async (_step, next) => {
        const { reasoningEffort: _picked, ...config } = await next()
        if (config.provider !== held.provider) keepPick(agent, config.provider)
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

/**
 * After a restart or a fork, dsh takes the model of the latest request for the user's pick. So a turn that shows the
 * work of an agent which the user has left ends by logging the earlier request's header again.
 */
function keepPick({ ctx, session }: DshAgent, picked: string): void {
  const header = session.requestHeader?.()
  if (header?.config.provider !== picked) return
  const disposers = [
    ctx.on('agent/turn-stopping', () => {
      if (session.requestHeader?.()?.config.provider === picked) return
      session.append('request/header', { header, reason: 'change' })
    }),
    ctx.on('session/event', (from, { type }) => {
      if (from === session && type === 'turn/end') for (const dispose of disposers) dispose()
    }),
  ]
}
