import { AcpError, checkArguments, type ArgumentRules } from '@dsh-llm-acp/base'
import { routeOf, type Model, type Provider, type Server, type TurnRequest } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate/chunks'
import type { AdapterOptions, Host, HostConversation, ImportingConversation, Selection, StepRequest } from './host.ts'
import { SessionImporter } from './session-importer.ts'
import { StepLoop, type Held, type Target } from './step-loop.ts'
import { streamStep } from './stream-step.ts'
import { texts } from './texts.ts'

export interface Adapter {
  routes(): string[]
  routeName(route: string): string
  listModels(route: string): Promise<Model[]>
  describeModel(route: string, model: string): Promise<Model>
  /** Makes a model's efforts known, if they can be. Unlike the calls above, it may wait for a process. */
  learnEfforts(route: string, model: string): Promise<void>
  /** Whether the conversation's agent session has room, so that the host must not compact the conversation. */
  hasRoom(route: string, conversation: Pick<HostConversation, 'id' | 'cwd'>): Promise<boolean>
  stream(request: StepRequest): AsyncIterable<StreamChunk>
  /** Opens a conversation's agent session while the user is still typing. Without one, it only starts the agent. */
  warm(conversation: HostConversation | undefined, selection: Selection): Promise<void>
  /** Makes an empty conversation the continuation of one of the agent's own sessions. */
  importSession(conversation: ImportingConversation, selection: Selection, agentSessionId: string): Promise<void>
}

/** An agent session that has used less than this share of its window needs no compaction. */
const CROWDED = 0.8

const OPTIONS: ArgumentRules = {
  'provider.startTurn': 'function',
  'options.storeImage': 'function',
  'options.locale?': 'function',
  'options.onRoutes?': 'function',
}
const OBSERVER: ArgumentRules = {
  'observer.hear': 'function',
  'observer.showInCards': 'function',
  'observer.isWatched': 'function',
  'observer.forget': 'function',
}
const REQUEST: ArgumentRules = { route: 'text', messages: 'function', 'system?': 'function', 'signal?': 'signal' }
/** Most of these are first called once the agent is at work, or where nobody would see the error. */
const STEP: ArgumentRules = {
  isWakeUp: 'function',
  'conversation.mirror': 'function',
  'conversation.holdTurn': 'function',
  'conversation.whenIdle': 'function',
  'conversation.wake': 'function',
}

/** Serves each of the provider's servers as a route. */
export function createAdapter(provider: Provider, options: AdapterOptions): Adapter {
  checkArguments('createAdapter', { provider, options }, OPTIONS)
  if (options.observer) checkArguments('createAdapter', options, OBSERVER)
  const host: Host = { ...options, locale: options.locale ?? (() => 'en') }
  const importer = new SessionImporter(host)
  const loops = new Map<string, StepLoop>()
  const running = (): Held[] => [...loops.values()].flatMap(({ held }) => held ?? [])
  const configured = (): [string, Server][] => provider.servers().map((server) => [routeOf(server.id), server])
  let servers = new Map(configured())

  /** The model as a running turn knows it. An edit of its server may have emptied the catalogue since. */
  const runningModel = (route: string, id: string): Promise<Model> | undefined =>
    running().find(({ target }) => target.route === route && target.model === id)?.model

  function announce(): void {
    // A removed server keeps its route until its running turns end.
    const busy = new Set(running().map(({ target }) => target.route))
    servers = new Map([...[...servers].filter(([route]) => busy.has(route)), ...configured()])
    host.onRoutes?.([...servers.keys()])
  }
  provider.subscribe(({ kind }) => {
    if (kind === 'servers' || kind === 'offerings') announce()
  })

  function serverAt(route: string): Server {
    const server = servers.get(route)
    if (!server) throw new AcpError('UNKNOWN_SERVER', texts.unknownRoute({ route }))
    return server
  }

  function loopOf(conversation: HostConversation): StepLoop {
    const { id } = conversation
    const known = loops.get(id)
    if (known) return known.use(conversation)
    const loop = new StepLoop(provider, host, conversation, {
      onRelease: (route) => provider.server(servers.get(route)?.id ?? '') ?? announce(),
      onPick: announce,
      onGone: () => loops.delete(id),
    })
    loops.set(id, loop)
    return loop
  }

  function targetOf({ route, model, effort }: Selection): Target {
    return { route, model, effort, serverId: servers.get(route)?.id ?? route }
  }

  function listening(conversation: HostConversation, target: Target): NonNullable<TurnRequest['conversation']> {
    const settings = servers.get(target.route)?.settings
    const selection = settings && 'harnessTools' in settings ? settings.harnessTools : undefined
    return loopOf(conversation).listening(target, selection && conversation.harnessTools?.offer(selection))
  }

  function toTurnRequest(request: StepRequest): TurnRequest {
    const target = targetOf(request)
    const { route, serverId: server, model, effort } = target
    // Another provider's route may be spelt like this server's id.
    const authorOf = (author: string): string => (author === route ? server : `route:${author}`)
    const given = request.messages()
    checkArguments('messages()', { result: given }, { result: 'list' })
    const messages = given.map((each) => (each.author ? { ...each, author: authorOf(each.author) } : each))
    const conversation = request.conversation && listening(request.conversation, target)
    const system = request.system?.(conversation?.tools)
    return { server, messages, conversation, model, effort, system, signal: request.signal }
  }

  async function* streamAlone(request: StepRequest): AsyncGenerator<StreamChunk> {
    const turn = provider.startTurn(toTurnRequest(request))
    try {
      yield* streamStep(turn, host, (signal) => (signal.type === 'finish' ? { finish: signal.finish } : undefined))
    } finally {
      turn.cancel()
    }
  }

  return {
    routes: () => [...servers.keys()],
    routeName: (route) => serverAt(route).settings.name,
    listModels: async (route) => serverAt(route).listModels(),
    // A host may ask again at every step, and fail the turn if its effort is no longer listed.
    async describeModel(route, model) {
      const server = serverAt(route)
      return ((await server.offerings()) ? undefined : runningModel(route, model)) ?? server.describeModel(model)
    },
    async learnEfforts(route, model) {
      const server = serverAt(route)
      if (!(await server.offerings()) && !runningModel(route, model)) await server.discover()
    },
    async hasRoom(route, { id, cwd }) {
      if (loops.get(id)?.held?.turn) return true
      const status = await provider.conversation({ server: serverAt(route).id, id, cwd }).status()
      const { used = 0, size = 1 } = status.context ?? {}
      return status.sessionId !== undefined && used < CROWDED * size
    },
    stream(request) {
      checkArguments('stream', request, REQUEST)
      const { conversation } = request
      if (!conversation) return streamAlone(request)
      checkArguments('stream', request, STEP)
      return (
        importer.step(conversation) ??
        loopOf(conversation).step(request, targetOf(request), () => toTurnRequest(request))
      )
    },
    async warm(conversation, selection) {
      const server = servers.get(selection.route)
      if (!server || !conversation) return server?.warm()
      if (loops.get(conversation.id)?.held) return
      const known = listening(conversation, targetOf(selection))
      const system = await conversation.nextSystem?.(known.tools)
      if (importer.isImporting(conversation.id)) return
      const { model, effort } = selection
      await provider.conversation(Object.assign(known, { server: server.id, model, effort, system })).warm()
    },
    importSession(conversation, selection, agentSessionId) {
      const target = targetOf(selection)
      const held = provider.conversation(Object.assign(listening(conversation, target), { server: target.serverId }))
      return importer.import(conversation, selection, held, agentSessionId)
    },
  }
}
