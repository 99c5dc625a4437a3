// Follows packages/core/scope/src/index.ts of dsh 0.1.1-rc.2: a context can belong to one agent, and hears no other.
import { Context } from '@deepseek-ai/cordis'

const AGENT = Symbol('agent')

export function scopeTo(ctx: Context, agent: object): Context {
  return ctx.extend({ [AGENT]: agent })
}

export function agentOf(ctx: Context): unknown {
  return Reflect.get(ctx, AGENT)
}

/** The subject of an event about one agent. */
export function within(agent: object): object {
  return { [Context.filter]: (listener: Context) => (agentOf(listener) ?? agent) === agent }
}
