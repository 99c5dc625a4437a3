import type { McpServer } from '@agentclientprotocol/sdk'
import { Client, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'

export async function callMcpTool(
  server: McpServer,
  call: { name: string; arguments: Record<string, unknown> },
  signal: AbortSignal,
): Promise<unknown> {
  const client = new Client({ name: 'scripted-agent', version: '1.0.0' })
  try {
    await client.connect(transportFor(server))
    return await client.callTool(call, { signal })
  } finally {
    await client.close()
  }
}

function transportFor(server: McpServer): Transport {
  if ('url' in server) {
    return new StreamableHTTPClientTransport(new URL(server.url), {
      requestInit: { headers: toRecord(server.headers) },
    })
  }
  return new StdioClientTransport({ command: server.command, args: server.args, env: toRecord(server.env) })
}

function toRecord(pairs: { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]))
}
