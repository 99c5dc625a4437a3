import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { lutimes, readFile, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { PackageUse } from '@dsh-llm-acp/base'
import { readInstalled, type InstalledPackage } from '@dsh-llm-acp/base/node'
import * as z from 'zod/mini'
import { ignore } from '../wait.ts'
import { readInAnyCase, readVariable, type Env, type System } from './system.ts'

/** How long a package with no exact version is run from the cache before `npx` looks for a newer one. */
const UPDATE_AFTER_MS = 24 * 60 * 60 * 1000

const Lockfile = z.object({ packages: z.record(z.string(), z.object({ resolved: z.optional(z.string()) })) })

/** The folder in which npm keeps its cache: from the environment, else from the user's `.npmrc`, else its default. */
export async function npmCacheOf(env: Env, system: System): Promise<string> {
  const isWindows = system.platform === 'win32'
  const home = readVariable(isWindows ? 'USERPROFILE' : 'HOME', env, system) ?? homedir()
  const setting = (name: string): string | undefined => readInAnyCase(`npm_config_${name}`, env, system.env)
  const userConfig = (): Promise<string> =>
    readFile(setting('userconfig') ?? join(home, '.npmrc'), 'utf8').catch(() => '')
  const chosen = setting('cache') ?? /^\s*cache\s*=\s*"?(.+?)"?\s*$/m.exec(await userConfig())?.[1]
  if (chosen) return chosen.replace(/^~(?=[\\/])/, () => home)
  return isWindows ? join(readVariable('LOCALAPPDATA', env, system) ?? home, 'npm-cache') : join(home, '.npm')
}

/** `npx` gives each package, as it is written, a folder of its own. */
export function npxFolderOf(cache: string, { spec }: PackageUse): string {
  return resolve(cache, '_npx', hash('sha512', spec).slice(0, 16))
}

/** The package that `npx` has put into this folder, if the install is whole and came from `registry`. */
export async function readNpxFolder(
  folder: string,
  use: PackageUse,
  registry: string | undefined,
): Promise<InstalledPackage | undefined> {
  try {
    // npm writes the lockfile last, after the install scripts, and holds the lock while it changes the folder.
    const { packages } = Lockfile.parse(JSON.parse(await readFile(join(folder, 'package-lock.json'), 'utf8')))
    const locked = packages[`node_modules/${use.name}`]
    if (!locked || existsSync(join(folder, 'concurrency.lock'))) return undefined
    if (registry && !locked.resolved?.startsWith(registry.replace(/\/?$/, '/'))) return undefined
    if (!use.version && Math.abs(Date.now() - (await stat(folder)).mtimeMs) > UPDATE_AFTER_MS) return undefined
    const modules = join(folder, 'node_modules')
    return await readInstalled(use, { modules, programs: join(modules, '.bin') })
  } catch {
    return undefined
  }
}

/** Notes that `npx` is about to look for an update. Not every version of it changes the folder when there is none. */
export function markChecked(folder: string): Promise<void> {
  return lutimes(folder, new Date(), new Date()).catch(ignore)
}
