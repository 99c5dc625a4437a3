import { readFile } from 'node:fs/promises'
import { programName } from '@dsh-llm-acp/base'
import { findInstalled, findProgram, listPackageRoots, searchFolders, type PackageRoot } from '@dsh-llm-acp/base/node'
import { parseSpec, RUNNERS, type Host } from '../plan-launch.ts'
import { toPlatform } from '../platforms.ts'
import type { AgentOffer, Platform } from '../types.ts'

/** A host, and the places in which a launch would look for programs. */
export interface InspectedHost extends Host {
  folders: readonly string[]
  packageRoots: readonly PackageRoot[]
}

export async function inspectHost(platform: Platform | undefined): Promise<InspectedHost> {
  const folders = searchFolders()
  const runners = await Promise.all(RUNNERS.map((runner) => findProgram(runner, folders)))
  return {
    platform: platform ?? toPlatform({ os: process.platform, arch: process.arch, musl: await usesMusl() }),
    missingRunners: RUNNERS.filter((_, index) => !runners[index]),
    folders,
    packageRoots: await listPackageRoots(folders),
  }
}

/** A program on this machine that a person may want to run in place of the planned one. */
export async function findOnPath(
  { entry, plan }: AgentOffer,
  { folders, packageRoots }: InspectedHost,
): Promise<Pick<AgentOffer, 'programOnPath' | 'versionOnPath'>> {
  if (plan.kind === 'binary') return { programOnPath: await findProgram(programName(plan.target.cmd), folders) }
  if (plan.kind !== 'package' || plan.runner !== 'npx') return {}
  const spec = parseSpec('npx', entry.distribution.npx?.package ?? '')
  const [installed] = spec ? await findInstalled(spec, packageRoots) : []
  // The planned `npx` line runs an install of its own version anyway.
  if (!installed || (installed.version === spec?.version && !plan.runnerMissing)) return {}
  return { programOnPath: installed.program, versionOnPath: installed.version }
}

/** Asks which loader this process runs on: a glibc system may have musl installed as well. */
async function usesMusl(): Promise<boolean> {
  if (process.platform !== 'linux') return false
  return (await readFile('/proc/self/maps', 'utf8').catch(() => '')).includes('/ld-musl-')
}
