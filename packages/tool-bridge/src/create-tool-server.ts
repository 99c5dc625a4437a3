import { messageOf } from '@dsh-llm-acp/base'
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node'
import { ProtocolError, ProtocolErrorCode, Server, type ServerContext } from '@modelcontextprotocol/server'
import type { EndpointOptions, ToolRequest, ToolResult } from './types.ts'

export type Served = Pick<EndpointOptions, 'name' | 'tools' | 'call'>

/** Well inside the 60 s after which MCP clients give up on a silent call. */
const PROGRESS_INTERVAL_MS = 10_000

/**
 * The MCP server for one client. It is the SDK's low-level `Server`, because `McpServer` wants tools
 * registered ahead of time and checks their arguments, which is the host's job.
 */
export function createToolServer(options: Served, closed: AbortSignal): Server {
  const server = new Server({ name: options.name, version: '1' }, { capabilities: { tools: { listChanged: true } } })

  server.setRequestHandler('tools/list', async () => ({
    // Clients reject the whole list if one schema lacks `type`.
    tools: (await options.tools()).map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema: { ...inputSchema, type: 'object' as const },
    })),
  }))

  server.setRequestHandler('tools/call', async ({ params }, context) => {
    if (!(await options.tools()).some((tool) => tool.name === params.name)) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`)
    }
    const disconnected = context.http?.req?.signal
    const signal = AbortSignal.any([closed, context.mcpReq.signal, disconnected ?? []].flat())
    const progress = reportProgress(context)
    const request = { name: params.name, arguments: params.arguments ?? {}, signal }
    const { content, isError } = await callUntilAborted(options, request)
    clearInterval(progress)
    // A cancelled request gets no answer, so nothing else would end its stream.
    if (context.mcpReq.signal.aborted && server.transport instanceof NodeStreamableHTTPServerTransport) {
      server.transport.closeSSEStream(context.mcpReq.id)
    }
    return { content: [...content], isError }
  })

  return server
}

/** Always resolves, and at once on an abort, even if the host ignores the signal. */
async function callUntilAborted(options: Served, request: ToolRequest): Promise<ToolResult> {
  const aborted = Promise.withResolvers<never>()
  const onAbort = (): void => aborted.reject(new Error('The call was cancelled.'))
  request.signal.addEventListener('abort', onAbort)
  try {
    request.signal.throwIfAborted()
    return await Promise.race([aborted.promise, options.call(request)])
  } catch (error) {
    return { content: [{ type: 'text', text: messageOf(error) }], isError: true }
  } finally {
    request.signal.removeEventListener('abort', onAbort)
  }
}

/** Keeps the client's timeout from firing while, say, a person decides on an approval. */
function reportProgress({ mcpReq }: ServerContext): NodeJS.Timeout | undefined {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined) return undefined
  let progress = 0
  return setInterval(() => {
    const params = { progressToken, progress: ++progress }
    // It fails only when the client is gone, and that aborts the call.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
  }, PROGRESS_INTERVAL_MS).unref()
}
