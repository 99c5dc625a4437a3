import { AcpError } from '@dsh-llm-acp/base'
import { routeOf } from '@dsh-llm-acp/provider'
import * as z from 'zod/mini'
import { createActions } from './actions/create-actions.ts'
import { text } from './actions/params.ts'
import { parseParams, type Action } from './channel/action.ts'
import { ChangeFeed } from './channel/change-feed.ts'
import { Jobs } from './channel/jobs.ts'
import type { Outcome, Reply, Snapshot } from './channel/protocol.ts'
import { Ledger } from './ledger.ts'
import { AgentLibrary } from './library/agent-library.ts'
import { Downloads } from './library/downloads.ts'
import type { ManagerOptions } from './options.ts'
import type { Parts } from './parts.ts'
import { toFailure } from './secrets/redactor-of.ts'
import { ServerStore } from './servers/server-store.ts'
import { readState } from './state/read-state.ts'
import { TEXTS } from './texts.ts'

export interface Manager {
  /** Answers one call of a `ManagerLink`. A call that fails is a reply too. */
  handle(method: string, params: unknown, signal?: AbortSignal): Promise<Reply>
  /** Cancels installs and ends waiting polls. The provider stays open. */
  close(): void
}

/** Answers once there is a snapshot other than `seen`, or else after a while. */
const WATCH = z.object({ seen: z.optional(z.object({ run: text, version: z.int() })) })
/** Gives the outcome of a job that has ended. */
const COLLECT = z.object({ job: text })

/** The backend of the settings page. */
export function createManager(options: ManagerOptions): Manager {
  const { provider } = options
  const feed = new ChangeFeed()
  const jobs = new Jobs(feed.announce)
  const library = new AgentLibrary({
    directory: options.directory,
    url: () => provider.settings.registryUrl,
    onChange: feed.announce,
  })
  const ledger = new Ledger(options.directory)
  const store = new ServerStore(options, ledger)
  const parts: Parts = { options, provider, library, store, downloads: new Downloads(options, store, library, ledger) }
  const extensions = Object.entries(options.extend?.(feed.announce) ?? {})
  const tables = [createActions(parts), ...extensions.map(([, { actions }]) => actions)]
  const actions = new Map<string, Action>(tables.flatMap((table) => Object.entries(table)))
  const unsubscribe = provider.subscribe(({ kind }) => kind !== 'conversation' && feed.announce())

  async function dispatch(method: string, params: unknown, signal: AbortSignal | undefined): Promise<Outcome> {
    if (method === 'watch') return { value: await feed.wait(parseParams(WATCH, params).seen, signal) }
    if (method === 'collect') return jobs.collect(parseParams(COLLECT, params).job)
    const action = actions.get(method)
    if (!action) throw new AcpError('BAD_CALL', TEXTS.unknownAction())
    const server = provider.server(Object(params).serverId)
    const outcome = action.run(params).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: toFailure(error, server) }),
    )
    return jobs.run(outcome)
  }

  /** The last that could be read of each. */
  const shown: Pick<Snapshot, 'routes' | 'extensions' | 'state'> = {
    routes: {},
    extensions: {},
    state: { servers: [], installs: [], notices: [], presets: [] },
  }
  let hadFault = false

  /** Stamped first: a change made while the state is read then shows as a newer version. */
  async function snapshot(): Promise<Snapshot> {
    const stamp = { ...feed.stamp, runningJobs: [...jobs.running] }
    try {
      shown.routes = Object.fromEntries(provider.servers().map(({ id }) => [routeOf(id), id]))
      shown.extensions = Object.fromEntries(extensions.map(([name, extension]) => [name, extension.state?.()]))
      shown.state = await readState(parts)
      noteFault(false)
      return { ...stamp, ...shown }
    } catch (error) {
      // One of the host's functions has failed. The page keeps what it showed, and the call keeps its outcome.
      noteFault(true)
      const { text, message } = toFailure(error)
      return {
        ...stamp,
        ...shown,
        state: { ...shown.state, notices: [{ kind: 'disconnected', message: text ?? message }] },
      }
    }
  }

  /** A page takes only a snapshot of a newer version. */
  function noteFault(hasFault: boolean): void {
    if (hasFault !== hadFault) feed.announce()
    hadFault = hasFault
  }

  return {
    async handle(method, params, signal) {
      const outcome = await dispatch(method, params, signal).catch((error: unknown) => ({ error: toFailure(error) }))
      return { outcome, snapshot: await snapshot() }
    },
    close() {
      unsubscribe()
      for (const [, extension] of extensions) extension.close?.()
      library.close()
      feed.announce()
    },
  }
}
