import type { TranslatorSettings } from '../translator-types.ts'
import type { AgentCall } from './agent-call.ts'

/** Returns a function that gives the host's tool which a call goes to, if it goes to one. */
export function findBridgedTool({ bridge, dialect }: TranslatorSettings): (call: AgentCall) => string | undefined {
  const tools = new Map(bridge?.tools.map((tool) => [plainName(`${bridge.server}_${tool}`), tool]))
  if (tools.size === 0) return () => undefined
  return ({ facts, firstTitle, kind, diffs }) => {
    // A model may write a title, so that counts only where no preset rests on approvals.
    const isPlain = kind === 'other' && diffs.length === 0
    const title = dialect.permissions?.heldByApprovals ? undefined : firstTitle
    const name = facts.mcpTool ?? (isPlain ? (facts.name ?? title) : undefined)
    if (name === undefined) return undefined
    return tools.get(plainName(name)) ?? tools.get(plainName(name).replace(/^mcp_/, ''))
  }
}

/** Agents join a server's name to a tool's in many ways, and replace the characters that their model does not take. */
function plainName(name: string): string {
  return name.replaceAll(/[^A-Za-z\d]+/g, '_')
}
