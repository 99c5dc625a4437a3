// What the host's functions give. The MCP SDK would blame a wrong form on the agent, or pass it on as it is.
import { checkArguments, type ArgumentRules } from '@dsh-llm-acp/base'
import { texts } from './texts.ts'
import type { BridgedTool, ToolResult } from './types.ts'

/** A schema of zod or a like library is an instance of a class, and means nothing once it is JSON. */
function isPlain(schema: unknown): boolean {
  return Object.getPrototypeOf(Object.getPrototypeOf(Object(schema)) ?? Object.prototype) === null
}

const TOOL: ArgumentRules = {
  name: 'text',
  'description?': 'string',
  'inputSchema?': { fits: isPlain, expected: texts.aJsonSchema() },
}

export function readTools(tools: readonly BridgedTool[]): readonly BridgedTool[] {
  checkArguments('tools()', { result: tools }, { result: 'list' })
  for (const [index, tool] of tools.entries()) checkArguments(`tools()[${index}]`, tool, TOOL)
  return tools
}

export function readResult(result: ToolResult): ToolResult {
  checkArguments('call()', { result }, { 'result.content': { fits: isContent, expected: texts.content() } })
  return { content: result.content, isError: Boolean(result.isError) }
}

function isContent(content: unknown): boolean {
  const fits = ({ type, text, data }: Record<string, unknown>): boolean =>
    typeof (type === 'text' ? text : type === 'image' ? data : type) === 'string'
  return Array.isArray(content) && content.every((block) => fits(Object(block)))
}
