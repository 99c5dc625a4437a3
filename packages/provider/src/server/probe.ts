import type { AgentRuntime } from './agent-runtime.ts'
import { openSession } from './open-session.ts'

const MAX_MODELS_VISITED = 24

/** Fills the catalogue from a session that is opened for the purpose and leaves nothing behind. */
export function probe(runtime: AgentRuntime, options: { signIn: boolean }): Promise<void> {
  return runtime.use(async () => {
    const { open } = await openSession(runtime, { cwd: runtime.environment.settings.cwd ?? process.cwd(), ...options })
    try {
      // Efforts show only for the current model. An untested agent might keep a selection as the user's default.
      const { model, effort } = open.session.config
      if (!runtime.dialect.tested || effort.choices.length === 0 || model.current === undefined) return
      const first = model.current
      const others = model.choices.map(({ id }) => id).filter((id) => id !== first)
      if (others.length === 0) return
      for (const id of [...others.slice(0, MAX_MODELS_VISITED), first]) await open.session.select('model', id)
    } catch (error) {
      runtime.client.note(`The efforts of some models are unknown: ${String(error)}`)
    } finally {
      await open.close({ forget: true })
    }
  })
}
