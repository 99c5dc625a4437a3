import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import type { RequestPermissionRequest } from '@agentclientprotocol/sdk'
import type { TerminalCommand } from '@dsh-llm-acp/connection'
import { asObject } from '@dsh-llm-acp/dialects'
import { realPathOf } from '@dsh-llm-acp/sandbox'
import type { PermissionSubject } from '@dsh-llm-acp/translate'

const SHELL = /(^|\/)(ba|z|da)?sh$/
/** Agents set these for every command, to get plain output and no prompts. */
const PLAIN_VARIABLE = /^(NO_COLOR|FORCE_COLOR|TERM|GIT_TERMINAL_PROMPT)$/

/** What an approval showed. */
interface Approved {
  line: string
  folder: string
  env: Readonly<Record<string, unknown>>
}

/** The commands that were allowed when the agent asked. Each may then run once in the client's terminal. */
export class ApprovedCommands {
  readonly #approved: Approved[] = []

  add({ command: line, folder = '', input }: PermissionSubject, workspace: string): void {
    if (line !== undefined) this.#approved.push({ line, folder: resolve(workspace, folder), env: asObject(input.env) })
  }

  /** Uses up the approval of this command, if it has one. */
  take(command: TerminalCommand): boolean {
    const at = this.#approved.findIndex((approved) => runsJust(command, approved) && setsJust(command, approved))
    if (at >= 0) this.#approved.splice(at, 1)
    return at >= 0
  }
}

/** The request that the agent would have made, had it asked. */
export function requestToRun(sessionId: string, command: TerminalCommand): RequestPermissionRequest {
  const { toolCallId = randomUUID(), line, cwd, env } = command
  const rawInput = { command: line, cwd, ...(Object.keys(env).length > 0 && { env }) }
  return {
    sessionId,
    toolCall: { toolCallId, title: line, kind: 'execute', rawInput },
    options: [
      { optionId: 'allow', name: 'Allow', kind: 'allow_once' },
      { optionId: 'reject', name: 'Reject', kind: 'reject_once' },
    ],
  }
}

/** Agents hand an approved line over as it is, or to a shell, perhaps after a change to the working folder. */
function runsJust({ line, argv, cwd }: TerminalCommand, approved: Approved): boolean {
  const [program = '', flag, script = ''] = argv ?? []
  const run = argv?.length === 3 && SHELL.test(program) && (flag === '-c' || flag === '-lc') ? script : line
  if (run === approved.line) return realPathOf(cwd) === realPathOf(approved.folder)
  return run === `cd '${approved.folder.replaceAll("'", `'\\''`)}' && ${approved.line}`
}

function setsJust({ argv, env }: TerminalCommand, approved: Approved): boolean {
  const isPlain = (name: string): boolean => PLAIN_VARIABLE.test(name) || (name === 'SHELL' && env[name] === argv?.[0])
  return Object.keys({ ...env, ...approved.env }).every((name) => env[name] === approved.env[name] || isPlain(name))
}
