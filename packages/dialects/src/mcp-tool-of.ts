/** The `<server>__<tool>` in a tool name of the common form `mcp__<server>__<tool>`. */
export function mcpToolOf(name: string | undefined): string | undefined {
  return name?.startsWith('mcp__') ? name.slice('mcp__'.length) : undefined
}
