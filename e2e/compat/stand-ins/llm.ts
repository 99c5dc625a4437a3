import { Service, type Context } from '@deepseek-ai/cordis'
import type { Json } from '../../support/transcript.ts'

/** Follows packages/llm/llm/src/index.ts of dsh 0.1.7-rc.2, where a call goes through the adapter's `prepareCall`. */
export class Llm extends Service {
  readonly routes = new Map<string, { name: string; adapter: Json }>()

  constructor(ctx: Context) {
    super(ctx, 'llm')
  }

  registerAdapter(initial: string[], adapter: Json): { replace(routes: string[]): void } {
    if (initial.length === 0) throw new Error('an adapter needs a route')
    const replace = (routes: string[]): void => {
      for (const [route, owner] of this.routes) if (owner.adapter === adapter) this.routes.delete(route)
      for (const route of routes) this.routes.set(route, { name: adapter.providerInfo(route).name, adapter })
    }
    this.ctx.effect(() => () => replace([]))
    replace(initial)
    return { replace }
  }

  /** Gives the blocks of one step, and how it ended. */
  async complete(request: Json): Promise<{ content: Json[]; reason: Json }> {
    const { adapter } = this.routes.get(request.provider)!
    const call = await adapter.prepareCall(request.provider, request.model, request.signal)
    const messages = request.messages.filter(({ role }: Json) => role !== 'developer')
    const chunks: Json[] = await Array.fromAsync(call.stream({ ...request, messages }))
    return { content: chunks.flatMap(({ block }) => block ?? []), reason: chunks.at(-1).reason }
  }
}
