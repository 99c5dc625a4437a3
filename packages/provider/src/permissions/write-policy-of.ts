import { tmpdir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { readCommand } from '@dsh-llm-acp/base'
import type { Dialect, Preset } from '@dsh-llm-acp/dialects'
import { cacheHome, gitFolderOf, isWithin, realPathOf, stateOf, type WritePolicy } from '@dsh-llm-acp/sandbox'
import type { ServerSettings } from '../settings/settings.ts'

/** An agent at work in a workspace, under a restricted preset. */
export interface Scope {
  server: ServerSettings
  dialect: Dialect
  limit: Preset
  cwd: string
  additionalDirectories?: readonly string[]
}

/** Where the preset lets an agent write. */
export function writePolicyOf(scope: Scope): WritePolicy & { cache: string } {
  const { server, dialect, limit, cwd, additionalDirectories = [] } = scope
  const env = { ...process.env, ...server.env }
  const workspace = limit === 'workspace-write' ? [cwd, ...additionalDirectories] : []
  const { program, package: used } = readCommand(server)
  const state = stateOf({ names: [program, used?.name ?? '', server.id], known: dialect.state, env })
  const parts = [state, ...workspace.map((folder) => gitFolderOf(folder))]
  return {
    writable: [...workspace, ...server.writablePaths, ...parts.flatMap(({ writable }) => writable)],
    readOnly: parts.flatMap(({ readOnly }) => readOnly),
    cache: join(cacheHome(env), `server-${encodeURIComponent(server.id)}`),
    ownTmp: dialect.permissions?.hasOwnSandbox && server.approvals === 'ask' && workspace.length > 0,
  }
}

/** Whether a change that an agent reports, outside the sandbox and without approval, goes past the preset. */
export function goesPast(scope: Scope, paths: readonly string[]): boolean {
  const { cwd, limit, dialect } = scope
  const roots = writePolicyOf(scope).writable.map(realPathOf)
  const temps = [tmpdir(), '/tmp'].map(realPathOf)
  // Under `read-only` only the agent's own scratch folder is free, since other workspaces may lie beside it.
  const isScratch = (path: string): boolean =>
    temps.some((temp) => isWithin(temp, path) && (limit !== 'read-only' || relative(temp, path).startsWith(dialect.id)))
  const isAllowed = (path: string): boolean => isScratch(path) || roots.some((root) => isWithin(root, path))
  return !paths.every((path) => isAllowed(realPathOf(resolve(cwd, path))))
}
