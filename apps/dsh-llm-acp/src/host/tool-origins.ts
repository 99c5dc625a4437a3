import type { DshContext, DshEffect, DshFiber, DshTool, DshTools } from './dsh.ts'
import type { Limitations } from './limitations.ts'
import { texts } from './texts.ts'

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
}

type WatchedTools = DshTools & { ctx: DshContext; [RECORD]?: Added }

/** Whether a tool comes from one of the user's MCP servers or plugins, and not from dsh. */
export function isAddedByUser(tools: DshTools, tool: DshTool): boolean {
  if (tool.name.startsWith(MCP_PREFIX)) return true
  const added = (tools as WatchedTools)[RECORD]
  if (!added) return false
  return added.tools.has(tool) || [...added.registries].some((registry) => registry.get(tool.name) === tool)
}

/** dsh records no tool's origin, so this notes which plugin makes each call of `register` and `include`. */
export function watchToolOrigins(ctx: DshContext, limitations: Limitations): void {
  const watch = (): void =>
    limitations.startPart(texts.partToolOrigins(), () => {
      const tools: WatchedTools | undefined = Object(ctx.get('tools'))[ORIGINAL]
      if (!tools || tools[RECORD]) return
      recordOrigins(tools)
      const plugins = pluginsWithTools(ctx)
      if (plugins.length > 0) limitations.report('TOOLS_UNSEEN', texts.toolsUnseen({ plugins: plugins.join(', ') }))
    })
  // Unlike `inject`, this runs before the other plugins that wait for the service.
  ctx.on('internal/service', (name) => name === 'tools' && watch())
  watch()
}

function recordOrigins(tools: WatchedTools): void {
  const added: Added = { tools: new WeakSet(), registries: new Set() }
  const { register, include } = tools
  tools[RECORD] = added
  // cordis calls a service's method with the caller's context as `this.ctx`.
  tools.register = function (this: WatchedTools, ...args) {
    const dispose = register.apply(this, args)
    if (userPluginOf(this.ctx.fiber)) added.tools.add(args[0])
    return dispose
  }
  if (!include) return
  tools.include = function (this: WatchedTools, ...args) {
    const dispose = include.apply(this, args)
    if (userPluginOf(this.ctx.fiber)) {
      added.registries.add(args[0])
      this.ctx.effect(() => () => added.registries.delete(args[0]))
    }
    return dispose
  }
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
