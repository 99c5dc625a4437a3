export { createToolBridge } from './create-tool-bridge.ts'
export type {
  BridgedTool,
  Endpoint,
  EndpointOptions,
  ToolBridge,
  ToolContent,
  ToolRequest,
  ToolResult,
} from './types.ts'
