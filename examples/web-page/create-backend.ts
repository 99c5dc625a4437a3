import { planLaunch, starterEntries, type RegistryEntry } from '@dsh-llm-acp/registry'
import type { Backend, PageState, ServerView } from '@dsh-llm-acp/settings-ui'
import { applyEdit, toConfig, toSettings, type DraftServer } from './draft-server.ts'

/** A backend that lives in the page. It builds settings and runs nothing. */
export function createBackend(onSettings: (settings: object) => void): Backend {
  const entries = starterEntries()
  const servers = new Map<string, DraftServer>()
  const listeners = new Set<(state: PageState) => void>()

  function state(): PageState {
    const views = [...servers].map(([id, server]): ServerView => {
      const stopped = { status: { state: 'stopped' as const }, models: [], modes: [] }
      return { id, agentId: server.agentId, revision: '', source: 'user', config: toConfig(server), ...stopped }
    })
    return {
      servers: views,
      installs: [],
      notices: [],
      presets: ['read-only', 'workspace-write', 'danger-full-access'],
    }
  }

  function publish(): void {
    onSettings({ servers: Object.fromEntries([...servers].map(([id, server]) => [id, toSettings(server)])) })
    for (const listener of listeners) listener(state())
  }

  async function add(server: DraftServer): Promise<string> {
    const base = server.agentId ?? 'custom'
    let id = base
    for (let count = 2; servers.has(id); count++) id = `${base}-${count}`
    servers.set(id, server)
    publish()
    return id
  }

  const needsHost = (): Promise<never> =>
    Promise.reject(new Error('This page cannot run agents. Use its settings in a program that can.'))

  publish()
  return {
    subscribe(listener) {
      listeners.add(listener)
      listener(state())
      return () => listeners.delete(listener)
    },
    catalog: async () => ({
      source: 'built-in',
      agents: entries.map((entry) => ({ ...entry, offer: { kind: 'run', commandLine: commandLineOf(entry) } })),
    }),
    addAgent(agentId) {
      const entry = entries.find(({ id }) => id === agentId)!
      return add({ agentId, name: entry.name, commandLine: commandLineOf(entry) })
    },
    addCommand: ({ name, commandLine }) => add({ name: name || commandLine, commandLine }),
    async edit(id, edit) {
      servers.set(id, applyEdit(servers.get(id)!, edit))
      publish()
    },
    async remove(id) {
      servers.delete(id)
      publish()
    },
    traffic: async () => [],
    cancelInstall: needsHost,
    update: needsHost,
    start: needsHost,
    restart: needsHost,
    test: needsHost,
    signIn: needsHost,
    signOut: needsHost,
  }
}

function commandLineOf(entry: RegistryEntry): string {
  const plan = planLaunch(entry, {})
  if (plan.kind !== 'package') throw new Error(`${entry.name} needs an install, which this page cannot do.`)
  return [plan.launch.command, ...plan.launch.args].join(' ')
}
