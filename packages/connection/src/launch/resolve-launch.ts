import type { Context } from '../context.ts'
import type { Launch, SpawnRequest } from '../types.ts'
import { childEnv } from './child-env.ts'
import { findProgram, searchFolders, type Search } from './find-program.ts'
import { pathsOf, type System } from './system.ts'
import { wrapBatchFile } from './wrap-batch-file.ts'

interface ResolveOptions extends Pick<Context, 'error'> {
  system: System
  preferInstalled: boolean
}

/** Turns a configured command into one that any spawner can run as it is, without a shell. */
export async function resolveLaunch(
  launch: Launch,
  { system, preferInstalled, error }: ResolveOptions,
): Promise<Omit<SpawnRequest, 'graceMs'>> {
  const cwd = pathsOf(system).resolve(system.cwd, launch.cwd ?? '')
  if (!(await system.isFolder(cwd))) {
    throw error('CWD_NOT_FOUND', `cannot start in ${cwd}, which is not a folder. Create it, or change "cwd".`)
  }

  const configured = launch.env ?? {}
  const search = { system, cwd, env: configured, folders: searchFolders(configured, system) }
  const shortcut = preferInstalled ? await skipNpx(launch, search) : undefined
  const program = shortcut?.program ?? (await findProgram(launch.command, search))
  if (!program) {
    throw error(
      'COMMAND_NOT_FOUND',
      `cannot start: the command "${launch.command}" was not found or is not executable. Install it, or set "command" to its full path.`,
    )
  }

  const argv = [program, ...(shortcut?.args ?? launch.args ?? [])]
  const env = childEnv(program, configured, system)
  if (system.platform !== 'win32' || !/\.(cmd|bat)$/i.test(program)) return { argv, cwd, env }

  if (argv.some((word) => /[\r\n]/.test(word))) {
    throw error('SPAWN_FAILED', `cannot start: ${program} cannot be given a line break. Remove it from "args".`)
  }
  const wrapped = wrapBatchFile(argv, system)
  return { argv: wrapped.argv, cwd, env: { ...env, ...wrapped.env } }
}

async function skipNpx(launch: Launch, search: Search): Promise<{ program: string; args: string[] } | undefined> {
  const [flag, spec, ...args] = launch.args ?? []
  if (!/^npx(\.cmd)?$/.test(launch.command) || (flag !== '-y' && flag !== '--yes') || !spec) return undefined
  const { findInstalledProgram } = await import('./find-installed-program.ts')
  const program = await findInstalledProgram(spec, search)
  return program ? { program, args } : undefined
}
