import type { LiveView } from '@dsh-llm-acp/manager/live'
import { useEffect, useSyncExternalStore } from 'react'
import { IDLE, usePickedServer } from '../composer-dock.ts'
import type { Client } from '../create-client.ts'

/** A conversation's live work, while an agent is picked or an earlier one has left some. Else it makes no request. */
export function useLiveView(client: Client, sessionId: string | undefined): LiveView | undefined {
  const { link } = client
  const { isOurs, snapshot } = usePickedServer(client, sessionId)
  const view = sessionId === undefined ? undefined : snapshot?.extensions.live?.[sessionId]
  // A page that has just loaded cannot ask whether there is any, so the browser remembers.
  const key = `dsh-llm-acp:live:${sessionId}`
  const hasWork = snapshot ? isUnfinished(view) : Boolean(withStorage((storage) => storage.getItem(key)))
  useEffect(() => {
    withStorage((storage) => (hasWork ? storage.setItem(key, '1') : storage.removeItem(key)))
  }, [key, hasWork])
  useSyncExternalStore(hasWork ? link.subscribe : IDLE.subscribe, () => link.snapshot)

  // The host forgets a conversation when dsh closes it or restarts.
  const isUnknown = isOurs && snapshot !== undefined && sessionId !== undefined && view === undefined
  useEffect(
    () => void (isUnknown && link.call('watchWork', { sessionId }).catch(() => {})),
    [isUnknown, sessionId, snapshot?.run],
  )
  return isOurs || hasWork ? (view ?? undefined) : undefined
}

/** Tasks that have ended do not count, since only an agent's next turn clears them. */
function isUnfinished(view: LiveView | null | undefined): boolean {
  const { calls = [], notices = [], tasks = [] } = view ?? {}
  return calls.length + notices.length > 0 || tasks.some(({ state }) => state === 'running')
}

/** A browser may deny a site its storage. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}
