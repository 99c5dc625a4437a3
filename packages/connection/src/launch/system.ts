import { stat } from 'node:fs/promises'
import { posix, win32 } from 'node:path'
import { findProgram, type Machine } from '@dsh-llm-acp/base/node'

export type Env = Machine['env']

/** What launching needs of the machine, so that each platform's rules can be tested on any other. */
export interface System extends Machine {
  cwd(): string
  isFolder(path: string): Promise<boolean>
  findProgram: typeof findProgram
}

export function currentSystem(): System {
  const { platform, env, execPath, versions, cwd } = process
  const isFolder = async (path: string): Promise<boolean> =>
    (await stat(path).catch(() => undefined))?.isDirectory() ?? false
  return { platform, env, execPath, versions, cwd, isFolder, findProgram }
}

export function pathsOf(system: System): typeof posix {
  return system.platform === 'win32' ? win32 : posix
}

/** The value that a child given `env` would see. Windows ignores the case of names. */
export function readVariable(name: string, env: Env, system: System): string | undefined {
  return system.platform === 'win32' ? readInAnyCase(name, env, system.env) : (env[name] ?? system.env[name])
}

/** The value in the first environment that has the name, however it is capitalised. */
export function readInAnyCase(name: string, ...envs: Env[]): string | undefined {
  return envs.flatMap(Object.entries).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1]
}
