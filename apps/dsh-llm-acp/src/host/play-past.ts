import type { PastPlayer, Selection } from '@dsh-llm-acp/adapter'
import type { DshAgent, DshMessage } from './dsh.ts'
import { pinModel, toCallConfig } from './hold-turn.ts'
import { needsAnswer, userMessage } from './read-message.ts'

/**
 * Has dsh's own loop write an imported history, one turn for each message, so that the log is valid in any release.
 * Whatever else arrives meanwhile waits until the history is whole.
 */
export async function playPast(agent: DshAgent, selection: Selection, player: PastPlayer): Promise<void> {
  const loading = player.messages.then((all) => all.map(({ id, text }) => userMessage(text, id)))
  const waiting: DshMessage[] = []
  let past: DshMessage[] = []
  let logged = 0
  let isTurnNew = false
  let isStopped = false
  const disposers = [
    pinModel(agent, toCallConfig(selection)),
    // The other listeners would take old words for new ones: they run hooks, add context and compact.
    agent.ctx.on(
      'agent/pre-step',
      async ({ messages }) => {
        past = await loading.catch(() => [])
        waiting.push(...messages.filter(({ id }) => past.every((each) => each.id !== id)))
        const next = isTurnNew && !isStopped ? past.slice(logged, logged + 1) : []
        isTurnNew = false
        return { kind: 'enter', messages: next }
      },
      { prepend: true },
    ),
    agent.ctx.on('session/event', (session, event) => {
      if (session !== agent.session) return
      if (event.type === 'turn/start') isTurnNew = true
      if (event.type === 'user/message' && event.data.id === past[logged]?.id) player.onLogged(logged++)
      if (event.type === 'turn/end') isStopped ||= event.data.reason.kind !== 'completed'
    }),
  ]
  try {
    past = await loading
    await agent.whenIdle()
    for (let before = -1; !isStopped && logged > before && logged < past.length; await agent.whenIdle()) {
      before = logged
      agent.followup(past[logged]!)
    }
  } finally {
    for (const dispose of disposers) dispose()
    for (const message of waiting) {
      if (needsAnswer(message)) agent.followup(message)
      else agent.inject(message)
    }
  }
}
