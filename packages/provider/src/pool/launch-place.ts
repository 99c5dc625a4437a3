import { readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Dialect, Env, LaunchPlace } from '@dsh-llm-acp/dialects'
import { digest } from '../storage/digest.ts'

const MAX_CONFIG_BYTES = 4 * 1024 * 1024

/** Lets a dialect read the agent's own config files for a workspace. */
export function launchPlace(cwd: string): LaunchPlace {
  return { cwd, home: homedir(), env: process.env, readFile }
}

/** Equal for workspaces whose config files lead to the same launch, and empty where they change nothing. */
export function placeKey({ launchEnv }: Dialect, env: Env, cwd: string): string {
  const key = digest([launchEnv?.(env, launchPlace(cwd))])
  return key === digest([launchEnv?.(env)]) ? '' : key
}

function readFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats?.isFile() && stats.size <= MAX_CONFIG_BYTES ? readFileSync(path, 'utf8') : undefined
  } catch {
    return undefined
  }
}
