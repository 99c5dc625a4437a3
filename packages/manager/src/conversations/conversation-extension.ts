import { keepNewest, AcpError, render } from '@dsh-llm-acp/base'
import { routeOf, type HeldConversation } from '@dsh-llm-acp/provider'
import type { ConversationView } from '@dsh-llm-acp/settings-ui'
import * as z from 'zod/mini'
import { action, type Extension } from '../channel/action.ts'
import type { ConversationHost, FailedTurn, OpenConversation, Selection } from './host.ts'
import { texts } from './texts.ts'

const word = z.string().check(z.maxLength(4096))
/** A conversation and what its model picker shows. Only the browser knows the latter. */
const picked = { sessionId: word, serverId: word, model: word, effort: z.optional(word) }
type Picked = z.output<z.ZodMiniObject<typeof picked>>

export interface Shown extends ConversationView {
  /** The failed turn that `canContinue` is about. */
  failedTurn?: number
  /** Its message is to go on by itself after a sign-in. */
  awaitsSignIn: boolean
}

const MAX_WATCHED = 50
const ANNOUNCE_MS = 100
const NEEDS_SIGN_IN = /^(AUTH_(?!CANCELLED)|CREDENTIAL_MISSING)/

/** Serves the bar above the composer: options, usage, the agent's own sessions, and going on after a failure. */
export function conversationExtension(host: ConversationHost, announce: () => void) {
  const { provider } = host
  /** By conversation, a number that changes when its view may have. A page then asks for the view again. */
  const revisions = new Map<string, number>()
  /** The message of each conversation that has had its one automatic try. */
  const tried = new WeakMap<OpenConversation, string | undefined>()
  /** The latest failure of each that has been gone on from. A busy host only queues the next turn. */
  const answered = new WeakMap<OpenConversation, number>()
  let revision = 0
  let timer: NodeJS.Timeout | undefined

  function touch(sessionId: string | undefined): void {
    const watched = [...revisions.keys()].filter((id) => sessionId === undefined || id === sessionId)
    for (const id of watched) revisions.set(id, ++revision)
    if (watched.length === 0) return
    timer ??= setTimeout(() => {
      timer = undefined
      announce()
    }, ANNOUNCE_MS).unref()
  }

  const heldOf = ({ sessionId: id, serverId: server, model }: Picked, forkOf?: string): HeldConversation =>
    provider.conversation({ server, id, model, forkOf, cwd: '' })
  const selectionOf = ({ serverId, model, effort }: Picked): Selection => ({ route: routeOf(serverId), model, effort })

  async function open({ sessionId }: Picked): Promise<OpenConversation> {
    const conversation = await host.conversation(sessionId)
    if (!conversation) throw new AcpError('BAD_CALL', texts.notOpen())
    return conversation
  }

  /** Whether the agent is known never to have had the turn's messages. */
  async function isUnsent(params: Picked, { messageIds, hasWorked }: FailedTurn): Promise<boolean> {
    if (hasWorked || messageIds.length === 0) return false
    return !(await Promise.all(messageIds.map(heldOf(params).wasSent))).includes(true)
  }

  async function awaitsSignIn(params: Picked, conversation: OpenConversation): Promise<boolean> {
    const { failed } = conversation.standing()
    if (!failed || !NEEDS_SIGN_IN.test(failed.code) || tried.get(conversation) === failed.messageIds[0]) return false
    return failed.route === routeOf(params.serverId) && isUnsent(params, failed)
  }

  async function show(params: Picked): Promise<Shown> {
    const { sessionId, serverId } = params
    const seen = revisions.get(sessionId) ?? 0
    revisions.delete(sessionId)
    revisions.set(sessionId, seen)
    keepNewest(revisions, MAX_WATCHED)
    const conversation = await host.conversation(sessionId)
    const details = await heldOf(params, conversation?.forkOf).details()
    const { isBlank = false, failed } = conversation?.standing() ?? {}
    return {
      ...details,
      name: provider.server(serverId)?.settings.name ?? serverId,
      canImport: isBlank,
      canContinue: failed !== undefined,
      failedTurn: failed?.id,
      awaitsSignIn: conversation !== undefined && (await awaitsSignIn(params, conversation)),
    }
  }

  /** Does nothing if the conversation has moved on from `failedTurn`, as when two tabs ask. */
  async function goOn(params: Picked & { failedTurn: number; afterSignIn?: boolean }): Promise<void> {
    const conversation = await open(params)
    const { failed } = conversation.standing()
    if (failed?.id !== params.failedTurn) return
    if (params.afterSignIn) {
      // Some agents look ready until they are asked for a session, and the one try should not go to waste.
      await host.warm(conversation, selectionOf(params))
      const isReady = provider.server(params.serverId)?.status.state === 'ready'
      if (!isReady || !(await awaitsSignIn(params, conversation))) return
    }
    const canResend = await isUnsent(params, failed)
    if (conversation.standing().failed?.id !== failed.id || answered.get(conversation) === failed.id) return
    if (params.afterSignIn) tried.set(conversation, failed.messageIds[0])
    if (canResend) conversation.resend(render(params.afterSignIn ? texts.signedIn() : texts.sentNow(), host.locale()))
    else if (!params.afterSignIn) conversation.say(render(texts.goOn(), host.locale()))
    if (canResend || !params.afterSignIn) answered.set(conversation, failed.id)
  }

  const subscriptions = [provider.subscribe(({ conversation }) => touch(conversation)), host.onTurnChange(touch)]
  return {
    actions: {
      showConversation: action(picked, show),
      /** Only the browser knows that the user is typing. */
      warmConversation: action(picked, async (params) =>
        host.warm(await host.conversation(params.sessionId), selectionOf(params)),
      ),
      /** What holds the agent to the conversation's preset. It gives nothing if there is no preset to hold. */
      heldBy: action({ sessionId: word, serverId: word }, async ({ sessionId, serverId }) => {
        const conversation = await host.conversation(sessionId)
        return conversation && provider.server(serverId)?.heldBy(conversation)
      }),
      setOption: action({ ...picked, id: word, value: z.union([word, z.boolean()]) }, (params) =>
        heldOf(params).setOption(params.id, params.value),
      ),
      listSessions: action({ ...picked, cursor: z.optional(word) }, async (params) => {
        const query = { cwd: (await open(params)).cwd, cursor: params.cursor }
        return (await provider.server(params.serverId)?.listSessions(query)) ?? { sessions: [] }
      }),
      importSession: action({ ...picked, id: word, title: z.optional(word) }, async (params) => {
        const conversation = await open(params)
        await host.importSession(conversation, selectionOf(params), params.id)
        if (params.title) conversation.suggestTitle?.(params.title)
      }),
      handOver: action(picked, (params) => heldOf(params).release()),
      goOn: action({ ...picked, failedTurn: z.int(), afterSignIn: z.optional(z.boolean()) }, goOn),
    },
    state: (): Record<string, number> => Object.fromEntries(revisions),
    close() {
      clearTimeout(timer)
      for (const unsubscribe of subscriptions) unsubscribe()
    },
  } satisfies Extension
}
