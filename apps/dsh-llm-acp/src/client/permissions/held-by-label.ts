import type { HeldBy } from '@dsh-llm-acp/provider'
import { translate } from '@dsh-llm-acp/settings-ui'
import { createElement, useEffect, useState, type ReactElement } from 'react'
import { usePickedServer } from '../composer-dock.ts'
import type { Client } from '../create-client.ts'
import { styles } from './permissions.styles.ts'

export interface HeldByProps {
  sessionId?: string
  useProjection?(name: string): unknown
}

/** Beside dsh's preset picker, says what holds the conversation's agent to that preset. */
export function HeldByLabel({
  client,
  sessionId,
  useProjection,
}: HeldByProps & { client: Client }): ReactElement | null {
  const { serverId, status } = usePickedServer(client, sessionId)
  const policy = JSON.stringify([useProjection?.('permissions'), useProjection?.('plan')])
  const [heldBy, setHeldBy] = useState<HeldBy>()
  useEffect(() => {
    let isCurrent = true
    const show = (answer?: HeldBy): void => void (isCurrent && setHeldBy(answer))
    // An agent that its command does not name is known only after its handshake.
    if (!sessionId || !serverId || !status?.heldBy) show()
    else client.link.call('heldBy', { sessionId, serverId }).then(show, () => show())
    return () => void (isCurrent = false)
  }, [
    sessionId,
    serverId,
    policy,
    status?.heldBy,
    status?.state,
    client.link.snapshot?.extensions.conversation?.[sessionId ?? ''],
  ])

  if (!heldBy) return null
  const locale = client.locale()
  const style = { ...styles.heldBy, ...(heldBy === 'nothing' && styles.unheld) }
  return createElement(
    'span',
    { style, title: translate(locale, `held.${heldBy}Hint`) },
    translate(locale, `held.${heldBy}`),
  )
}
