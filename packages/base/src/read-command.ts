import { LAUNCHERS, type Launcher, type PackageRunner } from './launchers.ts'
import { parsePackageSpec, type Ecosystem, type PackageSpec } from './package-spec.ts'

export interface Command {
  command: string
  args?: readonly string[]
}

export interface RunnerOption {
  name: string
  value?: string
  /** The index in `args` of the word that holds the value, or else the name. */
  at: number
}

/** A package of a registry, as a command asks for it. */
export interface PackageUse extends PackageSpec {
  runner: PackageRunner
  ecosystem: Ecosystem
  /** The package as it is written, and the index in `args` of the word that ends with it. */
  spec: string
  specAt: number
  /** Which of the package's programs is run, if the command says. */
  bin?: string
  /** The runner's own options, but for the one that names the package. */
  options: RunnerOption[]
}

export interface CommandParts {
  /** The program, script or package that is run in the end, as it is written. */
  target: string
  /** The target's base name, without a version or a file ending. */
  program: string
  /** A package runner fetches the target, from a registry or from elsewhere. */
  isFetched?: true
  package?: PackageUse
  /** The arguments that the target gets. They are always the end of `args`. */
  agentArgs: string[]
}

/** A path's base name without a program's or script's ending: `./bin\devin.exe` gives `devin`. */
export function programName(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/\.(?:exe|cmd|bat|[cm]?[jt]s|py|sh)$/i, '')
}

/** Finds what a command really runs, behind `npx`, `uvx`, `node`, `env` and their like. */
export function readCommand({ command, args = [] }: Command): CommandParts {
  return readFrom(command, args, 0)
}

function readFrom(target: string, args: readonly string[], start: number): CommandParts {
  const call = findCall(programName(target).toLowerCase(), args, start)
  const operand = call && args[call.operandAt]
  if (!call || !operand) return { target, program: programName(target), agentArgs: args.slice(start) }
  const { fetches, options, operandAt } = call
  if (!fetches) return readFrom(operand, args, operandAt + 1)

  const { runner, ecosystem, packageOptions } = fetches
  const named = options.find(({ name }) => packageOptions.includes(name))
  const spec = named?.value ?? operand
  const parsed = parsePackageSpec(ecosystem, spec)
  const use = parsed && {
    ...parsed,
    runner,
    ecosystem,
    spec,
    specAt: named?.at ?? operandAt,
    bin: named && operand,
    options: options.filter((option) => option !== named),
  }
  // Unlike `npx`, `npm exec` goes on reading options up to a `--`.
  const hasSeparator = programName(target) === 'npm' && args[operandAt + 1] === '--'
  return {
    target: operand,
    program: programName(parsePackageSpec(ecosystem, operand)?.name ?? operand),
    isFetched: true,
    package: use,
    agentArgs: args.slice(operandAt + (hasSeparator ? 2 : 1)),
  }
}

interface Call extends Pick<Launcher, 'fetches'> {
  options: RunnerOption[]
  operandAt: number
}

function findCall(program: string, args: readonly string[], start: number): Call | undefined {
  for (const { calls, takesValue, fetches } of LAUNCHERS) {
    for (const [name, ...subcommands] of calls.map((call) => call.split(' '))) {
      if (name !== program) continue
      const options: RunnerOption[] = []
      let at = start
      for (; at < args.length; at++) {
        const word = args[at]!
        if (word === '--' || (program === 'env' && word.includes('='))) continue
        const [, option, value] = /^(-[^=]*)(?:=(.*))?$/s.exec(word) ?? []
        if (option && value === undefined && takesValue.test(option))
          options.push({ name: option, value: args[++at], at })
        else if (option) options.push({ name: option, value, at })
        else if (word === subcommands[0]) subcommands.shift()
        else break
      }
      if (subcommands.length === 0) return { fetches, options, operandAt: at }
    }
  }
  return undefined
}
