import type { McpServer } from '@agentclientprotocol/sdk'

export interface BridgedTool {
  name: string
  description: string
  /** A JSON Schema for the arguments, which are an object. The bridge does not check them. */
  inputSchema: object
}

export interface ToolRequest {
  name: string
  arguments: Record<string, unknown>
  /** Aborts when the agent cancels the call or goes away, or the endpoint closes. */
  signal: AbortSignal
}

export type ToolContent =
  | { type: 'text'; text: string }
  | { type: 'image'; mimeType: string; /** Base64. */ data: string }

export interface ToolResult {
  content: readonly ToolContent[]
  isError: boolean
}

export interface EndpointOptions {
  /** The MCP server's name. Agents prefix tool names with it. */
  name: string
  /** `stdio` is for agents that do not advertise `mcpCapabilities.http`. */
  transport: 'http' | 'stdio'
  /** After how long the agent gives up on a call, if it does. A longer call is then waited for in several parts. */
  timeLimitMs?: number
  /** Read afresh for each listing and each call. A tool that is not listed cannot be called. */
  tools(): readonly BridgedTool[] | Promise<readonly BridgedTool[]>
  /** A rejection reaches the agent as an error result with its message. */
  call(request: ToolRequest): Promise<ToolResult>
}

export interface Endpoint {
  /** Goes into `mcpServers` of `session/new`, `session/load` or `session/resume`. */
  server: McpServer
  /** The secret inside `server`, so that logs can mask it. */
  token: string
  /** Tells the agent to list the tools again. */
  toolsChanged(): void
  /** Revokes the token and aborts running calls. */
  close(): void
}

export interface ToolBridge {
  open(options: EndpointOptions): Promise<Endpoint>
  /** Closes every endpoint, and resolves once the port is free. */
  close(): Promise<void>
}
