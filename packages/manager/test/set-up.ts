import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createProvider } from '@dsh-llm-acp/provider'
import { scriptedSpawn } from '@dsh-llm-acp/testkit'
import { onTestFinished } from 'vitest'
import { createBackend, ManagerLink } from '../src/client/index.ts'
import { createManager } from '../src/index.ts'
import { openSettingsFile } from '../src/settings-file/index.ts'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'manager-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A manager over a real settings file, with credentials in a map. Pass an earlier one's `folder` to restart it. */
export function setUp(text, { folder = scratchFolder(), keys = new Map(), ...options } = {}) {
  const path = join(folder, 'settings.yaml')
  if (text !== undefined) writeFileSync(path, text)
  const credentials = {
    resolve: async (name) => keys.get(name),
    canStore: async () => true,
    store: async (name, value) => void keys.set(name, value),
    remove: async (name) => void keys.delete(name),
  }
  const provider = createProvider({ spawn: scriptedSpawn(), credentials: credentials.resolve })
  const storage = openSettingsFile({ path, section: 'acp', onChange: (settings) => provider.configure(settings) })
  const manager = createManager({ provider, storage, credentials, directory: join(folder, 'data'), ...options })
  onTestFinished(async () => {
    manager.close()
    storage.close()
    await provider.close()
  })
  return { ...pageOf(manager), folder, path, keys, provider, storage, text: () => readFileSync(path, 'utf8') }
}

/** What a page can do, with calls and replies passing through JSON. */
export function pageOf(manager) {
  const viaJson = (value) => JSON.parse(JSON.stringify(value))
  const link = new ManagerLink(async (method, params, signal) =>
    viaJson(await manager.handle(method, viaJson(params), signal)),
  )
  const backend = createBackend(link)
  const state = async () => viaJson((await manager.handle('watch', {})).snapshot.state)

  /** A tab that has begun to edit a server as it is now. */
  async function openTab(id) {
    const { config, revision } = (await state()).servers.find((server) => server.id === id)
    return {
      config,
      revision,
      save: (edit, overwrite) => backend.edit(id, edit, revision, { base: config, overwrite }),
      /** The MCP servers as the form sends them, with changes by name. `null` removes one. */
      mcp: (changes = {}) =>
        config.mcpServers
          .filter(({ name }) => changes[name] !== null)
          .map((server) => ({ ...server, storedName: server.name, secrets: {}, ...changes[server.name] })),
    }
  }
  return { link, backend, state, openTab, edit: async (id, edit) => (await openTab(id)).save(edit) }
}
