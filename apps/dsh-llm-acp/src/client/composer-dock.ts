import { needsSignIn, SignInPrompt, type ServerStatus } from '@dsh-llm-acp/settings-ui'
import { createElement, useEffect, useMemo, useRef, useSyncExternalStore, type ReactElement } from 'react'
import type { ClientContext, Picked, Store } from './client-context.ts'
import type { Client } from './create-client.ts'
import { LitBridge } from './lit-bridge.ts'
import { useCommandMenu } from './use-command-menu.ts'

export interface DockProps {
  sessionId?: string
  input?: { draft?: string }
}

/** As wide as the composer below it. */
export const PLACEMENT = {
  width: 'calc(100% - 2 * var(--dsh-composer-side-clearance, 0px))',
  maxWidth: 'var(--dsh-composer-card-max-width, 780px)',
  margin: '0 auto',
}

const ROUTE_PREFIX = 'acp-'
export const IDLE: Store<undefined> = { getSnapshot: () => undefined, subscribe: () => () => {} }

/**
 * Sits above the composer. It opens the conversation's agent session when the user picks its model or begins to type,
 * and shows the sign-in that the agent asks for. With any other provider it makes no request.
 */
export function ComposerDock({ client, sessionId, input }: DockProps & { client: Client }): ReactElement | null {
  const { link, backend } = client
  const { picked, route, isOurs, serverId, status } = usePickedServer(client, sessionId)
  useCommandMenu(link, { sessionId, serverId, isOurs })

  // Opening an old conversation should start no agent, so the route that it opens with does not count as picked.
  const opening = useRef<{ sessionId?: string; route?: string; left?: boolean }>({})
  if (opening.current.sessionId !== sessionId || !opening.current.route) opening.current = { sessionId, route }
  opening.current.left ||= route !== opening.current.route
  const isTyping = Boolean(input?.draft)
  const isWanted = isTyping || opening.current.left
  useEffect(() => {
    if (!picked || !sessionId || !serverId || !isWanted) return
    if (!status || ['failed', 'needs-sign-in'].includes(status.state)) return
    const { model, reasoningEffort: effort } = picked
    // A failure to start shows when the message is sent.
    link.call('warmConversation', { sessionId, serverId, model, effort }).catch(() => {})
  }, [sessionId, serverId, isTyping, isWanted])

  if (!status) return null
  const style = needsSignIn(status) ? PLACEMENT : { display: 'none' }
  const properties = { backend, locale: client.locale(), serverId }
  return createElement(LitBridge<SignInPrompt>, { element: SignInPrompt, properties, style })
}

interface PickedServer {
  picked: Picked | undefined
  route: string | undefined
  isOurs: boolean
  snapshot: Client['link']['snapshot']
  serverId: string | undefined
  status: ServerStatus | undefined
}

/** The model that the conversation's picker shows and, if it is one of ours, its server. */
export function usePickedServer({ context, link }: Client, sessionId: string | undefined): PickedServer {
  const picker = useMemo(() => pickedModel(context, sessionId), [context, sessionId])
  const picked = useSyncExternalStore(picker.subscribe, picker.getSnapshot)
  const route = picked?.provider
  const isOurs = route?.startsWith(ROUTE_PREFIX) === true
  const snapshot = useSyncExternalStore(isOurs ? link.subscribe : IDLE.subscribe, () => link.snapshot)
  const serverId = isOurs ? snapshot?.routes[route] : undefined
  const status = snapshot?.state.servers.find(({ id }) => id === serverId)?.status
  return { picked, route, isOurs, snapshot, serverId, status }
}

function pickedModel(context: ClientContext, sessionId: string | undefined): Store<Picked | undefined> {
  const traced = context.get('modelDirectories')
  // cordis would run the call on our fiber. From 0.1.2 that needs us to inject `remote.session`, which 0.1.0 lacks.
  const directories: typeof traced = traced && (Reflect.get(traced, Symbol.for('cordis.original')) ?? traced)
  const store = sessionId === undefined ? undefined : directories?.directoryFor(sessionId).store
  if (!store) return IDLE
  return {
    subscribe: (listener) => store.subscribe(listener),
    getSnapshot: () => store.getSnapshot().current ?? undefined,
  }
}
