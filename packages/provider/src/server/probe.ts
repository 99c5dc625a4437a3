import { setTimeout as sleep } from 'node:timers/promises'
import { AcpError, type AgentSession } from '@dsh-llm-acp/connection'
import type { AgentRuntime } from './agent-runtime.ts'
import { openSession } from './open-session.ts'

const MAX_MODELS_VISITED = 24
/** Agents send their commands and context window just after they have opened a session. */
const LINGER_MS = 200

/** Fills the catalogue from a session that is opened for the purpose and leaves nothing behind. */
export function probe(runtime: AgentRuntime, options: { signIn: boolean }): Promise<void> {
  return runtime.use(async () => {
    const cwd = runtime.environment.settings.cwd ?? process.cwd()
    const { open } = await openSession(runtime, { cwd, ...options }).catch((error: unknown) => {
      if (AcpError.is(error)) runtime.noteTrouble(error)
      throw error
    })
    await Promise.all([visitModels(runtime, open.session), sleep(LINGER_MS)])
    await open.close({ forget: true })
  })
}

/** Efforts show only for the current model. An untested agent might keep a selection as the user's default. */
async function visitModels({ dialect, client }: AgentRuntime, session: AgentSession): Promise<void> {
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
