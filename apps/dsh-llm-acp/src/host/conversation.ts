import { randomUUID } from 'node:crypto'
import { statSync } from 'node:fs'
import { unlessAborted, type Locale } from '@dsh-llm-acp/base'
import { askUser } from './ask-user.ts'
import { canShadowTools } from './can-shadow-tools.ts'
import type { DshAgent, DshContext, DshSandboxPolicy, DshSession } from './dsh.ts'
import { holdTurn, toCallConfig } from './hold-turn.ts'
import type { DshConversation } from './host.ts'
import { mirrorCalls } from './mirror-calls.ts'
import { offeredTools } from './offered-tools.ts'
import { playPast } from './play-past.ts'
import { needsAnswer, ourNotice, userMessage } from './read-message.ts'
import { runCalls } from './run-calls.ts'
import { followLog, RESEND, sessionFacts } from './session-facts.ts'
import { suggestTitle } from './suggest-title.ts'
import { watchSystemPrompts, type SystemPrompts } from './system-prompt.ts'

export interface Conversations {
  systemPrompts: SystemPrompts
  /** The same object for as long as dsh has the conversation open. */
  of(agent: DshAgent): DshConversation
}

type Follower = Parameters<Required<DshConversation>['follow']>[0]

const POLICY_EVENTS = new Set(['sandbox/mode', 'permission/preset', 'plan/mode'])

export function watchConversations(ctx: DshContext, locale: () => Locale): Conversations {
  const systemPrompts = watchSystemPrompts(ctx)
  const conversations = new WeakMap<DshAgent, DshConversation>()
  const followers = new WeakMap<DshSession, Follower>()
  ctx.on('session/event', (session, { type }) => {
    const follower = POLICY_EVENTS.has(type) ? followers.get(session) : undefined
    // A change of preset is several events in a row.
    if (follower) queueMicrotask(follower.onPolicyChange)
  })
  ctx.on('agent/disposed', ({ agent }) => followers.get(agent.session)?.onGone())
  return {
    systemPrompts,
    of(agent) {
      const follow = (follower: Follower): void => void followers.set(agent.session, follower)
      const conversation = conversations.get(agent) ?? hostConversation(ctx, agent, systemPrompts, follow, locale)
      conversations.set(agent, conversation)
      return conversation
    },
  }
}

function hostConversation(
  ctx: DshContext,
  agent: DshAgent,
  systemPrompts: SystemPrompts,
  follow: DshConversation['follow'],
  locale: () => Locale,
): DshConversation {
  const { session } = agent
  let held = Promise.withResolvers<void>()
  /** dsh asks the user only during a turn, and an agent that works by itself may ask before its turn has begun. */
  const inTurn = (signal: AbortSignal): Promise<void> => unlessAborted(held.promise, signal)
  const sandbox = (): DshSandboxPolicy | undefined => ctx.get('sandboxPolicy')?.resolve({ session })
  return {
    id: session.id,
    forkOf: session.header.origin === 'subagent' ? undefined : session.header.parentSession,
    get cwd() {
      return sandbox()?.workspaceRoot ?? session.header.cwd ?? process.cwd()
    },
    get additionalDirectories() {
      return sandbox()?.additionalWritableRoots?.filter(isFolder) ?? []
    },
    policy() {
      const { presetName, planning } = sessionFacts(session)
      const mode = sandbox()?.mode ?? 'read-only'
      const preset = mode === 'danger-full-access' && isReviewed(ctx, session) ? 'workspace-write' : mode
      return { preset, name: presetName, planning }
    },
    locale,
    ...askUser(ctx, agent, { locale, inTurn }),
    follow,
    holdTurn(selection, listeners) {
      const release = holdTurn(ctx, agent, selection, listeners)
      held.resolve()
      return () => {
        held = Promise.withResolvers()
        release()
      }
    },
    isWaiting: (messageId) => agent.inbox?.nextStep.some(({ id }) => id === messageId) === true,
    holdsSteering: () => agent.inbox?.nextStep.some(needsAnswer) === true,
    whenIdle: () => agent.whenIdle(),
    wake: (words) => agent.followup(ourNotice(session, words)),
    tell(words) {
      if (agent.inbox) agent.inject(ourNotice(session, words))
      return agent.inbox !== undefined
    },
    standing: () => sessionFacts(session),
    resend: (words) => agent.followup(ourNotice(session, words, RESEND + randomUUID())),
    say: (words) => agent.followup(userMessage(words)),
    playPast: (selection, player) => playPast(agent, selection, player),
    suggestTitle: (title) => suggestTitle(ctx, session, title),
    select(selection) {
      const [config, api] = [toCallConfig(selection), ctx.get('apiProxy')]
      if (!agent.model && !api) return undefined
      const select = async (): Promise<unknown> =>
        agent.model
          ? agent.model.select(config)
          : api!.sessions.selectModel({ rpcId: randomUUID(), payload: { ...config, sessionId: session.id } })
      return select().catch(() => {})
    },
    nextSystem: (tools = []) => systemPrompts.ahead(agent, tools),
    mirror: (calls, onSkipped) => mirrorCalls(agent, calls, canShadowTools(ctx, session), onSkipped),
    harnessTools: {
      offer: (selection) => offeredTools(agent, session.deriveMessages(), selection),
      run: (calls) => runCalls(ctx, agent, calls),
    },
    writeTodos: (todos) => void session.append('todo/write', { todos }),
  }
}

/**
 * dsh's `auto` lifts the sandbox because a model reviews each call instead, which it cannot do for an agent's.
 * A subagent inherits the lifted sandbox, perhaps without the preset's name.
 */
function isReviewed(ctx: DshContext, session: DshSession): boolean {
  if (sessionFacts(session).presetName === 'auto') return true
  const parent = parentOf(ctx, session)
  return parent !== undefined && isReviewed(ctx, parent.session)
}

/** Makes readable the logs that a conversation's policy depends on. */
export async function followLogs(ctx: DshContext, agent: DshAgent): Promise<void> {
  await followLog(ctx, agent)
  const parent = parentOf(ctx, agent.session)
  if (parent) await followLogs(ctx, parent)
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true
}

function parentOf(ctx: DshContext, { header: { origin, parentSession } }: DshSession): DshAgent | undefined {
  return origin === 'subagent' && parentSession ? ctx.get('agents')?.get(parentSession) : undefined
}
