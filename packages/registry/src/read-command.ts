import { parsePackageSpec, type PackageSpec } from './package-spec.ts'
import { RUNNERS } from './plan-launch.ts'
import type { Runner } from './types.ts'

export interface Command {
  command: string
  args: readonly string[]
}

export interface CommandParts {
  program: string
  package?: PackageSpec & { runner: Runner }
  /** Arguments ahead of the package. */
  runnerArgs: string[]
  agentArgs: string[]
}

/** Runner options whose value is the next argument, which is therefore not the package. */
const VALUE_OPTIONS = new Set(['--registry', '--cache', '--prefix', '--python', '--with', '--index', '--index-url'])

/** A path's base name without a Windows program ending: `./bin\devin.exe` gives `devin`. */
export function programName(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/\.(exe|cmd|bat)$/i, '')
}

export function readCommand({ command, args }: Command): CommandParts {
  const program = programName(command)
  const runner = RUNNERS.find((name) => name === program)
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !VALUE_OPTIONS.has(args[index - 1] ?? ''))
  const spec = runner && parsePackageSpec(runner, args[at] ?? '')
  if (!runner || !spec) return { program, runnerArgs: [], agentArgs: [...args] }
  return { program, package: { ...spec, runner }, runnerArgs: args.slice(0, at), agentArgs: args.slice(at + 1) }
}
