import { hash } from 'node:crypto'
import type { McpServer } from '@agentclientprotocol/sdk'

/** The MCP server name under which an agent sees the host's tools. */
export const BRIDGE_NAME = 'harness'

/** Model APIs take tool names of up to 63 characters, and agents put `mcp__harness__` before ours. */
const MAX_NAME_LENGTH = 63 - `mcp__${BRIDGE_NAME}__`.length

export interface HostTool {
  name: string
  description: string
  inputSchema: Record<string, unknown>
}

export interface HostToolResult {
  content: ({ type: 'text'; text: string } | { type: 'image'; mimeType: string; data: string })[]
  isError: boolean
}

export interface HostToolRequest {
  name: string
  arguments: Record<string, unknown>
  /** Aborts when the agent stops waiting. */
  signal: AbortSignal
}

/** The agent asks the host to run one of the host's tools. */
export interface HostToolCall extends HostToolRequest {
  id: string
  respond(result: HostToolResult): void
}

export interface BridgeEndpoint {
  server: McpServer
  token: string
  toolsChanged(): void
  close(): void
}

/** What `createToolBridge` of `@dsh-llm-acp/tool-bridge` returns. */
export interface Bridge {
  open(options: {
    name: string
    transport: 'http' | 'stdio'
    timeLimitMs?: number
    tools(): readonly HostTool[]
    call(request: HostToolRequest): Promise<HostToolResult>
  }): Promise<BridgeEndpoint>
}

/**
 * The tools, by the names under which an agent sees them. Agents join names with `_`, `__` or `-`, and some skip a tool
 * whose own name makes that ambiguous. A name that the agent cut itself could not be known in its reports.
 */
export function byBridgedName(tools: readonly HostTool[]): Map<string, HostTool> {
  const plain = (name: string): string =>
    name
      .replace(/^mcp__/, '')
      .split(/[^A-Za-z\d]+/)
      .filter(Boolean)
      .join('_')
  const alike = Map.groupBy(tools, ({ name }) => plain(name))
  return new Map(
    tools.map((tool) => {
      const name = plain(tool.name)
      const fits =
        name !== '' && name.length <= MAX_NAME_LENGTH && (name === tool.name || alike.get(name)?.length === 1)
      return [
        fits ? name : plain(`${name.slice(0, MAX_NAME_LENGTH - 9)}_${hash('sha256', tool.name).slice(0, 8)}`),
        tool,
      ]
    }),
  )
}

export function errorResult(text: string): HostToolResult {
  return { content: [{ type: 'text', text }], isError: true }
}
