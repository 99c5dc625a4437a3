import satisfies from 'semver/functions/satisfies.js'
import * as z from 'zod/mini'
import { findProgram, type Search } from './find-program.ts'
import { pathsOf, type System } from './system.ts'

const PACKAGE_SPEC = /^((?:@\w[\w.-]*\/)?(\w[\w.-]*))(?:@(.+))?$/
/** Where packages lie, seen from a folder of programs: a global install, the same on Windows, and a project. */
const PACKAGE_ROOTS = ['../lib/node_modules', 'node_modules', '..']

const Manifest = z.object({
  name: z.string(),
  version: z.string(),
  bin: z.union([z.string(), z.record(z.string(), z.string())]),
})

/**
 * The program on PATH that `npx -y <spec>` would run. Its name comes from the installed package's manifest, and it
 * must lead back into that package. A tag such as `latest` is met by no installed version.
 */
export async function findInstalledProgram(spec: string, search: Search): Promise<string | undefined> {
  const [, name, shortName, range] = PACKAGE_SPEC.exec(spec) ?? []
  if (!name || !shortName) return undefined
  const { system } = search
  const paths = pathsOf(system)

  for (const folder of search.folders) {
    for (const root of PACKAGE_ROOTS) {
      const home = paths.join(folder, root, name)
      const manifest = await readManifest(paths.join(home, 'package.json'), system)
      if (manifest?.name !== name || (range && !satisfies(manifest.version, range))) continue
      const bins =
        typeof manifest.bin === 'string' ? [[shortName, manifest.bin] as const] : Object.entries(manifest.bin)
      const hasOneScript = new Set(bins.map(([, script]) => script)).size === 1
      const bin = hasOneScript ? bins[0] : bins.find(([binName]) => binName === shortName)
      if (!bin) continue
      const program = await findProgram(bin[0], { ...search, folders: [folder] })
      if (program && (await leadsTo(program, paths.join(home, bin[1]), system))) return program
    }
  }
  return undefined
}

async function readManifest(file: string, system: System): Promise<z.infer<typeof Manifest> | undefined> {
  try {
    return Manifest.parse(JSON.parse((await system.readText(file)) ?? ''))
  } catch {
    return undefined
  }
}

/** Package managers install either a link to the script or a small wrapper that names it by a relative path. */
async function leadsTo(program: string, script: string, system: System): Promise<boolean> {
  const paths = pathsOf(system)
  const target = await system.realPath(script)
  if (!target) return false
  if ((await system.realPath(program)) === target) return true
  const wrapper = await system.readText(program)
  return wrapper?.includes(`${paths.sep}${paths.relative(paths.dirname(program), script)}"`) ?? false
}
