import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { RequestError, type CreateTerminalRequest } from '@agentclientprotocol/sdk'
import { quoteWord } from '../quote-word.ts'
import type { TerminalCommand } from '../session-types.ts'

const VARIABLE_NAME = /^[A-Za-z_]\w*$/

/** With no arguments, agents mean a line for a shell. */
export function readTerminalCommand(request: CreateTerminalRequest, sessionCwd: string): TerminalCommand {
  const { command, args = [], env = [], cwd } = request
  const invalid = env.find(({ name }) => !VARIABLE_NAME.test(name))
  if (invalid) throw RequestError.invalidParams(undefined, `"${invalid.name}" is not the name of a variable`)
  const argv = [command, ...args]
  return {
    ...(args.length > 0 ? { line: argv.map(quoteWord).join(' '), argv } : { line: command }),
    env: Object.fromEntries(env.map(({ name, value }) => [name, value])),
    cwd: resolve(sessionCwd, cwd ?? ''),
  }
}

/**
 * The agent's variables are set by `env` and not by the spawner. A sandbox wraps this command, and a variable such as
 * LD_PRELOAD must not reach the sandbox's own launcher.
 */
export function argvOf({ line, env }: TerminalCommand): string[] {
  const assignments = Object.entries(env).map((pair) => pair.join('='))
  return ['/usr/bin/env', ...assignments, existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh', '-c', '--', line]
}
