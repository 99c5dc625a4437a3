import { AcpError, unlessAborted } from '@dsh-llm-acp/base'
import type { Message } from '@dsh-llm-acp/prompt'
import type { LiveSession } from '../session/live-session.ts'
import { commandIn, renderFor } from './compose-prompt.ts'
import type { StoredBinding } from './stored-binding.ts'

/** Offers messages to the agent's running work, and says whether it took them. They count as sent unless it did not. */
export async function injectSteering(
  live: LiveSession,
  binding: StoredBinding,
  messages: readonly Message[],
  signal: AbortSignal,
): Promise<boolean> {
  const { lease, session, connection } = live.open
  const extension = lease.process.dialect.steering
  if (!extension || commandIn(live, messages)) return false
  const content = await renderFor(live, { request: messages })
  const ids = messages.map(({ id }) => id)
  let isTaken = false
  try {
    await binding.change({ type: 'steering', ids })
    if (signal.aborted || session.state === 'idle') return false
    const { method, params } = extension.request(live.id, content)
    // Only the agent's own refusal shows that it did not take the input.
    isTaken = true
    isTaken = extension.accepted(await unlessAborted(connection.request(method, params), signal))
  } catch (error) {
    if (!AcpError.is(error) || error.code !== 'AGENT_ERROR') throw error
    isTaken = false
  } finally {
    if (!isTaken) await binding.change({ type: 'steering-refused', ids }).catch(() => {})
  }
  return isTaken
}
