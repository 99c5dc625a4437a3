import type { McpServer } from '@agentclientprotocol/sdk'

/** The MCP server name under which an agent sees the host's tools. */
export const BRIDGE_NAME = 'harness'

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
  close(): void
}

/** What `createToolBridge` of `@dsh-llm-acp/tool-bridge` returns. */
export interface Bridge {
  open(options: {
    name: string
    transport: 'http' | 'stdio'
    tools(): readonly HostTool[]
    call(request: HostToolRequest): Promise<HostToolResult>
  }): Promise<BridgeEndpoint>
}

export function refusal(text: string): HostToolResult {
  return { content: [{ type: 'text', text }], isError: true }
}
