import { updateLaunch } from '@dsh-llm-acp/registry'
import * as z from 'zod/mini'
import { action } from '../channel/action.ts'
import { toCatalog } from '../library/to-catalog.ts'
import type { Parts } from '../parts.ts'
import { hiddenValuesOf } from '../secrets/hidden-values.ts'
import { maskTraffic } from '../secrets/mask-traffic.ts'
import { applyEdit } from '../servers/apply-edit.ts'
import { toCommandKeys } from '../servers/command-line.ts'
import { nameOfCommand } from '../servers/name-server.ts'
import { StoredServer } from '../servers/stored-server.ts'
import { serverEdit, text } from './params.ts'
import { testServer } from './test-server.ts'

export type Actions = ReturnType<typeof createActions>

/** What each of the page's controls does. */
export function createActions({ options, provider, store, library }: Parts) {
  /** Starting a server at once shows whether it works, and which sign-in and models it has. */
  const tryOut = (id: string): void => void provider.server(id)?.warm()

  /** Deletes a downloaded program once no process runs it, unless a server names it by then. */
  function release(command: string | undefined): void {
    if (command === undefined) return
    const uninstall = async (): Promise<void> => {
      await provider.drained()
      if (provider.servers().every(({ id }) => store.stored(id).words[0] !== command)) await library.uninstall(command)
    }
    uninstall().catch((error: unknown) => options.onWarning?.(`An unused agent could not be deleted: ${String(error)}`))
  }

  return {
    catalog: action({ refresh: z.boolean() }, async ({ refresh }) => toCatalog(await library.fetch(refresh))),
    cancelInstall: action({ agentId: text }, ({ agentId }) => library.cancel(agentId)),

    addAgent: action({ agentId: text, useExisting: z.boolean() }, async ({ agentId, useExisting }) => {
      const offer = await library.offer(agentId)
      const launch = await library.install(offer, useExisting)
      if (!launch) return undefined
      const env = Object.keys(launch.env).length > 0 ? launch.env : undefined
      const keys = { name: offer.entry.name, ...toCommandKeys([launch.command, ...launch.args]), env }
      const id = await store.add(agentId, keys).finally(() => release(launch.command))
      tryOut(id)
      return id
    }),

    addCommand: action({ name: text, commandLine: text }, async ({ name: typedName, commandLine }) => {
      const { cwd } = provider.settings
      const keys = applyEdit(new StoredServer({}, cwd), { commandLine })
      const { words } = new StoredServer(keys, cwd)
      const name = typedName.trim() || ((await library.match(words))?.offer.entry.name ?? nameOfCommand(words))
      const id = await store.add(name, { name, ...keys })
      tryOut(id)
      return id
    }),

    edit: action({ serverId: text, edit: serverEdit, revision: text }, async ({ serverId, edit, revision }) => {
      await store.change(serverId, (stored) => applyEdit(stored, edit), revision)
      if ((edit.commandLine ?? edit.env ?? edit.authMethod) !== undefined) tryOut(serverId)
    }),

    update: action({ serverId: text }, async ({ serverId }) => {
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
    }),

    remove: action({ serverId: text }, async ({ serverId }) => {
      const [command] = store.stored(serverId).words
      const source = store.source(serverId)
      await store.remove(serverId)
      if (source === 'user') await options.onRemoved?.(serverId)
      release(command)
    }),

    signIn: action({ serverId: text, methodId: text }, async ({ serverId, methodId }) => {
      const { methods = [] } = store.server(serverId).status.signIn ?? {}
      // A lone method needs no remembering, and saving it would be lasting consent to overwrite a stored login.
      if (methods.length > 1) await store.change(serverId, (stored) => applyEdit(stored, { authMethod: methodId }))
      await store.server(serverId).signIn(methodId)
      await store.server(serverId).discover()
    }),

    warm: action({ serverId: text }, ({ serverId }) => tryOut(serverId)),
    start: action({ serverId: text }, ({ serverId }) => store.server(serverId).discover()),
    restart: action({ serverId: text }, ({ serverId }) => store.server(serverId).restart()),
    signOut: action({ serverId: text }, ({ serverId }) => store.server(serverId).signOut()),

    test: action({ serverId: text, message: z.optional(text) }, ({ serverId, message }) =>
      testServer(provider, store.server(serverId), message),
    ),

    traffic: action({ serverId: text }, ({ serverId }) => {
      const server = store.server(serverId)
      return maskTraffic(server.traffic(), hiddenValuesOf(server))
    }),
  }
}
