import { abortError, AcpError, checkArguments, unlessAborted } from '@dsh-llm-acp/base'
import { Refusal } from '../protocol/refusal.ts'
import { checkSessionRequest } from '../read-arguments.ts'
import type { SessionRequest } from '../session-types.ts'
import { ignore } from '../wait.ts'
import type { Link } from './link.ts'
import { holdSecrets, sessionParams } from './session-params.ts'
import { Session } from './session.ts'
import { texts } from './texts.ts'

export async function createSession(link: Link, request: SessionRequest): Promise<Session> {
  checkSessionRequest('newSession', request)
  const { context, agent, life, router, signIn } = link
  const { signal, signIn: maySignIn = true } = request
  const params = await sessionParams(link, request)
  if (signal?.aborted) throw abortError()

  async function create(): Promise<Session> {
    const forgetSecrets = holdSecrets(link, request)
    try {
      const { id, config } = await agent.newSession(params)
      if (id === undefined || router.has(id)) {
        throw context.error('PROTOCOL_ERROR', texts.noSessionId({ name: context.name }))
      }
      const session = new Session(link, id, request, forgetSecrets)
      router.add(session)
      session.open(config)
      return session
    } catch (error) {
      forgetSecrets()
      throw error
    }
  }

  async function attempt(): Promise<Session> {
    const created = router.expectSession(create)
    try {
      return await unlessAborted(agent.boundNewSession(created), signal)
    } catch (error) {
      created.then((session) => session.close({ forget: true })).catch(ignore)
      if (!isTimeout(error) || router.isWorking || signIn.pending) throw error
      // The process is stuck and nobody else is using it, so the next use should get a fresh one.
      throw life.fail(error.code, error.text)
    }
  }

  return signIn.around(attempt, { call: 'open', maySignIn, signal })
}

export async function restoreSession(link: Link, id: string, request: SessionRequest): Promise<Session | undefined> {
  checkArguments('restoreSession', { id }, { id: 'string' })
  checkSessionRequest('restoreSession', request)
  const { context, agent, router, signIn, capabilities } = link
  const { signal, signIn: maySignIn = true, onReplay } = request
  const offered = { resume: !onReplay && capabilities.sessionCapabilities?.resume, load: capabilities.loadSession }
  const ways = (['resume', 'load'] as const).filter((way) => offered[way])
  if (signal?.aborted) throw abortError()
  if (ways.length === 0) return undefined
  const params = await sessionParams(link, request)
  if (!(await unlessAborted(router.vacate(id), signal))) return undefined

  async function attempt(way: 'resume' | 'load'): Promise<Session> {
    const forgetSecrets = holdSecrets(link, request)
    const session = new Session(link, id, request, forgetSecrets)
    router.add(session)
    const answer = agent.restoreSession(way, id, params)
    try {
      const config = await unlessAborted(answer, signal)
      await (way === 'load' ? session.openAfterReplay(config) : session.open(config))
      return session
    } catch (error) {
      // Until the agent has answered, its replay may still be coming.
      const over = answer.then(
        () => session.close(),
        (failure: unknown) => {
          if (isTimeout(failure)) router.distrust(id)
          forgetSecrets()
        },
      )
      router.remove(session, over)
      throw error
    }
  }

  for (const way of ways) {
    try {
      return await signIn.around(() => attempt(way), { call: 'restore', maySignIn, signal })
    } catch (error) {
      if (!(error instanceof Refusal) && !isTimeout(error)) throw error
      context.log.add('note', error.message)
      if (!(error instanceof Refusal)) break
    }
  }
  return undefined
}

function isTimeout(error: unknown): error is AcpError {
  return AcpError.is(error) && error.code === 'SESSION_TIMEOUT'
}
