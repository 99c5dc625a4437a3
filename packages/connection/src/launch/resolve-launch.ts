import { AcpError, programName, readCommand, RUNNER_SOURCES, type Text } from '@dsh-llm-acp/base'
import { searchFolders } from '@dsh-llm-acp/base/node'
import { hideKeys } from '../diagnostics/locate-keys.ts'
import { MASK } from '../diagnostics/secrets.ts'
import type { Launch, SpawnRequest } from '../types.ts'
import { childEnv } from './child-env.ts'
import { skipNpx } from './skip-npx.ts'
import { pathsOf, readVariable, type Env, type System } from './system.ts'
import { texts } from './texts.ts'
import { wrapBatchFile } from './wrap-batch-file.ts'

interface ResolveOptions {
  /** Names the agent in errors. */
  name: string
  system: System
  preferInstalled: boolean
  /** The variables that the spawner will lay over the launch's. */
  spawnEnv?: Env
}

/** Turns a configured command into one that any spawner can run as it is, without a shell. */
export async function resolveLaunch(
  launch: Launch,
  { name, system, preferInstalled, spawnEnv = {} }: ResolveOptions,
): Promise<Omit<SpawnRequest, 'graceMs'>> {
  const paths = pathsOf(system)
  const { command, args = [], env: configured = {}, cwd: givenCwd = '' } = launch
  // The host's own folder may have been deleted, so it is asked for only if it is needed.
  const cwd = paths.isAbsolute(givenCwd) ? paths.resolve(givenCwd) : paths.resolve(system.cwd(), givenCwd)
  if (!(await system.isFolder(cwd))) {
    throw new AcpError('CWD_NOT_FOUND', texts.cwdNotFound({ name, cwd }), { details: { path: cwd } })
  }

  const folders = searchFolders(readVariable('PATH', configured, system) ?? '', system)
  const found = await system.findProgram(command, folders, cwd)
  const { package: used, agentArgs } = readCommand(launch)
  const mayBeSkipped = preferInstalled && used && programName(command) === 'npx'
  const shortcut = mayBeSkipped ? await skipNpx(used, { system, cwd, folders, env: configured, spawnEnv }) : undefined
  const program = shortcut?.program ?? found
  if (!program) throw new AcpError('COMMAND_NOT_FOUND', notFound(name, command))

  const argv = [program, ...(shortcut ? agentArgs : args)]
  const env = childEnv(configured, { first: shortcut?.firstOnPath, last: paths.dirname(found ?? program) }, system)
  if (system.platform !== 'win32' || !/\.(cmd|bat)$/i.test(program)) return { argv, cwd, env }

  if (argv.some((word) => /[\r\n]/.test(word))) {
    throw new AcpError('SPAWN_FAILED', texts.lineBreakInBatchFile({ name, program }))
  }
  const wrapped = wrapBatchFile(argv, system)
  return { argv: wrapped.argv, cwd, env: { ...env, ...wrapped.env } }
}

function notFound(name: string, command: string): Text {
  if (command === 'npx' || command === 'uvx') {
    return texts.runnerNotFound({ name, command, source: RUNNER_SOURCES[command] })
  }
  return texts.commandNotFound({ name, command: hideKeys([command], MASK).join() })
}
