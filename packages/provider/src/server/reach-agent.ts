import { AcpError, readCommand } from '@dsh-llm-acp/base'
import type { AgentConnection } from '@dsh-llm-acp/connection'
import type { Conversation, Policy } from '../conversation.ts'
import {
  confinementFor,
  holderOf,
  isSandboxFault,
  type Confinement,
  type ConfinementRequest,
  type HeldBy,
} from '../permissions/confinement.ts'
import { launchFolder } from '../pool/launch-folder.ts'
import { placeKey } from '../pool/launch-place.ts'
import type { Lease } from '../pool/pool.ts'
import { resolveReferences } from '../settings/references.ts'
import { texts } from '../texts.ts'
import type { ServerContext } from './server-context.ts'

/** A running process, and a hold on it. */
export interface Reached {
  lease: Lease
  connection: AgentConnection
  /** It was running before, so it may have died unnoticed. */
  wasRunning: boolean
  /** The settings with their references resolved, and the values that came from them. */
  resolved: Awaited<ReturnType<typeof resolveReferences>>
}

const SHARED: Confinement = { key: '' }

type Workspace = Partial<Pick<Conversation, 'id' | 'cwd' | 'additionalDirectories'>>

/** How a process must be started to take a conversation's prompts. */
export async function confinementOf(
  context: ServerContext,
  conversation: Workspace | undefined,
  policy: Policy,
): Promise<Confinement> {
  await context.conduct.load()
  return confinementFor(toRequest(context, conversation, policy))
}

export function heldBy(
  context: ServerContext,
  conversation: Workspace | undefined,
  policy: Policy,
): HeldBy | undefined {
  void context.conduct.load()
  return holderOf(toRequest(context, conversation, policy))
}

function toRequest(context: ServerContext, conversation: Workspace | undefined, policy: Policy): ConfinementRequest {
  const { settings: server, dialect, conduct, environment } = context
  const { id: conversationId, cwd = launchFolder(environment.settings.cwd), additionalDirectories } = conversation ?? {}
  const { spawn, sandbox } = environment
  return {
    server,
    dialect,
    policy,
    cwd,
    additionalDirectories,
    conversationId,
    caught: conduct.isCaught,
    spawn,
    sandbox,
  }
}

/** The process for work that sends no prompt, such as a sign-in or a probe. */
export function reachShared(context: ServerContext, signal?: AbortSignal): Promise<Reached> {
  return reach(context, SHARED, launchFolder(context.environment.settings.cwd), signal)
}

/** The process for a conversation's prompts under a policy, or for a read-only prompt outside any. */
export async function reachFor(
  context: ServerContext,
  conversation: Conversation | undefined,
  policy: Policy,
  signal?: AbortSignal,
): Promise<Reached> {
  const { cwd } = context.environment.settings
  const attempt = async (): Promise<Reached> => {
    // An agent that we have not tested may work in its process's folder, whatever its session's is.
    const folder = (!context.dialect.tested && cwd === undefined && conversation?.cwd) || launchFolder(cwd)
    return reach(context, await confinementOf(context, conversation, policy), folder, signal, conversation?.cwd)
  }
  await context.conduct.load()
  if (context.isRecognised && !context.conduct.isCaught) return attempt()

  // A wrapper script hides which agent it starts, and only a handshake shows the version. It may need no sandbox.
  const shakeHands = async (): Promise<Reached> => {
    // A script's name says nothing of the agent's state folders, and without them it fails or hangs in the sandbox.
    const mayBeWrapper = !context.isRecognised && !readCommand(context.settings).isFetched
    const isSandboxed = mayBeWrapper && (await confinementOf(context, conversation, policy)).sandbox
    return isSandboxed ? reachShared(context, signal) : attempt()
  }
  const first = await shakeHands().catch(async (error: unknown) => {
    if (!AcpError.is(error) || !isSandboxFault(error)) throw error
    return reachShared(context, signal)
  })
  try {
    const { key } = await confinementOf(context, conversation, policy)
    if (key === first.lease.process.confinement.key) return first
  } catch (error) {
    first.lease.release({ briefly: true })
    throw error
  }
  return attempt().finally(() => first.lease.release({ briefly: true }))
}

async function reach(
  context: ServerContext,
  confinement: Confinement,
  folder: string,
  signal: AbortSignal | undefined,
  workspace = folder,
): Promise<Reached> {
  const resolved = await resolveReferences(context.settings, context.environment.credentials).catch(
    (error: unknown) => {
      if (AcpError.is(error)) context.noteTrouble(error)
      throw error
    },
  )
  await Promise.all([context.catalogue.loaded, context.conduct.load()])
  // Nothing would stop a process that started after its settings were replaced.
  if (context.isOutdated) throw serverChanged(context)
  const place = { cwd: workspace, key: placeKey(context.dialect, resolved.server.env, workspace) }
  const lease = context.pool.lease(resolved.server, resolved.secrets, { confinement, folder, place })
  try {
    const wasRunning = lease.process.client.status.state === 'ready'
    const connection = await lease.process.client.connect(signal)
    Object.assign(context, { dialect: lease.process.dialect, isRecognised: true })
    context.conduct.met(lease.process.client.status.agent)
    return { lease, connection, wasRunning, resolved }
  } catch (error) {
    const wasReplaced = !lease.isCurrent && AcpError.is(error) && error.code === 'AGENT_STOPPED'
    lease.release()
    throw wasReplaced ? serverChanged(context) : (confinement.explain?.(error) ?? error)
  }
}

export function serverChanged({ settings }: ServerContext): AcpError {
  return new AcpError('SERVER_CHANGED', texts.serverChanged({ name: settings.name }), { undelivered: true })
}
