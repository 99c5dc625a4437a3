import type { HostTool } from '@dsh-llm-acp/provider'
import type { DshAgent, DshAssembly, DshContext } from './dsh.ts'

/** dsh's own text tells the model to finish with a tool that agents do not have. */
const PLANNING =
  'The user has turned on plan mode. Investigate and present a plan, and change nothing until they turn it off.'

export interface SystemPrompts {
  /** Takes out of `system` the sections about dsh's tools, but for those in `given`. */
  forAgent(agent: DshAgent, system: string, given: readonly HostTool[]): string
  /** What `forAgent` is expected to give at the conversation's next turn. */
  ahead(agent: DshAgent, given: readonly HostTool[]): Promise<string | undefined>
}

/** A request holds the system prompt as one text; only its assembly tells the sections apart. */
export function watchSystemPrompts(ctx: DshContext): SystemPrompts {
  const assemblies = new WeakMap<DshAgent, DshAssembly>()
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      if (agent) assemblies.set(agent, assembly)
      return assembly
    },
    { prepend: true },
  )
  const prompts: SystemPrompts = {
    async ahead(agent, given) {
      const { sections = [], variables = {} } = (await ctx.get('systemPrompt')?.assemble({ agent, scope: agent })) ?? {}
      const system = sections.map(({ text }) => fill(text, variables)).filter(Boolean)
      return prompts.forAgent(agent, system.join('\n\n'), given) || undefined
    },
    forAgent(agent, system, given) {
      const { sections = [], variables = {} } = assemblies.get(agent) ?? {}
      let kept = system
      for (const { name, text } of sections) {
        const rendered = fill(text, variables)
        if (rendered === '' || given.some((tool) => name === `tool:${tool.name}`)) continue
        if (name === 'plan:policy') kept = kept.replace(rendered, PLANNING)
        else if (/^tools?:/.test(name)) kept = kept.replace(rendered, '')
      }
      return kept.replaceAll(/\n{3,}/g, '\n\n').trim()
    },
  }
  return prompts
}

function fill(text: string, variables: DshAssembly['variables']): string {
  return text.replaceAll(/\{\{(\w+)\}\}/g, (whole, variable: string) => variables[variable] ?? whole)
}
