import { escapeReferences } from '@dsh-llm-acp/provider'
import { updateLaunch, type Launch } from '@dsh-llm-acp/registry'
import * as z from 'zod/mini'
import { action } from '../channel/action.ts'
import { toCatalog } from '../library/to-catalog.ts'
import type { Parts } from '../parts.ts'
import { redactorOf } from '../secrets/redactor-of.ts'
import { applyEdit } from '../servers/apply-edit.ts'
import { readCommandLine } from '../servers/command-line.ts'
import { editCommand } from '../servers/edit-command.ts'
import { nameOfCommand } from '../servers/name-server.ts'
import type { Keys, StoredServer } from '../servers/stored-server.ts'
import { editOrigin, serverEdit, text } from './params.ts'
import { testServer } from './test-server.ts'

export type Actions = ReturnType<typeof createActions>

/** What each of the page's controls does. */
export function createActions({ options, provider, store, library, downloads }: Parts) {
  /** Starting a server at once shows whether it works, and which sign-in and models it has. */
  const tryOut = (id: string): void => void provider.server(id)?.warm()

  return {
    catalog: action({ refresh: z.boolean() }, async ({ refresh }) => toCatalog(await library.fetch(refresh))),
    cancelInstall: action({ agentId: text }, ({ agentId }) => library.cancel(agentId)),

    addAgent: action({ agentId: text, useExisting: z.boolean() }, async ({ agentId, useExisting }) => {
      const offer = await library.offer(agentId)
      const launch = await library.install(offer, useExisting)
      if (!launch) return undefined
      const id = await store
        .add(agentId, (stored) => ({ name: offer.entry.name, ...withLaunch(stored, launch) }))
        .finally(() => downloads.release([launch.command]))
      tryOut(id)
      return id
    }),

    addCommand: action({ name: text, commandLine: text }, async ({ name: typedName, commandLine }) => {
      const { words } = readCommandLine(commandLine, provider.settings.cwd)
      const name = typedName.trim() || ((await library.match(words))?.offer.entry.name ?? nameOfCommand(words))
      const id = await store.add(name, (stored, writeValue) => ({
        name,
        ...applyEdit(stored, { commandLine }, writeValue),
      }))
      tryOut(id)
      return id
    }),

    edit: action({ serverId: text, edit: serverEdit, revision: text, origin: editOrigin }, async (params) => {
      const { serverId, edit, revision, origin } = params
      if (edit.commandLine !== undefined) downloads.remember(serverId)
      await store.edit(serverId, edit, revision, origin)
      if ((edit.commandLine ?? edit.env ?? edit.authMethod) !== undefined) tryOut(serverId)
    }),

    update: action({ serverId: text }, async ({ serverId }) => {
      const { words } = store.stored(store.server(serverId).id)
      const match = await library.match(words)
      const launch = match?.update === undefined ? undefined : await library.install(match.offer)
      if (!launch) return
      const programs = [...downloads.of(serverId), launch.command]
      const move = (stored: StoredServer): Keys => {
        const [command = '', ...args] = stored.typedWords.flat()
        return withLaunch(stored, updateLaunch({ command, args }, launch))
      }
      await store
        .change(serverId, move)
        .then(() => downloads.forget(serverId))
        .finally(() => downloads.release(programs))
      tryOut(serverId)
    }),

    remove: action({ serverId: text }, async ({ serverId }) => {
      const programs = downloads.of(serverId)
      const source = store.source(serverId)
      await store.remove(serverId)
      downloads.forget(serverId)
      downloads.release(programs)
      if (source === 'user') await options.onRemoved?.(serverId)
    }),

    signIn: action({ serverId: text, methodId: text }, async ({ serverId, methodId }) => {
      const { methods = [] } = store.server(serverId).status.signIn ?? {}
      // An agent's only method is not saved, because that would give lasting consent to overwrite a stored login.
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
      return redactorOf(server).maskTraffic(server.traffic())
    }),
  }
}

/** The server with the registry's command, and with those of its variables that the user has not set. */
function withLaunch(stored: StoredServer, { command, args, env }: Launch): Keys {
  const added = Object.entries(env)
    .filter(([name]) => !stored.config.env.includes(name))
    // The registry's text must not be able to ask for one of the user's credentials.
    .map(([name, value]) => [name, escapeReferences(value)])
  const keys = { ...stored.keys, ...editCommand(stored, [command, ...args]) }
  return { ...keys, env: applyEdit(stored, { env: Object.fromEntries(added) }).env }
}
