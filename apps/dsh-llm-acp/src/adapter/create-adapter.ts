import { routeOf, type Provider, type Server, type TurnRequest } from '@dsh-llm-acp/provider'
import { createStepEncoder, type StreamChunk } from '@dsh-llm-acp/translate'
import type { Host, HostRequest } from '../host/host.ts'
import { compactionMessages } from './compaction-messages.ts'
import { localTitle } from './local-title.ts'
import { OpenTurns } from './open-turns.ts'
import { streamStep } from './stream-step.ts'

/** Serves each configured server as a dsh route. `announce` brings the routes up to date. */
export function createAdapter(provider: Provider, host: Host): { announce(): void } {
  let servers = new Map<string, Server>()
  const turns = new OpenTurns(provider, host, (route) => {
    if (provider.server(servers.get(route)!.id) === undefined) announce()
  })

  const setRoutes = host.registerAdapter({
    routeName: (route) => servers.get(route)!.settings.name,
    listModels: (route) => servers.get(route)!.listModels(),
    // dsh asks again at every step, and fails the turn if its effort is no longer listed.
    async describeModel(route, model) {
      const server = servers.get(route)!
      const running = (await server.offerings()) ? undefined : turns.runningModel(route, model)
      return running ?? server.describeModel(model)
    },
    async learnEfforts(route, model) {
      const server = servers.get(route)!
      if (!(await server.offerings()) && !turns.runningModel(route, model)) await server.discover()
    },
    stream(request) {
      if (request.purpose === 'session-title') return streamTitle(request)
      const { conversation } = request
      if (conversation) return turns.step(request, conversation, () => toTurnRequest(request))
      return streamAlone(request)
    },
  })

  function announce(): void {
    // A removed server keeps its route until its running turns end.
    const busy = turns.routes().map((route) => [route, servers.get(route)!] as const)
    servers = new Map([...busy, ...provider.servers().map((server) => [routeOf(server.id), server] as const)])
    setRoutes([...servers.keys()])
  }

  function toTurnRequest(request: HostRequest): TurnRequest {
    const { route, model, effort, conversation, signal } = request
    const server = servers.get(route)?.id ?? route
    const messages = request
      .messages()
      .map((message) => (message.author === route ? { ...message, author: server } : message))
    const settings = servers.get(route)?.settings
    const tools = settings && 'harnessTools' in settings ? conversation?.offeredTools(settings.harnessTools) : undefined
    const system = request.system(tools)
    return { server, messages, conversation: conversation && { ...conversation, tools }, model, effort, system, signal }
  }

  async function* streamAlone(request: HostRequest): AsyncGenerator<StreamChunk> {
    const { messages, ...rest } = toTurnRequest(request)
    const isCompaction = request.purpose === 'compaction'
    const turn = provider.startTurn({ ...rest, messages: isCompaction ? compactionMessages(messages) : messages })
    try {
      yield* streamStep(turn, undefined, host)
    } finally {
      turn.cancel()
    }
  }

  return { announce }
}

async function* streamTitle(request: HostRequest): AsyncGenerator<StreamChunk> {
  const encoder = createStepEncoder()
  yield* encoder.content({ type: 'text', text: localTitle(request.messages()) })
  yield* encoder.finish({ kind: 'stop' })
}
