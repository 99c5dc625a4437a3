import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Dialect } from '@dsh-llm-acp/dialects'
import { launchPlace } from '../pool/launch-place.ts'
import type { ServerSettings } from '../settings/settings.ts'

/** The dialect as it holds in one workspace, given the user's own rules for the agent and the server's settings. */
export function dialectIn(cwd: string, dialect: Dialect, server: ServerSettings): Dialect {
  if (!dialect.permissions) return dialect
  const place = { ...launchPlace(cwd), env: { ...process.env, ...server.env }, args: server.args, filesIn }
  const { permissions: changes, sessionMeta = dialect.sessionMeta } = dialect.underOwnRules?.(place) ?? {}
  const permissions = { ...dialect.permissions, ...changes }
  if (permissions.hasOwnSandbox && server.approvals === 'sandboxed') {
    // Our sandbox then holds the preset and every request is granted, so the agent's own sandbox is turned off.
    const free = permissions.modes['danger-full-access']
    permissions.modes = { 'read-only': free, 'workspace-write': free, 'danger-full-access': free }
    permissions.planMode = free[0]
  }
  return { ...dialect, permissions, sessionMeta }
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name))
  } catch {
    return []
  }
}
