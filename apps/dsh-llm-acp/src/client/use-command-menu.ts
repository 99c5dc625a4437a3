import { useEffect, useRef } from 'react'
import type { HostLink } from './create-client.ts'

interface Picked {
  sessionId: string | undefined
  /** `undefined` on another provider. */
  serverId: string | undefined
  isOurs: boolean
}

/** Tells the host whose commands belong in the conversation's menu, and again whenever the host has restarted. */
export function useCommandMenu(link: HostLink, { sessionId, serverId, isOurs }: Picked): void {
  const told = useRef(new Set<string>())
  useEffect(() => {
    if (sessionId === undefined) return
    if (serverId !== undefined) told.current.add(sessionId)
    else if (isOurs || !told.current.delete(sessionId)) return
    // The commands can still be typed under the agent's own names.
    link.call('pick', { sessionId, serverId }).catch(() => {})
  }, [sessionId, serverId, isOurs, link.snapshot?.run])
}
