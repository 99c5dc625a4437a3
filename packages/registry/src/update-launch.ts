import { checkArguments, readCommand, type Command, type CommandParts } from '@dsh-llm-acp/base'
import { RegistryError } from './registry-error.ts'
import type { Launch } from './types.ts'

/** Of a Python package, as in `agent[all]==1.0`. */
const EXTRAS = /\[.*\]/

/** Moves a configured command to a newer launch of the same agent, keeping its own arguments and environment. */
export function updateLaunch(server: Command & { env?: Record<string, string> }, next: Launch): Launch {
  const rules = { 'server.command': 'string', 'server.args?': 'list', 'launch.command': 'text' } as const
  checkArguments('updateLaunch', { server, launch: next }, rules, RegistryError)
  const from = readCommand(server)
  const to = readCommand(next)
  const env = { ...next.env, ...server.env }

  const agentArgs = mergeArgs(from.agentArgs, to.agentArgs)

  if (to.package && to.package.ecosystem === from.package?.ecosystem) {
    const { spec: old, specAt } = from.package
    const extras = EXTRAS.exec(old)?.[0]
    const offered = to.package.spec
    const spec = extras && !EXTRAS.test(offered) ? offered.replace(/^[\w.-]+/, `$&${extras}`) : offered
    const prefix = argsBefore(server, from).map((arg, at) => (at === specAt ? arg.slice(0, -old.length) + spec : arg))
    return { command: server.command, args: [...prefix, ...agentArgs], env }
  }
  return { command: next.command, args: [...argsBefore(next, to), ...agentArgs], env }
}

function argsBefore({ args = [] }: Command, { agentArgs }: CommandParts): string[] {
  return args.slice(0, args.length - agentArgs.length)
}

/** Adds the entry's subcommands and options that the server lacks, each after the one that it follows in the entry. */
function mergeArgs(own: readonly string[], offered: readonly string[]): string[] {
  const merged = group(own)
  let next = 0
  for (const wanted of group(offered)) {
    // An option that both have keeps the server's value.
    const at = merged.findIndex((words) => words.some((word) => nameOf(word) === nameOf(wanted[0])))
    if (at < 0) merged.splice(next++, 0, wanted)
    else next = at + 1
  }
  return merged.flat()
}

type Group = [first: string, ...values: string[]]

/** A subcommand stands alone, and an option takes the words up to the next one. */
function group(args: readonly string[]): Group[] {
  const groups: Group[] = []
  for (const arg of args) {
    const last = groups.at(-1)
    if (last?.[0].startsWith('-') && !arg.startsWith('-')) last.push(arg)
    else groups.push([arg])
  }
  return groups
}

const nameOf = (arg: string): string => arg.replace(/=.*/s, '')
