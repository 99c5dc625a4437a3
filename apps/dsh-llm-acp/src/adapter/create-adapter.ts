import type { Message } from '@dsh-llm-acp/prompt'
import { routeOf, type Model, type Provider, type Server, type TurnRequest } from '@dsh-llm-acp/provider'
import { createStepEncoder, type StreamChunk } from '@dsh-llm-acp/translate/chunks'
import type { Host, HostConversation, HostRequest, Selection } from '../host/host.ts'
import { LiveWork } from '../live/live-work.ts'
import { localTitle } from './local-title.ts'
import { SessionImporter } from './session-importer.ts'
import { StepLoop, type Held, type Target } from './step-loop.ts'
import { streamStep } from './stream-step.ts'

export interface AcpAdapter {
  live: LiveWork
  /** Brings the routes up to date. */
  announce(): void
  /** Opens a conversation's agent session while the user is still typing. */
  warm(sessionId: string, selection: Selection): Promise<void>
  /** Makes an empty conversation the continuation of one of the agent's own sessions. */
  importSession(conversation: HostConversation, selection: Selection, agentSessionId: string): Promise<void>
}

/** The share of the window at which dsh compacts by default. An agent session that is less full needs no compaction. */
const CROWDED = 0.8

/** Serves each configured server as a dsh route. */
export function createAdapter(provider: Provider, host: Host): AcpAdapter {
  let servers = new Map<string, Server>()
  const live = new LiveWork(provider)
  const importer = new SessionImporter(host)
  const loops = new Map<string, StepLoop>()
  const running = (): Held[] => [...loops.values()].flatMap(({ held }) => held ?? [])
  /** The model as a running turn knows it. An edit of its server may have emptied the catalogue since. */
  const runningModel = (route: string, id: string): Promise<Model> | undefined =>
    running().find(({ target }) => target.route === route && target.model === id)?.model

  const setRoutes = host.registerAdapter({
    routeName: (route) => servers.get(route)!.settings.name,
    listModels: (route) => servers.get(route)!.listModels(),
    // dsh asks again at every step, and fails the turn if its effort is no longer listed.
    async describeModel(route, model) {
      const server = servers.get(route)!
      return ((await server.offerings()) ? undefined : runningModel(route, model)) ?? server.describeModel(model)
    },
    async learnEfforts(route, model) {
      const server = servers.get(route)!
      if (!(await server.offerings()) && !runningModel(route, model)) await server.discover()
    },
    async hasRoom(route, { id, cwd }) {
      if (loops.get(id)?.held?.turn) return true
      const status = await provider.conversation({ server: servers.get(route)!.id, id, cwd }).status()
      const { used = 0, size = 1 } = status.context ?? {}
      return status.sessionId !== undefined && used < CROWDED * size
    },
    stream(request) {
      if (request.purpose === 'session-title') return streamTitle(request, host)
      const { conversation } = request
      if (!conversation) return streamAlone(request)
      return (
        importer.step(conversation) ??
        loopOf(conversation).step(request, targetOf(request), () => toTurnRequest(request))
      )
    },
  })

  function announce(): void {
    // A removed server keeps its route until its running turns end.
    const busy = running().map(({ target: { route } }) => [route, servers.get(route)!] as const)
    servers = new Map([...busy, ...provider.servers().map((server) => [routeOf(server.id), server] as const)])
    setRoutes([...servers.keys()])
  }

  function loopOf(conversation: HostConversation): StepLoop {
    const { id } = conversation
    const known = loops.get(id)
    if (known) return known
    const loop = new StepLoop(provider, host, conversation, {
      onRelease: (route) => provider.server(servers.get(route)?.id ?? '') ?? announce(),
      onPick: announce,
      onGone() {
        loops.delete(id)
        live.forget(id)
      },
      live,
    })
    loops.set(id, loop)
    return loop
  }

  function targetOf({ route, model, effort }: Selection): Target {
    return { route, model, effort, serverId: servers.get(route)?.id ?? route }
  }

  function listening(conversation: HostConversation, target: Target): NonNullable<TurnRequest['conversation']> {
    const settings = servers.get(target.route)?.settings
    const tools = settings && 'harnessTools' in settings ? conversation.offeredTools(settings.harnessTools) : undefined
    return loopOf(conversation).listening(target, tools)
  }

  function toTurnRequest(request: HostRequest): TurnRequest {
    const target = targetOf(request)
    const { route, serverId: server, model, effort } = target
    // Another provider's route may be spelt like this server's id.
    const authorOf = (author: string): string => (author === route ? server : `route:${author}`)
    const messages = request.messages().map((each) => (each.author ? { ...each, author: authorOf(each.author) } : each))
    const conversation = request.conversation && listening(request.conversation, target)
    return {
      server,
      messages,
      conversation,
      model,
      effort,
      system: request.system(conversation?.tools),
      signal: request.signal,
    }
  }

  async function* streamAlone(request: HostRequest): AsyncGenerator<StreamChunk> {
    const { messages, ...rest } = toTurnRequest(request)
    const isCompaction = request.purpose === 'compaction'
    const turn = provider.startTurn({ ...rest, messages: isCompaction ? compactionMessages(messages) : messages })
    try {
      yield* streamStep(turn, host, (signal) => (signal.type === 'finish' ? { finish: signal.finish } : undefined))
    } finally {
      turn.cancel()
    }
  }

  async function warm(sessionId: string, selection: Selection): Promise<void> {
    const server = servers.get(selection.route)
    const conversation = await host.conversation(sessionId)
    if (!server || !conversation) return server?.warm()
    if (loops.get(sessionId)?.held) return
    const known = listening(conversation, targetOf(selection))
    const system = await conversation.nextSystem(known.tools)
    if (importer.isImporting(sessionId)) return
    const { model, effort } = selection
    await provider.conversation(Object.assign(known, { server: server.id, model, effort, system })).warm()
  }

  function importSession(conversation: HostConversation, selection: Selection, agentSessionId: string): Promise<void> {
    const target = targetOf(selection)
    const held = provider.conversation(Object.assign(listening(conversation, target), { server: target.serverId }))
    return importer.import(conversation, selection, held, agentSessionId)
  }

  return { announce, warm, importSession, live }
}

async function* streamTitle(request: HostRequest, host: Host): AsyncGenerator<StreamChunk> {
  const encoder = createStepEncoder()
  yield* encoder.content({ type: 'text', text: localTitle(request.messages(), host.locale()) })
  yield* encoder.finish({ kind: 'stop' })
}

const CUT: Message = { id: 'compaction-cut', role: 'assistant', content: '[The part to summarise ends here.]' }

/**
 * dsh appends its instruction to a prefix of the conversation, which may end with a request cut off from its reply.
 * Whatever follows the last reply is sent as a request, so the agent would act on that one again.
 */
function compactionMessages(messages: readonly Message[]): Message[] {
  return messages.toSpliced(-1, 0, CUT)
}
