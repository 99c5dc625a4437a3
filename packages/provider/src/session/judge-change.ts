import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { AcpError, type Failure, type Text } from '@dsh-llm-acp/base'
import { limitOf, type Conversation, type Policy } from '../conversation.ts'
import { texts } from '../permissions/texts.ts'
import { goesPast } from '../permissions/write-policy-of.ts'
import { heldBy } from '../server/reach-agent.ts'
import type { ServerContext } from '../server/server-context.ts'
import type { OpenSession } from './open-session.ts'

interface ChangeContext {
  server: ServerContext
  open: OpenSession
  conversation(): Conversation | undefined
  policy(): Policy
}

/** The failure that stops the turn, if a change that the agent made without approval goes past the preset. */
export function judgeChange(
  { title, paths }: { title: string; paths: readonly string[] },
  context: ChangeContext,
  began: { policy: Policy; at: number },
): Failure | undefined {
  const { server, open } = context
  const [conversation, policy, { cwd }] = [context.conversation(), context.policy(), open.bound]
  const limit = limitOf(policy)
  if (limit === 'danger-full-access') return undefined
  const failure = (next: Text): Failure => {
    const text = texts.changedUnasked({ name: server.settings.name, preset: limit, title, next })
    return new AcpError('UNAPPROVED_CHANGE', text).failure
  }

  const { sandbox } = open.lease.process.confinement
  if (sandbox) {
    // An agent may report a refused write as done, so the file itself must show the change.
    const forbidden = paths.map((path) => resolve(cwd, path)).filter((path) => !sandbox.mayWrite(path))
    return forbidden.some((path) => changedSince(path, began.at)) ? failure(texts.pastSandbox()) : undefined
  }
  // Outside the sandbox, something that we do not know of can beat an agent's mode.
  const { additionalDirectories } = conversation ?? {}
  const scope = { server: server.settings, dialect: open.dialect, limit, cwd, additionalDirectories }
  if (!goesPast(scope, paths)) return undefined
  // After a change of preset, the call may have begun while it was still allowed.
  if (limit === limitOf(began.policy)) server.conduct.caught()
  const holder = heldBy(server, conversation, policy)
  if (holder === undefined) return failure(texts.refusedFromNow())
  return failure(holder === 'sandbox' ? texts.sandboxedFromNow() : texts.turnSandboxOn())
}

function changedSince(path: string, time: number): boolean {
  try {
    const stats = statSync(path)
    return stats.isFile() && stats.ctimeMs >= time
  } catch {
    return false
  }
}
