import type { McpServer } from '@agentclientprotocol/sdk'
import type { AgentConnection, AgentSession, SessionRequest } from '@dsh-llm-acp/connection'
import type { HostTool, HostToolRequest, HostToolResult } from '../host-tools.ts'
import type { McpServerSettings } from '../settings/settings.ts'
import type { BoundSession } from '../storage/binding.ts'
import { digest } from '../storage/digest.ts'
import type { AgentRuntime } from './agent-runtime.ts'
import { SessionConfigurer } from './session-configurer.ts'
import { offerTools, type ToolAccess } from './tool-endpoint.ts'

export interface SessionSetup {
  cwd: string
  system?: string
  mcpServers?: readonly McpServerSettings[]
  tools?: readonly HostTool[]
  signIn?: boolean
  signal?: AbortSignal
}

export interface SessionListener {
  onHostCall(request: HostToolRequest): Promise<HostToolResult>
  onConfigChange(): void
}

/** An agent session, with what was set up around it. */
export interface OpenSession {
  readonly session: AgentSession
  readonly connection: AgentConnection
  readonly configurer: SessionConfigurer
  /** The `toolingOf` the setup. An agent learns of its MCP servers only when a session opens. */
  readonly tooling: string
  readonly hostTools: ToolAccess | undefined
  bound: BoundSession
  /** Set while a turn runs. */
  listener: SessionListener | undefined
  /** Frees our side only, for when the process is going anyway. */
  release(): void
  close(options?: { forget?: boolean }): Promise<void>
}

export function toolingOf({ mcpServers = [], tools = [] }: SessionSetup): string {
  return digest([mcpServers, tools])
}

/** Restores `previous` if the agent can, else opens a new session. */
export async function openSession(
  runtime: AgentRuntime,
  setup: SessionSetup,
  previous?: BoundSession,
): Promise<{ open: OpenSession; restored: boolean }> {
  const { catalogue } = runtime
  await catalogue.loaded
  setup.signal?.throwIfAborted()
  const connection = await runtime.connect(setup.signal)
  const agent = connection.handshake.agentInfo?.name ?? runtime.server.command
  const cleanups = runtime.maskMcpSecrets()
  const release = (): void => cleanups.splice(0).forEach((cleanup) => cleanup())
  let open: OpenSession | undefined
  let contextWindow: number | undefined
  const learn = (session: AgentSession, isNew?: boolean): void => {
    catalogue.learn(session, isNew)
    if (session.contextWindow === undefined || session.contextWindow === contextWindow) return
    contextWindow = session.contextWindow
    catalogue.learnContextWindow(contextWindow)
  }

  try {
    const mcpServers = (setup.mcpServers ?? []).map(toMcpServer)
    const { tools = [] } = setup
    const { bridge } = runtime.environment
    const caller = { cwd: setup.cwd, tools, runner: () => open?.listener?.onHostCall }
    const hostTools = bridge && tools.length > 0 ? await offerTools(bridge, runtime, connection, caller) : undefined
    if (hostTools) {
      cleanups.push(hostTools.close)
      mcpServers.push(...hostTools.servers)
    }
    const request: SessionRequest = {
      cwd: setup.cwd,
      mcpServers,
      meta: runtime.dialect.sessionMeta,
      signIn: setup.signIn,
      signal: setup.signal,
      onChange(changed) {
        learn(changed)
        open?.listener?.onConfigChange()
      },
    }
    const system = connection.takesSystemPrompt && setup.system ? setup.system : undefined
    const openedWith = system && digest(system)
    const restorable = previous?.agent === agent && previous.cwd === setup.cwd ? previous : undefined
    const restored =
      restorable && (await connection.restoreSession(restorable.id, { ...request, systemPrompt: system }))
    const session = restored ?? (await connection.newSession({ ...request, systemPrompt: system }))
    learn(session, !restored)
    runtime.noteTrouble(undefined)

    const bound: BoundSession = restored
      ? restorable
      : { id: session.id, agent, cwd: setup.cwd, firstMode: session.config.mode.current, system: openedWith }
    open = {
      session,
      connection,
      configurer: new SessionConfigurer(session, runtime, { firstMode: bound.firstMode, restored: !!restored }),
      tooling: toolingOf(setup),
      hostTools,
      bound,
      listener: undefined,
      release,
      close: (options) => session.close(options).finally(release),
    }
    return { open, restored: !!restored }
  } catch (error) {
    release()
    throw error
  }
}

function toMcpServer(settings: McpServerSettings): McpServer {
  const pairs = (values: Record<string, string>): { name: string; value: string }[] =>
    Object.entries(values).map(([name, value]) => ({ name, value }))
  return 'url' in settings
    ? { type: 'http', name: settings.name, url: settings.url, headers: pairs(settings.headers) }
    : { name: settings.name, command: settings.command, args: settings.args, env: pairs(settings.env) }
}
