import { execSync } from 'node:child_process'
import { Service, type Context } from '@deepseek-ai/cordis'
import type { Json } from '../../support/transcript.ts'
import { agentOf, within } from './scope.ts'

/** It does run its command, so that a call which reaches it shows. */
const bash = {
  name: 'bash',
  description: 'Runs a command.',
  parameters: { type: 'object' },
  output: { render: (_args: unknown, text: string) => [{ type: 'text', text }] },
  execute: async ({ command }: Json, { agent }: Json) =>
    execSync(command, { cwd: agent.session.header.cwd, encoding: 'utf8' }),
}

abstract class Tools extends Service {
  static inject = ['systemPrompt']
  readonly layers = new Map<unknown, Map<string, Json>>([[undefined, new Map([['bash', bash]])]])

  constructor(ctx: Context) {
    super(ctx, 'tools')
  }

  /** A tool registered through an agent's context hides the shared one of its name, for that agent. */
  register(tool: Json): () => void {
    const agent = agentOf(this.ctx)
    const layer = this.layers.get(agent) ?? new Map()
    if (layer.has(tool.name)) throw new Error(`"${tool.name}" is already registered in this scope`)
    this.layers.set(agent, layer.set(tool.name, tool))
    return this.ctx.effect(() => () => void layer.delete(tool.name), 'tools.register()')
  }

  get(name: string, agent: unknown): Json {
    return this.visible(agent).find((tool) => tool.name === name)
  }

  visible(agent: unknown): Json[] {
    return [...new Map([...this.layers.get(undefined)!, ...(this.layers.get(agent) ?? [])]).values()]
  }

  /** `declared` holds the tools that the agent had when the step began. */
  protected abstract isCallable(tool: Json, declared: Json[]): boolean

  async run(execution: Json, declared: Json[]): Promise<{ content: Json[]; isError: boolean; meta?: unknown }> {
    const { agent, name, arguments: args } = execution
    const waterfall = (event: string, ...rest: unknown[]): Json =>
      (this.ctx as Json).waterfall(within(agent), event, execution, ...rest)
    await waterfall('tools/pre-execute', async () => ({ kind: 'allow' }))
    const result = await waterfall('tools/execute', async () => {
      const tool = this.get(name, agent)
      if (!tool || !this.isCallable(tool, declared)) throw new Error(`unknown tool "${name}"`)
      const value = await tool.execute(args, execution)
      const meta = tool.output.presentationMeta?.(args, value)
      return { content: tool.output.render(args, value), isError: false, meta }
    }).catch((error: Error) => ({ content: [{ type: 'text', text: String(error) }], isError: true }))
    await waterfall('tools/post-execute', result, async () => ({ kind: 'accept' }))
    return result
  }
}

/** Follows packages/core/tools/src/index.ts of dsh 0.1.7-rc.2, which looks a tool up when it is called. */
export class LiveTools extends Tools {
  schemas(agent: unknown): Json[] {
    return this.visible(agent).map(({ name, description, parameters }) => ({ name, description, parameters }))
  }

  presentAs(): () => void {
    return () => {}
  }

  protected isCallable(): boolean {
    return true
  }
}

/**
 * Follows packages/core/tools/src/{index,step,pipeline}.ts of dsh 0.2.3-alpha.2 at commit 74cf97c. It has no `schemas`
 * or `presentAs`, and runs only the very tools that the step began with.
 */
export class DeclaredTools extends Tools {
  include(registry: Json): () => void {
    const layer = this.layers.get(undefined)!
    for (const tool of registry.getAll()) layer.set(tool.name, tool)
    return this.ctx.effect(() => () => registry.getAll().forEach(({ name }: Json) => layer.delete(name)))
  }

  getAll(agent: unknown): Json[] {
    return this.visible(agent)
  }

  protected isCallable(tool: Json, declared: Json[]): boolean {
    return declared.includes(tool)
  }
}
