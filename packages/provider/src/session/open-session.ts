import type { McpServer } from '@agentclientprotocol/sdk'
import { AcpError, type Text } from '@dsh-llm-acp/base'
import type { AgentSession, SessionHandlers, SessionRequest } from '@dsh-llm-acp/connection'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { BoundSession } from '@dsh-llm-acp/prompt'
import type { HostTool } from '../host-tools.ts'
import { dialectIn } from '../permissions/own-rules.ts'
import { serverChanged, type Reached } from '../server/reach-agent.ts'
import type { ServerContext } from '../server/server-context.ts'
import type { McpServerSettings } from '../settings/settings.ts'
import { digest } from '../storage/digest.ts'
import { texts } from '../texts.ts'
import { offerTools, type ToolAccess, type ToolRunner } from './tool-endpoint.ts'

export interface SessionSetup {
  cwd: string
  additionalDirectories?: readonly string[]
  system?: string
  /** Whether it gets the server's MCP servers. */
  withMcpServers?: boolean
  tools?: readonly HostTool[]
  /** The session to restore, if the agent can. */
  previous?: BoundSession
  /** Fails with `SESSION_LOST` rather than open a new session. */
  mustRestore?: boolean
  /** Hears the history of the session that is restored. */
  onReplay?: SessionRequest['onReplay']
  signIn?: boolean
  signal?: AbortSignal
}

export interface SessionListeners {
  handlers?: SessionHandlers
  terminal?: SessionRequest['terminal']
  onChange?(): void
  /** What runs the agent's calls of the host's tools at the moment, if anything. */
  runner?(): ToolRunner | undefined
}

/** An agent session, with what was set up around it. */
export interface OpenSession extends Reached {
  session: AgentSession
  /** The process's dialect, as it holds in this workspace. */
  dialect: Dialect
  bound: BoundSession
  isRestored: boolean
  hostTools: ToolAccess | undefined
  /** Set if it opened only without the host's tools. */
  withoutHostTools?: Text
  /** Frees the session in the agent, and all that was set up for it but the lease. Never rejects. */
  close(options?: { forget?: boolean }): Promise<void>
}

/** Restores a session if the agent can, and else opens a new one. The caller keeps the lease. */
export async function openSession(
  context: ServerContext,
  reached: Reached,
  setup: SessionSetup,
  listeners: SessionListeners = {},
): Promise<OpenSession> {
  const { lease, connection } = reached
  const { dialect, confinement } = lease.process
  const offersTools = Boolean(context.environment.bridge && setup.tools?.length && !dialect.ignoresMcpServers)
  const lacksBridge = setup.tools?.length && !context.environment.bridge
  const attempt = (tools: SessionSetup['tools']): Promise<OpenSession> =>
    tryOpening(context, reached, { ...setup, tools }, listeners)

  // Some agents fail on any MCP server, with an error that does not say so.
  const withoutTools = async (error: unknown): Promise<OpenSession> => {
    if (!AcpError.is(error) || error.code !== 'AGENT_ERROR' || setup.signal?.aborted) throw error
    const open = await attempt([]).catch(() => Promise.reject(error))
    return { ...open, withoutHostTools: texts.opensOnlyWithoutTools({ name: context.settings.name }) }
  }
  try {
    if (!offersTools)
      return {
        ...(await attempt([])),
        withoutHostTools: lacksBridge ? texts.noBridge({ name: context.settings.name }) : undefined,
      }
    const open = await attempt(setup.tools).catch(withoutTools)
    context.noteWithoutTools(open.withoutHostTools)
    return open
  } catch (error) {
    const isGone = context.isOutdated || (!connection.alive && (reached.wasRunning || !lease.isCurrent))
    if (AcpError.is(error) && error.code === 'AGENT_ERROR') lease.suspect()
    throw isGone && !setup.signal?.aborted ? serverChanged(context) : (confinement.explain?.(error) ?? error)
  }
}

async function tryOpening(
  context: ServerContext,
  reached: Reached,
  setup: SessionSetup,
  listeners: SessionListeners,
): Promise<OpenSession> {
  const { lease, connection, resolved } = reached
  const { client } = lease.process
  const { cwd, tools = [], previous, signIn, signal } = setup
  const dialect = dialectIn(cwd, lease.process.dialect, context.settings)
  const { catalogue } = context
  const settings = setup.withMcpServers ? resolved.server.mcpServers : []
  const cleanups = [...resolved.server.mcpServers, ...resolved.secrets].map((secret) => client.addSecret(secret))
  const cleanUp = (): void => cleanups.splice(0).forEach((cleanup) => cleanup())

  try {
    const caller = { cwd, tools, runner: () => listeners.runner?.() }
    const hostTools = tools.length > 0 ? await offerTools(context, reached, caller) : undefined
    if (hostTools) cleanups.push(hostTools.close)
    const systemPrompt = (connection.takesSystemPrompt && setup.system) || undefined
    const request: SessionRequest = {
      cwd,
      additionalDirectories: setup.additionalDirectories,
      knownConfig: catalogue.config,
      mcpServers: [...settings.map(toMcpServer), ...(hostTools?.servers ?? [])],
      meta: dialect.sessionMeta,
      systemPrompt,
      signIn,
      signal,
      handlers: listeners.handlers,
      terminal: listeners.terminal,
      onReplay: setup.onReplay,
      onChange(changed) {
        catalogue.learn(changed)
        listeners.onChange?.()
      },
    }
    const agent = connection.handshake.agentInfo?.name ?? context.settings.command
    const isOurs = previous !== undefined && (setup.mustRestore || (previous.agent === agent && previous.cwd === cwd))
    const restored = isOurs ? await connection.restoreSession(previous.id, request) : undefined
    if (!restored && setup.mustRestore) throw sessionNotFound(context, previous?.id ?? '')
    const session = restored ?? (await connection.newSession(request))
    catalogue.learn(session, !restored)
    catalogue.learnWindow(session)
    context.noteTrouble(undefined)

    const begun = { firstMode: session.config.mode.current, system: systemPrompt && digest(systemPrompt) }
    const bound = { ...(restored ? previous : begun), id: session.id, agent, cwd }
    const close: OpenSession['close'] = (options) => session.close(options).finally(cleanUp)
    return { ...reached, session, dialect, bound, isRestored: Boolean(restored), hostTools, close }
  } catch (error) {
    cleanUp()
    throw error
  }
}

function sessionNotFound({ settings }: ServerContext, id: string): AcpError {
  return new AcpError('SESSION_LOST', texts.sessionNotFound({ name: settings.name, id }))
}

function toMcpServer(settings: McpServerSettings): McpServer {
  const pairs = (values: Record<string, string>): { name: string; value: string }[] =>
    Object.entries(values).map(([name, value]) => ({ name, value }))
  return 'url' in settings
    ? { type: 'http', name: settings.name, url: settings.url, headers: pairs(settings.headers) }
    : { name: settings.name, command: settings.command, args: settings.args, env: pairs(settings.env) }
}
