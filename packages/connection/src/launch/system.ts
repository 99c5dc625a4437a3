import { access, constants, readFile, realpath, stat } from 'node:fs/promises'
import { posix, win32 } from 'node:path'
import { ignore } from '../wait.ts'

export type Env = Readonly<Record<string, string | undefined>>

/** What launching needs of the machine, so that each platform's rules can be tested on any other. */
export interface System {
  platform: NodeJS.Platform
  env: Env
  cwd: string
  nodePath: string
  isFolder(path: string): Promise<boolean>
  isProgram(path: string): Promise<boolean>
  /** These two give `undefined` for a file that cannot be read. */
  readText(path: string): Promise<string | undefined>
  realPath(path: string): Promise<string | undefined>
}

export function currentSystem(): System {
  return {
    platform: process.platform,
    env: process.env,
    cwd: process.cwd(),
    nodePath: process.execPath,
    isFolder: (path) =>
      stat(path).then(
        (stats) => stats.isDirectory(),
        () => false,
      ),
    isProgram: (path) =>
      access(path, constants.X_OK)
        .then(() => stat(path))
        .then(
          (stats) => stats.isFile(),
          () => false,
        ),
    readText: (path) => readFile(path, 'utf8').catch(ignore),
    realPath: (path) => realpath(path).catch(ignore),
  }
}

export function pathsOf(system: System): typeof posix {
  return system.platform === 'win32' ? win32 : posix
}

/** The value that a child given `env` would see. Windows ignores the case of names. */
export function readVariable(name: string, env: Env, system: System): string | undefined {
  if (system.platform !== 'win32') return env[name] ?? system.env[name]
  const entries = [...Object.entries(env), ...Object.entries(system.env)]
  return entries.find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1]
}
