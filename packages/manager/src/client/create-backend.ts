import type { Backend, PageState } from '@dsh-llm-acp/settings-ui'
import type { Extensions } from '../channel/protocol.ts'
import type { ManagerLink } from './manager-link.ts'

const NOTHING_KNOWN: PageState = { servers: [], installs: [], notices: [], presets: [] }

/** The elements' backend, over a link to a manager. */
export function createBackend<Added extends Extensions>(extended: ManagerLink<Added>): Backend {
  // Extensions only add actions, which the compiler cannot tell from their types.
  const link = extended as unknown as ManagerLink
  return {
    subscribe(listener) {
      const tell = (): void => {
        const { snapshot, problem } = link
        const state = snapshot?.state ?? NOTHING_KNOWN
        if (problem !== undefined) listener({ ...state, notices: [{ kind: 'disconnected', message: problem }] })
        else if (snapshot) listener(state)
      }
      tell()
      return link.subscribe(tell)
    },
    catalog: (options) => link.call('catalog', options),
    addAgent: (agentId, options) => link.call('addAgent', { agentId, ...options }),
    cancelInstall: (agentId) => link.call('cancelInstall', { agentId }),
    addCommand: (server) => link.call('addCommand', server),
    edit: (serverId, edit, revision, origin) => link.call('edit', { serverId, edit, revision, origin }),
    update: (serverId) => link.call('update', { serverId }),
    remove: (serverId) => link.call('remove', { serverId }),
    start: (serverId) => link.call('start', { serverId }),
    restart: (serverId) => link.call('restart', { serverId }),
    test: (serverId, options) => link.call('test', { serverId, ...options }),
    signIn: (serverId, methodId) => link.call('signIn', { serverId, methodId }),
    signOut: (serverId) => link.call('signOut', { serverId }),
    traffic: (serverId) => link.call('traffic', { serverId }),
  }
}
