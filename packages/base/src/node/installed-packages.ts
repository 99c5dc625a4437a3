import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import * as z from 'zod/mini'
import { findProgram } from './find-program.ts'

/** Where packages lie, seen from a folder of programs: npm's global install, the same on Windows, and Bun's. */
const ROOTS = ['../lib/node_modules', 'node_modules', '../install/global/node_modules']
/** pnpm keeps them under `global/<layout>`, and since version 11 each install in a folder of its own there. */
const PNPM_GLOBALS = ['global', '../global']
/** A path that a wrapper script gives from its own folder: `"$basedir/…"`, `"$basedir_abs"/'…'` or `"%dp0%\…"`. */
const WRAPPED_PATH = /(?:\$basedir\w*"?|%~?dp0%?)[\\/]'?([^'"\n]+)/g
const MAX_WRAPPER_BYTES = 65_536

const Manifest = z.object({
  name: z.string(),
  version: z.string(),
  bin: z.union([z.string(), z.record(z.string(), z.string())]),
})

/** A `node_modules` folder, and the folder that holds its packages' programs. */
export interface PackageRoot {
  modules: string
  programs: string
}

export interface InstalledPackage {
  version: string
  /** The absolute path of the program that `npx` would run. */
  program: string
}

interface Wanted {
  name: string
  /** Which of the package's programs, if not the one that `npx` chooses. */
  bin?: string
}

/** The package folders that belong to these folders of programs, in their order. */
export async function listPackageRoots(folders: readonly string[]): Promise<PackageRoot[]> {
  const found = folders.map(async (programs) => {
    const layouts = await foldersIn(PNPM_GLOBALS.map((path) => join(programs, path)))
    const candidates = [
      ...[...ROOTS, ...(basename(programs) === '.bin' ? ['..'] : [])].map((path) => join(programs, path)),
      ...[...layouts, ...(await foldersIn(layouts))].map((folder) => join(folder, 'node_modules')),
    ]
    const stats = await Promise.all(candidates.map((folder) => stat(folder).catch(() => undefined)))
    return candidates.filter((_, index) => stats[index]).map((modules) => ({ modules, programs }))
  })
  return (await Promise.all(found)).flat()
}

/** Each install of the package whose program is in place, in the order of the roots. */
export async function findInstalled(wanted: Wanted, roots: readonly PackageRoot[]): Promise<InstalledPackage[]> {
  const installs = await Promise.all(roots.map((root) => readInstalled(wanted, root)))
  return installs.filter((install) => install !== undefined)
}

/** The program's name comes from the package's manifest, and the program must lead back into that package. */
export async function readInstalled(
  { name, bin }: Wanted,
  { modules, programs }: PackageRoot,
): Promise<InstalledPackage | undefined> {
  try {
    const home = join(modules, name)
    const manifest = Manifest.parse(JSON.parse(await readFile(join(home, 'package.json'), 'utf8')))
    if (manifest.name !== name) return undefined
    const shortName = basename(name)
    const scripts = typeof manifest.bin === 'string' ? { [shortName]: manifest.bin } : manifest.bin
    const chosen = bin ?? (new Set(Object.values(scripts)).size === 1 ? Object.keys(scripts)[0]! : shortName)
    const script = scripts[chosen]
    const program = script && (await findProgram(basename(chosen), [programs]))
    return program && (await leadsTo(program, join(home, script))) ? { version: manifest.version, program } : undefined
  } catch {
    return undefined
  }
}

/** Package managers install either a link to the script or a small wrapper that names it. */
async function leadsTo(program: string, script: string): Promise<boolean> {
  const [target, real] = await Promise.all([realpath(script), realpath(program)])
  if (real === target) return true
  if ((await stat(real)).size > MAX_WRAPPER_BYTES) return false
  const named = new Set([...(await readFile(real, 'utf8')).matchAll(WRAPPED_PATH)].map(([, path]) => path!))
  const paths = [...named].map((path) => resolve(real, '..', path.replaceAll('\\', '/')))
  return (await Promise.all(paths.map((path) => realpath(path).catch(() => '')))).includes(target)
}

async function foldersIn(parents: readonly string[]): Promise<string[]> {
  const listed = parents.map(async (parent) =>
    (await readdir(parent).catch(() => [])).map((name) => join(parent, name)),
  )
  return (await Promise.all(listed)).flat()
}
