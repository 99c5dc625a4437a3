import type { HostTool, ServerSettings } from '@dsh-llm-acp/provider'
import { warn } from '../report-to-terminal.ts'
import type { DshAgent, DshRequestMessage } from './dsh.ts'
import { mirrorOwner } from './mirror-tool.ts'
import { texts } from './texts.ts'
import { isAddedByUser } from './tool-origins.ts'

/** By the source of a message, the built-in tools that it tells the model to call. A goal runs on until it is updated. */
const CALLED_FOR = new Map([
  ['skill-catalog', ['skill']],
  ['goal', ['get_goal', 'update_goal']],
])

/** Code mode's entry to every other tool. Offering it would offer them all. */
export const CODE_RUNNER = 'run_code'

const reportedMissing = new Set<string>()

/** The tools of a conversation that a server's `harnessTools` selects. */
export function offeredTools(
  agent: DshAgent,
  messages: readonly DshRequestMessage[],
  selection: ServerSettings['harnessTools'],
): HostTool[] {
  if (selection === 'none') return []
  const calledFor = new Set(messages.flatMap(({ source }) => CALLED_FOR.get(source?.kind ?? '') ?? []))
  const tools = agent.ctx.get('tools')!
  const isSelected = (name: string): boolean => {
    const tool = tools.get(name, agent)
    if (!tool || name === CODE_RUNNER || mirrorOwner(tool)) return false
    return selection === 'auto' ? calledFor.has(name) || isAddedByUser(tools, tool) : selection.includes(name)
  }
  for (const name of selection === 'auto' ? [] : selection) {
    if (tools.get(name, agent) || reportedMissing.has(name)) continue
    reportedMissing.add(name)
    warn(texts.noSuchTool({ name }).en)
  }
  // The request's own list will not do: in code mode it holds only the code runner.
  const schemas = tools.schemas?.(agent) ?? tools.getAll?.(agent) ?? []
  return (
    schemas
      .filter(({ name }) => isSelected(name))
      .map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters }))
      // MCP servers connect in any order, and a changed list reopens the agent session.
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
  )
}
