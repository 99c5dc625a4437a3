import type { DshContext, DshEffect, DshFiber, DshTool, DshTools } from './dsh.ts'

/** Kept on dsh's service, so that it outlives a reload of this plugin. */
const RECORD = Symbol.for('dsh-llm-acp.added-tools')
const ORIGINAL = Symbol.for('cordis.original')

/** dsh's MCP client registers the tools of the user's servers, and marks them with this. */
const MCP_PREFIX = 'mcp__'

type Registry = Pick<DshTools, 'get'>

/** What plugins that are not dsh's own have given to its tool service. */
interface Added {
  tools: WeakSet<DshTool>
  registries: Set<Registry>
  unseen: string[]
}

type WatchedTools = DshTools & { ctx: DshContext; [RECORD]?: Added }

/** Whether a tool comes from one of the user's MCP servers or plugins, and not from dsh. */
export function isAddedByUser(tools: DshTools, tool: DshTool): boolean {
  if (tool.name.startsWith(MCP_PREFIX)) return true
  const added = (tools as WatchedTools)[RECORD]
  if (!added) return false
  return added.tools.has(tool) || [...added.registries].some((registry) => registry.get(tool.name) === tool)
}

/**
 * dsh records no tool's origin, so from now on this notes which plugin makes each call of `register` and `include`.
 * It gives the user's plugins that had added tools before the record began.
 */
export function recordToolOrigins(ctx: DshContext): string[] {
  const tools: WatchedTools | undefined = Object(ctx.get('tools'))[ORIGINAL]
  if (!tools) return []
  tools[RECORD] ??= watch(tools, { tools: new WeakSet(), registries: new Set(), unseen: pluginsWithTools(ctx) })
  return tools[RECORD].unseen
}

function watch(tools: WatchedTools, added: Added): Added {
  // Another plugin may have wrapped the service's methods, or may yet wrap those of its class.
  const inner: DshTools = Object.assign(Object.create(Object.getPrototypeOf(tools)), tools)
  // cordis calls a service's method with the caller's context as `this.ctx`.
  tools.register = function (this: WatchedTools, ...args) {
    const dispose = inner.register.apply(this, args)
    if (userPluginOf(this.ctx.fiber)) added.tools.add(args[0])
    return dispose
  }
  if (!inner.include) return added
  tools.include = function (this: WatchedTools, ...args) {
    const dispose = inner.include!.apply(this, args)
    if (userPluginOf(this.ctx.fiber)) {
      added.registries.add(args[0])
      this.ctx.effect(() => () => added.registries.delete(args[0]))
    }
    return dispose
  }
  return added
}

/** The name of the plugin that a fiber belongs to, unless that is part of dsh. */
function userPluginOf({ entry }: DshFiber): string | undefined {
  const name = entry?.options.name
  return name && !/^(@deepseek-ai\/|cordis:)/.test(name) ? name : undefined
}

/** The user's plugins that have registered tools already, as when this one is installed into a running dsh. */
function pluginsWithTools(ctx: DshContext): string[] {
  const addsTool = ({ label, children }: DshEffect): boolean =>
    /^tools\.(register|include)\(/.test(label) || children.some(addsTool)
  const fibers = [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])
  return [...new Set(fibers.filter((fiber) => fiber.getEffects().some(addsTool)).flatMap((f) => userPluginOf(f) ?? []))]
}
