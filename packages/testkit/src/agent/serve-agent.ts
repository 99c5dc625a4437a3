import { randomUUID } from 'node:crypto'
import type {
  ContentBlock,
  ListSessionsRequest,
  ListSessionsResponse,
  NewSessionRequest,
  PromptRequest,
  PromptResponse,
} from '@agentclientprotocol/sdk'
import { checkClientMessage } from './check-client-message.ts'
import { choicesOf, describeAgent, describeConfig, type Selector } from './describe-agent.ts'
import { createPeer, RpcError, type RpcMessage } from './peer.ts'
import { parseScript, type Step } from './script.ts'
import { ScriptedTurn } from './scripted-turn.ts'
import type { AgentHost, Behaviour, ScriptedAgentOptions, ScriptedSession } from './types.ts'

const GREETING: Step[] = [{ say: 'Hello from the scripted agent.' }]

/** Speaks ACP on the host's streams until stdin closes. */
export function serveAgent(options: ScriptedAgentOptions & Behaviour, host: AgentHost): void {
  const sessions = new Map<string, ScriptedSession>()
  const openPrompts = new Map<string, AbortController>()
  /** Stops the work that a session does between prompts. */
  const ownWork = new Map<string, AbortController>()
  const lostIds = new Set<string>()
  let signedIn = false

  for (const { prompts = [], ...session } of options.sessions ?? []) {
    if (!host.store.get(session.id)) host.store.set(session.id, { ...session, prompts, mcpServers: [] })
  }

  const update = (sessionId: string, update: object): void =>
    void client.notify('session/update', { sessionId, update })

  function sessionOf(id: string): ScriptedSession {
    const session = sessions.get(id)
    if (!session) throw new RpcError(-32002, `Unknown session ${id}`)
    return session
  }

  function open(id: string, { cwd, mcpServers = [] }: NewSessionRequest, stored?: ScriptedSession): object {
    const { models, modes, efforts, commands } = options
    const { prompts = [], title } = stored ?? {}
    const session = { id, cwd, mcpServers, prompts, title, model: models?.[0], mode: modes?.[0], effort: efforts?.[0] }
    sessions.set(id, session)
    if (!lostIds.has(id)) host.store.set(id, session)
    // As with real agents, the commands follow the response.
    if (commands) setImmediate(update, id, { sessionUpdate: 'available_commands_update', availableCommands: commands })
    return describeConfig(options, session)
  }

  function restore(way: 'resume' | 'load', request: NewSessionRequest & { sessionId: string }): object {
    if (!options.restore?.includes(way)) throw new RpcError(-32601, `Method not found: session/${way}`)
    const stored = host.store.get(request.sessionId)
    if (!stored && options.restoresLostIds) {
      lostIds.add(request.sessionId)
      return open(request.sessionId, request)
    }
    if (!stored) throw new RpcError(-32002, `Unknown session ${request.sessionId}`)
    for (const text of way === 'load' ? stored.prompts : []) {
      update(stored.id, { sessionUpdate: 'user_message_chunk', content: { type: 'text', text } })
      update(stored.id, { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: 'A replayed answer.' } })
    }
    const config = open(stored.id, request, stored)
    return options.restoresWithoutConfig ? {} : config
  }

  function list({ cwd, cursor }: ListSessionsRequest): ListSessionsResponse {
    if (!options.listPageSize) throw new RpcError(-32601, 'Method not found: session/list')
    const all = [...host.store.values()].filter((session) => !cwd || session.cwd === cwd)
    const end = Number(cursor ?? 0) + options.listPageSize
    const page = all.slice(Number(cursor ?? 0), end)
    return {
      sessions: page.map(({ id, cwd, title, prompts }) => ({ sessionId: id, cwd, title: title ?? prompts[0] })),
      nextCursor: end < all.length ? String(end) : undefined,
    }
  }

  function setOption(sessionId: string, id: string, value: string): object {
    if (!options.configOptions?.some((option) => option.id === id)) return select(sessionId, id as Selector, value)
    const session = sessionOf(sessionId)
    session.values = { ...session.values, [id]: value }
    return describeConfig(options, session)
  }

  function startTurn(session: ScriptedSession, prompt: ContentBlock[], cancel: AbortController): ScriptedTurn {
    const signal = AbortSignal.any([cancel.signal, host.signal ?? []].flat())
    return new ScriptedTurn({ session, prompt, signal, client, host, dropSession: () => sessions.delete(session.id) })
  }

  function playLater(session: ScriptedSession, steps: Step[]): void {
    const cancel = ownWork.get(session.id) ?? new AbortController()
    ownWork.set(session.id, cancel)
    // A cancel ends it by throwing, and there is no request to answer.
    startTurn(session, [], cancel)
      .play(...steps)
      .catch(() => {})
  }

  function cancel(sessionId: string): void {
    openPrompts.get(sessionId)?.abort()
    ownWork.get(sessionId)?.abort()
    ownWork.delete(sessionId)
  }

  function select(sessionId: string, selector: Selector, id: string): object {
    if (!choicesOf(options, selector).includes(id)) throw new RpcError(-32602, `Unknown ${selector} ${id}`)
    return describeConfig(options, Object.assign(sessionOf(sessionId), { [selector]: id }))
  }

  async function prompt({ sessionId, prompt }: PromptRequest): Promise<PromptResponse> {
    const session = sessionOf(sessionId)
    if (openPrompts.has(sessionId)) throw new RpcError(-32600, 'A prompt is already open on this session')
    if (lostIds.has(sessionId)) return { stopReason: 'refusal' }
    const stop = new AbortController()
    const turn = startTurn(session, prompt, stop)
    openPrompts.set(sessionId, stop)
    session.prompts.push(turn.text)
    host.store.set(sessionId, session)
    try {
      if (options.onPrompt) return (await options.onPrompt(turn)) ?? turn.response
      await turn.play(...(parseScript(turn.text) ?? options.steps ?? GREETING))
      return turn.response
    } catch (error) {
      if (turn.signal.aborted && !(error instanceof RpcError)) return turn.response
      throw error
    } finally {
      openPrompts.delete(sessionId)
      for (const steps of turn.later) setImmediate(playLater, session, steps)
    }
  }

  const handlers: Record<string, (params: RpcMessage['params']) => unknown> = {
    initialize: () => describeAgent(options),
    authenticate({ methodId }) {
      signedIn = options.authMethods?.some(({ id }) => id === methodId) ?? false
      if (!signedIn) throw new RpcError(-32602, `Unknown auth method ${methodId}`)
    },
    'session/new'(request) {
      const sessionId = randomUUID()
      return { sessionId, ...open(sessionId, request) }
    },
    'session/resume': (request) => restore('resume', request),
    'session/load': (request) => restore('load', request),
    'session/close'({ sessionId }) {
      cancel(sessionId)
      sessions.delete(sessionId)
    },
    'session/set_config_option': ({ sessionId, configId, value }) => setOption(sessionId, configId, value),
    'session/set_model': ({ sessionId, modelId }) => void select(sessionId, 'model', modelId),
    'session/set_mode': ({ sessionId, modeId }) => void select(sessionId, 'mode', modeId),
    'session/prompt': prompt,
    'session/cancel': ({ sessionId }) => cancel(sessionId),
    'session/list': list,
    ...(options.quota && { 'quota/status': () => ({ pools: options.quota }) }),
  }

  function handle(method: string, params: unknown): unknown {
    if (options.neverAnswers?.includes(method)) return new Promise(() => {})
    if (method === options.authRequiredAt && !signedIn) throw new RpcError(-32000, 'Authentication required')
    const handler = handlers[method]
    if (!handler) throw new RpcError(-32601, `Method not found: ${method}`)
    return handler(params)
  }

  const client = createPeer({
    input: host.stdin,
    output: host.stdout,
    onMessage(message, answers) {
      host.record(message)
      // Nothing catches this, so it ends an agent's process or fails the test that the agent runs in.
      if (!options.unchecked) checkClientMessage(message, answers)
    },
    onCall(method, params): unknown {
      const next = (): unknown => handle(method, params)
      const custom = options.methods?.[method]
      return custom ? custom(params, next, client) : next()
    },
    onEnd() {
      if (!options.ignoreEof) host.exit(0)
    },
  })
}
