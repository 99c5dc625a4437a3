import type { HostTool, ServerSettings } from '@dsh-llm-acp/provider'
import { warn } from '../report-to-terminal.ts'
import type { DshAgent, DshRequestMessage } from './dsh.ts'
import { isBuiltIn } from './is-built-in.ts'
import { mirrorOwner } from './mirror-tool.ts'

/** By the source of a message, the built-in tools that it tells the model to call. A goal runs on until it is updated. */
const CALLED_FOR = new Map([
  ['skill-catalog', ['skill']],
  ['goal', ['get_goal', 'update_goal']],
])

/** Code mode's entry to every other tool. Offering it would offer them all. */
const CODE_RUNNER = 'run_code'

const reportedMissing = new Set<string>()

/** The tools of a conversation that a server's `harnessTools` selects. */
export function offeredTools(
  agent: DshAgent,
  messages: readonly DshRequestMessage[],
  selection: ServerSettings['harnessTools'],
): HostTool[] {
  if (selection === 'none') return []
  const calledFor = new Set(messages.flatMap(({ source }) => CALLED_FOR.get(source?.kind ?? '') ?? []))
  const isSelected = (name: string): boolean =>
    selection === 'auto' ? !isBuiltIn(name) || calledFor.has(name) : selection.includes(name)
  const tools = agent.ctx.get('tools')!
  for (const name of selection === 'auto' ? [] : selection) {
    if (tools.get(name, agent) || reportedMissing.has(name)) continue
    reportedMissing.add(name)
    warn(`harnessTools names "${name}", but the conversation has no such tool. Check its spelling.`)
  }
  // The request's own list will not do: in code mode it holds only the code runner.
  const schemas = tools.schemas?.(agent) ?? tools.getAll?.(agent) ?? []
  return (
    schemas
      .filter(({ name }) => name !== CODE_RUNNER && isSelected(name) && !mirrorOwner(tools.get(name, agent)))
      .map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters }))
      // MCP servers connect in any order, and a changed list reopens the agent session.
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
  )
}
