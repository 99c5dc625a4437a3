import { updateLaunch } from '@dsh-llm-acp/registry'
import { warn } from '../report-to-terminal.ts'
import { applyEdit } from './apply-edit.ts'
import { toCommandKeys } from './command-line.ts'
import { hiddenValuesOf } from './hidden-values.ts'
import { maskTraffic } from './mask-traffic.ts'
import { nameOfCommand } from './name-server.ts'
import type { PageParts } from './page-parts.ts'
import type { Method, Params, Result } from '../client/protocol.ts'
import { StoredServer } from './stored-server.ts'
import { testServer } from './test-server.ts'
import { toCatalog } from './to-catalog.ts'

export type Action = Exclude<Method, 'watch' | 'collect'>
export type Actions = { [Name in Action]: (params: Params<Name>) => Promise<Result<Name>> }

/** What each of the page's controls does. */
export function createActions({ provider, store, library, menus }: PageParts): Actions {
  /** Starting a server at once shows whether it works, and which sign-in and models it has. */
  const tryOut = (id: string): void => void provider.server(id)?.warm()

  /** Deletes a downloaded program once no process runs it, unless a server names it by then. */
  function release(command: string | undefined): void {
    if (command === undefined) return
    const uninstall = async (): Promise<void> => {
      await provider.drained()
      if (provider.servers().every(({ id }) => store.stored(id).words[0] !== command)) await library.uninstall(command)
    }
    uninstall().catch((error: unknown) => warn(`An unused agent could not be deleted: ${String(error)}`))
  }

  return {
    catalog: async ({ refresh }) => toCatalog(await library.fetch(refresh)),
    cancelInstall: async ({ agentId }) => library.cancel(agentId),

    async addAgent({ agentId, useExisting }) {
      const offer = await library.offer(agentId)
      const launch = await library.install(offer, useExisting)
      if (!launch) return undefined
      const env = Object.keys(launch.env).length > 0 ? launch.env : undefined
      const keys = { name: offer.entry.name, ...toCommandKeys([launch.command, ...launch.args]), env }
      const id = await store.add(agentId, keys).finally(() => release(launch.command))
      tryOut(id)
      return id
    },

    async addCommand({ name: typedName, commandLine }) {
      const { cwd } = provider.settings
      const keys = applyEdit(new StoredServer({}, cwd), { commandLine })
      const { words } = new StoredServer(keys, cwd)
      const name = typedName.trim() || ((await library.match(words))?.offer.entry.name ?? nameOfCommand(words))
      const id = await store.add(name, { name, ...keys })
      tryOut(id)
      return id
    },

    async edit({ serverId, edit, revision }) {
      await store.change(serverId, (stored) => applyEdit(stored, edit), revision)
      if ((edit.commandLine ?? edit.env ?? edit.authMethod) !== undefined) tryOut(serverId)
    },

    async update({ serverId }) {
      const { words } = store.stored(store.server(serverId).id)
      const match = await library.match(words)
      const launch = match?.update === undefined ? undefined : await library.install(match.offer)
      if (!launch) return
      const move = (stored: StoredServer): Record<string, unknown> => {
        const [command = '', ...args] = stored.words
        const ownEnv = stored.read('env') ?? {}
        const next = updateLaunch({ command, args }, launch)
        const env = Object.fromEntries(Object.entries(next.env).filter(([name]) => !Object.hasOwn(ownEnv, name)))
        return { ...applyEdit(stored, { env }), ...toCommandKeys([next.command, ...next.args]) }
      }
      await store.change(serverId, move).finally(() => [words[0], launch.command].forEach(release))
      tryOut(serverId)
    },

    async remove({ serverId }) {
      const [command] = store.stored(serverId).words
      await store.remove(serverId)
      release(command)
    },

    async signIn({ serverId, methodId }) {
      const { methods = [] } = store.server(serverId).status.signIn ?? {}
      // A lone method needs no remembering, and saving it would be lasting consent to overwrite a stored login.
      if (methods.length > 1) await store.change(serverId, (stored) => applyEdit(stored, { authMethod: methodId }))
      await store.server(serverId).signIn(methodId)
      await store.server(serverId).discover()
    },

    pick: ({ sessionId, serverId }) => menus.pick(sessionId, serverId),
    warm: async ({ serverId }) => tryOut(serverId),
    start: async ({ serverId }) => store.server(serverId).discover(),
    restart: async ({ serverId }) => store.server(serverId).restart(),
    test: async ({ serverId, message }) => testServer(provider, store.server(serverId), message),
    signOut: async ({ serverId }) => store.server(serverId).signOut(),

    async traffic({ serverId }) {
      const server = store.server(serverId)
      return maskTraffic(server.traffic(), hiddenValuesOf(server))
    },
  }
}
