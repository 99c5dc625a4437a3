import { setTimeout as sleep } from 'node:timers/promises'
import { AcpError } from '@dsh-llm-acp/base'
import { openSession, type OpenSession } from '../session/open-session.ts'
import { reachShared } from './reach-agent.ts'
import type { ServerContext } from './server-context.ts'

const MAX_MODELS_VISITED = 24
/** Agents send their commands and context window just after they have opened a session. */
const LINGER_MS = 200

/**
 * Fills the catalogue from a session that is opened for the purpose, and deleted if the agent can.
 * `briefly` stops the process afterwards, unless somebody else has wanted it.
 * `optional` only starts the process if the catalogue is filled and the session would stay in the agent's history.
 */
export async function probe(
  context: ServerContext,
  options: { signIn: boolean; briefly?: boolean; optional?: boolean },
): Promise<void> {
  const { signIn, briefly, optional } = options
  const hold = await reachShared(context)
  try {
    const canDelete = Boolean(hold.connection.handshake.agentCapabilities?.sessionCapabilities?.delete)
    if (optional && context.catalogue.offerings && !canDelete) return
    const open = await openSession(context, hold, { cwd: hold.lease.process.folder, signIn })
    await sleep(LINGER_MS)
    context.catalogue.learnWindow(open.session)
    await visitModels(open)
    await open.close({ forget: true })
  } catch (error) {
    if (AcpError.is(error)) context.noteTrouble(error)
    throw error
  } finally {
    hold.lease.release({ briefly })
  }
}

/** Efforts show only for the current model. An untested agent might keep a selection as the user's default. */
async function visitModels({ session, lease }: OpenSession): Promise<void> {
  const { dialect, client } = lease.process
  const { model, effort } = session.config
  const first = model.current
  const others = model.choices.map(({ id }) => id).filter((id) => id !== first)
  if (!dialect.tested || effort.choices.length === 0 || first === undefined || others.length === 0) return
  for (const id of [...others.slice(0, MAX_MODELS_VISITED), first]) {
    if (!session.usable) return
    await session
      .select('model', id)
      .catch((error: unknown) => client.note(`The efforts of the model "${id}" are unknown: ${String(error)}`))
  }
}
