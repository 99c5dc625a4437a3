import { AcpError } from '@dsh-llm-acp/base'
import type { AgentConnection } from '@dsh-llm-acp/connection'
import type { Conversation, Policy } from '../conversation.ts'
import type { Confinement } from '../permissions/confinement.ts'
import { launchFolder } from '../pool/launch-folder.ts'
import { placeKey } from '../pool/launch-place.ts'
import type { Lease } from '../pool/pool.ts'
import { resolveReferences } from '../settings/references.ts'
import type { ServerSettings } from '../settings/settings.ts'
import { texts } from '../texts.ts'
import type { ServerContext } from './server-context.ts'

/** A running process, and a hold on it. */
export interface Reached {
  lease: Lease
  connection: AgentConnection
  /** It was running before, so it may have died unnoticed. */
  wasRunning: boolean
  /** The settings with their references resolved, and the values that came from them. */
  resolved: { server: ServerSettings; secrets: string[] }
}

const UNCONFINED: Confinement = { key: '', heldBy: 'nothing' }

/** How a process must be started to take a conversation's prompts. */
export async function confinementOf(
  _context: ServerContext,
  _conversation: Conversation | undefined,
  _policy: Policy,
): Promise<Confinement> {
  return UNCONFINED
}

/** The process for work that sends no prompt, such as a sign-in or a probe. */
export function reachShared(context: ServerContext, signal?: AbortSignal): Promise<Reached> {
  return reach(context, UNCONFINED, launchFolder(context.environment.settings.cwd), signal)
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
  if (context.isRecognised) return attempt()

  // A wrapper script hides which agent it starts, and the agent behind it may need no sandbox.
  const first = await attempt().catch(async (error: unknown) => {
    const isSandboxFault = AcpError.is(error) && ['PRESET_UNENFORCEABLE', 'SANDBOX_BLOCKED'].includes(error.code)
    if (!isSandboxFault) throw error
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
  const resolved = await resolveReferences(context.settings, context.environment.credentials)
  await context.catalogue.loaded
  // Nothing would stop a process that started after its settings were replaced.
  if (context.isOutdated) throw serverChanged(context)
  const place = { cwd: workspace, key: placeKey(context.dialect, resolved.server.env, workspace) }
  const lease = context.pool.lease(resolved.server, resolved.secrets, { confinement, folder, place })
  try {
    const wasRunning = lease.process.client.status.state === 'ready'
    const connection = await lease.process.client.connect(signal)
    Object.assign(context, { dialect: lease.process.dialect, isRecognised: true })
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
