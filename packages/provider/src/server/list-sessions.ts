import { realpath } from 'node:fs/promises'
import type { SessionList } from '@dsh-llm-acp/connection'
import { reachShared } from './reach-agent.ts'
import type { ServerContext } from './server-context.ts'

const MAX_TITLE = 200
/** Some agents name a session by the start of its first prompt, where we put the host's words. */
const OUR_FRAME = /^<(harness_|conversation_history)/

/** One page of an agent's own sessions in a workspace. */
export async function listSessions(
  context: ServerContext,
  query: { cwd: string; cursor?: string },
): Promise<SessionList> {
  const { lease, connection } = await reachShared(context)
  try {
    if (!connection.canListSessions) return { sessions: [] }
    const page = await connection.listSessions(query)
    // Some agents list the sessions of other folders too, which would then go on in the wrong one.
    const folders = new Set([query.cwd, ...page.sessions.map(({ cwd }) => cwd)])
    const real = new Map(
      await Promise.all(Array.from(folders, async (path) => [path, await realpath(path).catch(() => path)] as const)),
    )
    const sessions = page.sessions
      .filter(({ cwd }) => real.get(cwd) === real.get(query.cwd))
      .map((each) => (OUR_FRAME.test(each.title ?? '') ? { ...each, title: undefined } : each))
      .map((each) => (each.title ? { ...each, title: each.title.slice(0, MAX_TITLE) } : each))
    return { ...page, sessions }
  } finally {
    lease.release()
  }
}
