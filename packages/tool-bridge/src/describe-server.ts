import type { McpServer } from '@agentclientprotocol/sdk'
import type { EndpointOptions } from './types.ts'

/**
 * Joins its stdio to the listener through an HTTP upgrade, and exits when either side ends. It is
 * source text, not a file, so that it survives bundling.
 */
const RELAY = [
  'const { MCP_RELAY_URL: url, MCP_RELAY_TOKEN: token } = process.env',
  "const fail = (reason) => { console.error('Cannot reach the tool bridge: ' + reason); process.exit(1) }",
  "const headers = { authorization: 'Bearer ' + token, connection: 'Upgrade', upgrade: 'mcp' }",
  "const request = require('node:http').get(url, { headers, agent: false })",
  "request.on('error', (error) => fail(error.message))",
  "request.on('response', (response) => fail(response.statusMessage))",
  "request.on('upgrade', (_, socket) => { socket.on('error', (error) => fail(error.message))",
  "socket.on('close', () => process.stdin.destroy())",
  'process.stdin.pipe(socket).pipe(process.stdout) })',
].join('; ')

/** How an agent reaches an endpoint. The token is never in the URL or the arguments. */
export function describeServer({ name, transport }: EndpointOptions, url: string, token: string): McpServer {
  if (transport === 'http') {
    return { type: 'http', name, url, headers: [{ name: 'Authorization', value: `Bearer ${token}` }] }
  }
  return {
    name,
    command: process.execPath,
    args: ['--eval', RELAY],
    env: [
      { name: 'MCP_RELAY_URL', value: url },
      { name: 'MCP_RELAY_TOKEN', value: token },
      // In an Electron host, `execPath` is the app.
      { name: 'ELECTRON_RUN_AS_NODE', value: '1' },
    ],
  }
}
