import type { McpServer } from '@agentclientprotocol/sdk'
import { abortError, AcpError, unlessAborted } from '@dsh-llm-acp/base'
import { ignore } from '../wait.ts'
import { isRecord } from '../wire/parse-message.ts'
import { Refusal } from '../wire/refusal.ts'
import type { Link } from './link.ts'
import { Session } from './session.ts'
import type { SessionRequest } from './types.ts'

export async function createSession(link: Link, request: SessionRequest): Promise<Session> {
  const { context, wire, router, signIn } = link
  if (request.signal?.aborted) throw abortError()
  const params = sessionParams(link, request)

  async function create(): Promise<Session> {
    const forgetSecrets = holdSecrets(link, request)
    try {
      const response = await wire.request('session/new', params)
      if (!isRecord(response) || typeof response.sessionId !== 'string' || router.get(response.sessionId)) {
        throw context.error('PROTOCOL_ERROR', 'gave a new session no id of its own. Report this to its makers.')
      }
      const session = new Session(link, response.sessionId, request, forgetSecrets)
      router.add(session)
      session.open(response)
      return session
    } catch (error) {
      forgetSecrets()
      throw error
    }
  }

  async function attempt(): Promise<Session> {
    const created = router.expectSession(create)
    try {
      return await unlessAborted(wire.bounded('session/new', created), request.signal)
    } catch (error) {
      created.then((session) => session.close({ forget: true })).catch(ignore)
      if (!isTimeout(error) || router.isWorking || signIn.pending) throw error
      // The process is stuck and nobody else is using it, so the next use should get a fresh one.
      throw wire.process.fail(error.code, wire.describeTimeout('session/new'))
    }
  }

  return signIn.around(attempt, { mayRetry: () => request.signIn ?? true, opensSession: true, signal: request.signal })
}

export async function restoreSession(link: Link, id: string, request: SessionRequest): Promise<Session | undefined> {
  const { context, wire, router, signIn, capabilities } = link
  const methods = [
    ...(capabilities.sessionCapabilities?.resume ? ['session/resume'] : []),
    ...(capabilities.loadSession ? ['session/load'] : []),
  ]
  if (request.signal?.aborted) throw abortError()
  if (methods.length === 0 || !(await unlessAborted(router.vacate(id), request.signal))) return undefined
  const params = { ...sessionParams(link, request), sessionId: id }

  async function attempt(method: string): Promise<Session> {
    const forgetSecrets = holdSecrets(link, request)
    // It has no prompt, so of a replay it keeps only what describes the session.
    const session = new Session(link, id, request, forgetSecrets)
    router.add(session)
    const answer = wire.call(method, params)
    try {
      const response = await unlessAborted(answer, request.signal)
      await (method === 'session/load' ? session.openAfterReplay(response) : session.open(response))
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

  for (const method of methods) {
    try {
      return await signIn.around(() => attempt(method), {
        mayRetry: () => request.signIn ?? true,
        signal: request.signal,
      })
    } catch (error) {
      if (!(error instanceof Refusal) && !isTimeout(error)) throw error
      context.log.add('note', error.message)
      if (!(error instanceof Refusal)) break
    }
  }
  return undefined
}

function sessionParams(
  { context, capabilities }: Link,
  { cwd, mcpServers = [], systemPrompt, meta }: SessionRequest,
): object {
  const isSupported = (server: McpServer): boolean => {
    if (!('url' in server) || capabilities.mcpCapabilities?.[server.type]) return true
    context.warn(`The MCP server "${server.name}" was left out, because the agent does not support ${server.type}.`)
    return false
  }
  const params = { ...(meta && { _meta: meta }), cwd, mcpServers: mcpServers.filter(isSupported) }
  if (!systemPrompt || !capabilities.sessionCapabilities?.systemPrompt) return params
  return { ...params, systemPrompt: { mode: 'append', content: [{ type: 'text', text: systemPrompt }] } }
}

function holdSecrets({ holdSecret }: Link, { mcpServers = [] }: SessionRequest): () => void {
  const releases = mcpServers.map((server) =>
    holdSecret(
      'url' in server
        ? { url: server.url, headers: toMap(server.headers) }
        : { args: server.args, env: toMap(server.env) },
    ),
  )
  return () => releases.forEach((release) => release())
}

function toMap(pairs: readonly { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]))
}

function isTimeout(error: unknown): error is AcpError {
  return AcpError.is(error) && error.code === 'SESSION_TIMEOUT'
}
