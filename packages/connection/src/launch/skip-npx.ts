import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { PackageUse } from '@dsh-llm-acp/base'
import { findInstalled, listPackageRoots, type InstalledPackage } from '@dsh-llm-acp/base/node'
import { markChecked, npmCacheOf, npxFolderOf, readNpxFolder } from './npx-cache.ts'
import { readInAnyCase, type Env, type System } from './system.ts'

/** With any other option, such as `--prefer-online` or a second `--package`, only `npx` knows what to run. */
const UNDERSTOOD = /^(?:-[yqs]|--(?:yes|quiet|silent|loglevel|offline|prefer-offline|registry|cache))$/

interface Search {
  system: System
  cwd: string
  folders: readonly string[]
  /** The configured variables, and those that the spawner will lay over them. */
  env: Env
  spawnEnv: Env
}

export interface Shortcut {
  program: string
  /** A folder that `npx` would put at the front of PATH. */
  firstOnPath?: string
}

/**
 * The program that an `npx` line would run, if it is already on this machine: installed on PATH, or in the cache of
 * `npx`. It is always of that package, and meets the version asked for. A tag such as `latest` is met by none.
 */
export async function skipNpx(use: PackageUse, search: Search): Promise<Shortcut | undefined> {
  const { system, cwd, env, spawnEnv, folders } = search
  if (!use.options.every(({ name }) => UNDERSTOOD.test(name))) return undefined
  if (!use.version && isInProject(use, cwd)) return undefined
  const option = (wanted: string): string | undefined => use.options.findLast(({ name }) => name === wanted)?.value
  const registry = option('--registry') ?? readInAnyCase('npm_config_registry', env)
  const fits = await versionCheck(use)

  // Nothing says which registry an installed program came from.
  const installed = registry ? [] : await findInstalled(use, await listPackageRoots(folders))
  const onPath = installed.find(fits)
  if (onPath) return { program: onPath.program }

  // A sandbox has a cache of its own, and can read the user's too.
  const caches = [option('--cache') ?? readInAnyCase('npm_config_cache', spawnEnv), await npmCacheOf(env, system)]
  const npxFolders = caches.flatMap((cache) => (cache ? npxFolderOf(resolve(cwd, cache), use) : []))
  for (const folder of npxFolders) {
    const cached = await readNpxFolder(folder, use, registry)
    if (cached && fits(cached)) return { program: cached.program, firstOnPath: dirname(cached.program) }
  }
  await markChecked(npxFolders[0]!)
  return undefined
}

async function versionCheck({ wanted, version }: PackageUse): Promise<(install: InstalledPackage) => boolean> {
  if (version || !wanted) return (install) => !version || install.version === version
  const { default: satisfies } = await import('semver/functions/satisfies.js')
  return (install) => satisfies(install.version, wanted)
}

/** `npx` prefers what the project around the launch folder has installed. */
function isInProject(use: PackageUse, folder: string): boolean {
  const modules = join(folder, 'node_modules')
  if (existsSync(join(modules, use.name)) || existsSync(join(modules, '.bin', use.name))) return true
  return dirname(folder) !== folder && isInProject(use, dirname(folder))
}
