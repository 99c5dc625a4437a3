import { AcpError, routeOf, type Provider } from '@dsh-llm-acp/provider'
import { RegistryError } from '@dsh-llm-acp/registry'
import type { Host } from '../host/host.ts'
import { AgentLibrary } from './agent-library.ts'
import { ChangeFeed } from './change-feed.ts'
import { CommandMenus } from './command-menus.ts'
import { createActions, type Action } from './create-actions.ts'
import { hiddenValuesOf } from './hidden-values.ts'
import { Jobs } from './jobs.ts'
import type { PageParts } from './page-parts.ts'
import { paramSchemas } from './param-schemas.ts'
import type { Method, Outcome, Params, Reply, Snapshot } from '../client/protocol.ts'
import { readState } from './read-state.ts'
import { ServerStore } from './server-store.ts'

export interface Page {
  /** Answers one call from the browser. A call that fails is a reply too. */
  handle(method: string, params: unknown, signal: AbortSignal): Promise<Reply>
  close(): void
}

/** The host's side of the settings page. */
export function createPage(host: Host, provider: Provider): Page {
  const feed = new ChangeFeed()
  const jobs = new Jobs(feed.announce)
  const library = new AgentLibrary({
    directory: host.dataPath('registry'),
    url: () => provider.settings.registryUrl,
    onChange: feed.announce,
  })
  const menus = new CommandMenus(host, provider)
  const parts: PageParts = { host, provider, library, menus, store: new ServerStore(host, provider) }
  const actions = createActions(parts)
  const unsubscribe = provider.subscribe(feed.announce)

  async function act<Name extends Action>(name: Name, params: unknown): Promise<Outcome> {
    const parsed = parseParams(name, params)
    const server = 'serverId' in parsed && parsed.serverId !== undefined && provider.server(parsed.serverId)
    return actions[name](parsed).then(
      (value) => ({ value }),
      // The error may quote the agent.
      (error: unknown) => toOutcome(error, server ? hiddenValuesOf(server).mask : undefined),
    )
  }

  async function dispatch(method: string, params: unknown, signal: AbortSignal): Promise<Outcome> {
    if (method === 'watch') return { value: await feed.wait(parseParams(method, params).seen, signal) }
    if (method === 'collect') return jobs.collect(parseParams(method, params).job)
    if (!Object.hasOwn(actions, method)) throw badCall('an unknown method')
    return jobs.run(act(method as Action, params).catch(toOutcome))
  }

  /** Stamped first: a change made while the state is read then shows as a newer version. */
  async function snapshot(): Promise<Snapshot> {
    return {
      ...feed.stamp,
      runningJobs: [...jobs.running],
      routes: Object.fromEntries(provider.servers().map(({ id }) => [routeOf(id), id])),
      state: await readState(parts),
    }
  }

  return {
    async handle(method, params, signal) {
      const outcome = await dispatch(method, params, signal).catch(toOutcome)
      return { outcome, snapshot: await snapshot() }
    },
    close() {
      unsubscribe()
      menus.close()
      library.close()
      feed.announce()
    },
  }
}

function parseParams<Name extends Method>(method: Name, params: unknown): Params<Name> {
  const result = paramSchemas[method].safeParse(params)
  if (result.success) return result.data
  // A deeper part of the path may be a name that the user typed.
  throw badCall(`an invalid or oversized "${result.error.issues[0]?.path.slice(0, 2).join('.')}"`)
}

function badCall(fault: string): AcpError {
  return new AcpError('BAD_CALL', `The page sent ${fault}. Shorten the input, or reload the page.`)
}

function toOutcome(error: unknown, mask = (text: string): string => text): Outcome {
  if (AcpError.is(error) || RegistryError.is(error))
    return { error: { code: error.code, message: mask(error.message) } }
  return { error: { code: 'INTERNAL', message: `${mask(String(error))}. If it happens again, please report it.` } }
}
