import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { onTestFinished } from 'vitest'

export const toMap = (pairs) => Object.fromEntries(pairs.map(({ name, value }) => [name, value]))

/** Connects the official MCP client to an ACP `mcpServers` entry, as an agent would. */
export async function connect(server) {
  const client = new Client({ name: 'test', version: '1' })
  onTestFinished(() => client.close())
  await client.connect(
    server.type === 'http'
      ? new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: toMap(server.headers) } })
      : new StdioClientTransport({ command: server.command, args: server.args, env: toMap(server.env) }),
  )
  return client
}
