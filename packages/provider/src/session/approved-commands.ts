import { randomUUID } from 'node:crypto'
import type { RequestPermissionRequest } from '@agentclientprotocol/sdk'
import type { TerminalCommand } from '@dsh-llm-acp/connection'

const SHELL = /(^|\/)(ba|z|da)?sh$/

/** The commands that were allowed when the agent asked. Each may then run once in the client's terminal. */
export class ApprovedCommands {
  readonly #lines: string[] = []

  add(line: string): void {
    this.#lines.push(line)
  }

  /** Uses up the approval of this command, if it has one. */
  take(command: TerminalCommand): boolean {
    const at = this.#lines.findIndex((approved) => runsJust(command, approved))
    if (at >= 0) this.#lines.splice(at, 1)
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
function runsJust({ line, argv, cwd }: TerminalCommand, approved: string): boolean {
  const [program = '', flag, script = ''] = argv ?? []
  const run = argv?.length === 3 && SHELL.test(program) && (flag === '-c' || flag === '-lc') ? script : line
  return [approved, `cd '${cwd.replaceAll("'", `'\\''`)}' && ${approved}`].includes(run)
}
