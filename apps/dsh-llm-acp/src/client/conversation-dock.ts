import { conversationActions, type ShownConversation as Shown } from '@dsh-llm-acp/manager/client'
import { ConversationBar, needsSignIn } from '@dsh-llm-acp/settings-ui'
import { createElement, useEffect, useRef, useState, type ReactElement } from 'react'
import { PLACEMENT, usePickedServer, type DockProps } from './composer-dock.ts'
import type { Client } from './create-client.ts'
import { LitBridge } from './lit-bridge.ts'

/** The bar above the composer. With any other provider it makes no request. */
export function ConversationDock({ client, sessionId, input }: DockProps & { client: Client }): ReactElement | null {
  const { link } = client
  const { picked, serverId, status } = usePickedServer(client, sessionId)
  const params = sessionId &&
    serverId &&
    picked && { sessionId, serverId, model: picked.model, effort: picked.reasoningEffort }
  const key = `${sessionId} ${serverId}`
  const [latest, setLatest] = useState<{ key: string; view: Shown }>()
  const view = latest?.key === key ? latest.view : undefined
  const revision = params && (link.snapshot?.extensions.conversation?.[params.sessionId] ?? 0)
  const asked = useRef({ sent: 0, shown: 0 }).current
  useEffect(() => {
    if (!params) return
    const number = ++asked.sent
    const show = (shown: Shown): void => {
      if (number > asked.shown) setLatest({ key, view: shown })
      asked.shown = Math.max(asked.shown, number)
    }
    // A server that cannot be used says why when a message is sent.
    link.call('showConversation', params).then(show, () => {})
  }, [key, picked?.model, revision, link.snapshot?.run])

  // After a sign-in, the failed message is resent only if the user has kept this conversation and agent and typed nothing.
  const isLocked = status !== undefined && (needsSignIn(status) || status.state === 'failed')
  const waiting = view?.awaitsSignIn && !input?.draft ? `${key} ${view.failedTurn}` : undefined
  const armed = useRef<string | undefined>(undefined)
  useEffect(() => {
    if (isLocked || armed.current !== waiting) armed.current = isLocked ? waiting : undefined
    if (!params || !armed.current || isLocked || status?.state !== 'ready') return
    armed.current = undefined
    link.call('goOn', { ...params, failedTurn: view!.failedTurn!, afterSignIn: true }).catch(() => {})
  }, [waiting, isLocked, status?.state])

  if (!params || !view) return null
  const properties = { locale: client.locale(), view, actions: conversationActions(link, params, view) }
  return createElement(LitBridge<ConversationBar>, { key, element: ConversationBar, properties, style: PLACEMENT })
}
