import { readCommand, type Command } from './read-command.ts'
import type { Launch } from './types.ts'

/** Moves a configured command to a newer launch of the same agent, keeping its own arguments and environment. */
export function updateLaunch(server: Command & { env?: Record<string, string> }, next: Launch): Launch {
  const from = readCommand(server)
  const to = readCommand(next)
  const env = { ...next.env, ...server.env }

  const agentArgs = to.agentArgs.every((arg) => from.agentArgs.includes(arg))
    ? from.agentArgs
    : [...to.agentArgs, ...from.agentArgs.filter((arg) => !to.agentArgs.includes(arg))]

  if (to.package && to.package.runner === from.package?.runner) {
    const spec = next.args.slice(to.runnerArgs.length, to.runnerArgs.length + 1)
    return { command: server.command, args: [...from.runnerArgs, ...spec, ...agentArgs], env }
  }
  const prefix = next.args.slice(0, next.args.length - to.agentArgs.length)
  return { command: next.command, args: [...prefix, ...agentArgs], env }
}
