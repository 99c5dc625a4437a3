import type { CallReport, Subagent } from './facts.ts'
import { asString } from './json.ts'

/** Most agents start a subagent with a tool that takes a prompt and a type of agent. */
export function subagentOf({ input }: CallReport): Subagent | undefined {
  const isTask = 'prompt' in input && ('subagent_type' in input || 'agent_type' in input)
  return isTask ? { label: asString(input.description) } : undefined
}
