import { isAbsolute, resolve } from 'node:path'
import type { McpServer } from '@agentclientprotocol/sdk'
import { searchFolders } from '@dsh-llm-acp/base/node'
import { currentSystem, readVariable } from '../launch/system.ts'
import type { SessionParams } from '../protocol/remote-agent.ts'
import type { SessionRequest } from '../session-types.ts'
import type { Link } from './link.ts'
import { texts } from './texts.ts'

/** The request as ACP wants it: with absolute paths, and only what the agent has said that it takes. */
export async function sessionParams(link: Link, request: SessionRequest): Promise<SessionParams> {
  const { mcpServers, additionalDirectories, systemPrompt, meta } = request
  const offers = link.capabilities.sessionCapabilities ?? {}
  const cwd = resolve(request.cwd)
  const servers = await Promise.all((mcpServers ?? []).map((server) => fitServer(link, server, cwd)))
  const params: SessionParams = { ...(meta && { _meta: meta }), cwd, mcpServers: servers.flatMap((each) => each ?? []) }
  if (offers.additionalDirectories && additionalDirectories?.length) {
    params.additionalDirectories = additionalDirectories.map((folder) => resolve(cwd, folder))
  }
  if (offers.systemPrompt && systemPrompt) {
    params.systemPrompt = { mode: 'append', content: [{ type: 'text', text: systemPrompt }] }
  }
  return params
}

/** Masks the secrets of the request's MCP servers, until the returned function is called. */
export function holdSecrets({ holdSecret }: Link, { mcpServers = [] }: SessionRequest): () => void {
  const releases = mcpServers.map((server) =>
    holdSecret(
      'url' in server
        ? { url: server.url, headers: toMap(server.headers) }
        : { args: server.args, env: toMap(server.env) },
    ),
  )
  return () => releases.forEach((release) => release())
}

async function fitServer(
  { context, capabilities, launch }: Link,
  server: McpServer,
  cwd: string,
): Promise<McpServer | undefined> {
  if ('url' in server) {
    if (capabilities.mcpCapabilities?.[server.type]) return server
    context.warn(texts.transportUnsupported({ server: server.name, transport: server.type }))
    return undefined
  }
  if (isAbsolute(server.command)) return server
  const system = currentSystem()
  const folders = searchFolders(readVariable('PATH', { ...launch.env, ...toMap(server.env) }, system) ?? '', system)
  const command = await system.findProgram(server.command, folders, cwd)
  if (command) return { ...server, command }
  context.warn(texts.mcpCommandNotFound({ server: server.name }))
  return undefined
}

function toMap(pairs: readonly { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]))
}
