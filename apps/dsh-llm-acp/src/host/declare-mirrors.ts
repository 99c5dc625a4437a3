import { HARMLESS_NAMES } from '../client/protocol.ts'
import { dshVersion } from './dsh-version.ts'
import type { Dispose, DshAgent, DshContext } from './dsh.ts'
import type { Limitations } from './limitations.ts'
import { mirrorOwner, mirrorTool } from './mirror-tool.ts'
import { CODE_RUNNER } from './offered-tools.ts'
import { texts } from './texts.ts'

/**
 * The newest releases fix a step's model and tools before it starts, and fail a call of any tool registered later.
 * On those, the `acp_*` mirrors stay registered while the turn is on one of our routes. No model reads that tool list.
 */
export function declareMirrors(ctx: DshContext, isOurs: (route: string) => boolean, limitations: Limitations): void {
  ctx.on('session/event', (session, { type }) => {
    const agent = type === 'turn/start' ? ctx.get('agents')?.get(session.id) : undefined
    if (!agent?.model) return
    const isWanted = (): boolean => isOurs(agent.model?.current()?.provider ?? '')
    const tools = agent.ctx.get('tools')!
    // These releases give a plugin no way to leave code mode for a turn and then return to it.
    if (isWanted() && !tools.presentAs && tools.get(CODE_RUNNER, agent))
      limitations.report('CODE_MODE', texts.codeMode({ dsh: dshVersion() }))
    declareForTurn(agent, isWanted)
  })
}

function declareForTurn(agent: DshAgent, isWanted: () => boolean): void {
  const tools = agent.ctx.get('tools')!
  const declared: Dispose[] = []
  const withdraw = (): void => declared.splice(0).forEach((dispose) => dispose())
  const beforeStep = (): void => {
    if (!isWanted()) return withdraw()
    if (declared.length > 0) return
    for (const name of Object.values(HARMLESS_NAMES)) {
      const existing = tools.get(name, agent)
      if (!existing || mirrorOwner(existing)) declared.push(tools.register(mirrorTool(agent, name)))
    }
  }
  const stop = agent.ctx.on('session/event', (session, { type }) => {
    if (session !== agent.session) return
    if (type === 'step/end') beforeStep()
    if (type !== 'turn/end') return
    withdraw()
    stop()
  })
  beforeStep()
}
