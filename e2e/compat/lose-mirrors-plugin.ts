// A dsh plugin that plays a release in which mirroring is broken: each mirror is gone by the time its call is run.
import type { Json } from '../support/transcript.ts'

export const inject = ['tools']

export function apply(ctx: Json): void {
  const registry = Object.getPrototypeOf(ctx.tools)
  const { register } = registry
  const mirrors: (() => void)[] = []
  registry.register = function (tool: Json) {
    const dispose = register.call(this, tool)
    if (tool.description.includes('ACP agent')) mirrors.push(dispose)
    return dispose
  }
  ctx.on('session/event', (_session: unknown, { type }: Json) => {
    if (type === 'assistant/message') for (const dispose of mirrors.splice(0)) dispose()
  })
}
