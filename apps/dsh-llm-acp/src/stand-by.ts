import { messageOf } from '@dsh-llm-acp/base'
import { CHANNEL } from './client/protocol.ts'
import type { Host, HostAdapter } from './host/host.ts'
import { recallRoutes } from './known-routes.ts'
import { warn } from './report-to-terminal.ts'

type Handle = Parameters<Host['serve']>[1]

/**
 * Starts the plugin as late as it can. If the settings are as they were when it last found no fault in them, dsh only
 * gets the routes that they gave then. The rest loads at the first call, or at the first edit of the settings.
 */
export async function standBy(host: Host): Promise<void> {
  const known = recallRoutes(host)
  const parts: { adapter?: HostAdapter; handle?: Handle } = {}
  let starting: Promise<Required<typeof parts>> | undefined
  let isDisposed = false
  host.onDispose(async () => void (isDisposed = true))

  const start = (): Promise<Required<typeof parts>> =>
    (starting ??= import('./start-plugin.ts').then(({ startPlugin }) => {
      if (!isDisposed) {
        startPlugin({
          ...host,
          registerAdapter: (adapter) => ((parts.adapter = adapter), setRoutes),
          serve: (_channel, handle) => (parts.handle = handle),
        })
      }
      return parts as Required<typeof parts>
    }))

  async function* streamOnceStarted(...request: Parameters<HostAdapter['stream']>): ReturnType<HostAdapter['stream']> {
    yield* (await start()).adapter.stream(...request)
  }

  const setRoutes = host.registerAdapter({
    routeName: (route) => parts.adapter?.routeName(route) ?? known![route]!,
    listModels: async (...args) => (await start()).adapter.listModels(...args),
    describeModel: async (...args) => (await start()).adapter.describeModel(...args),
    learnEfforts: async (...args) => (await start()).adapter.learnEfforts(...args),
    hasRoom: async (...args) => (await start()).adapter.hasRoom(...args),
    stream: (request) => parts.adapter?.stream(request) ?? streamOnceStarted(request),
  })
  host.serve(CHANNEL, async (...call) => (await start()).handle(...call))

  if (!known) return void (await start())
  setRoutes(Object.keys(known))
  host.settings.whenEdited(() => void start().catch((error: unknown) => warn(messageOf(error))))
}
