import { once } from 'node:events'
import type { TerminalExitStatus, TerminalOutputResponse } from '@agentclientprotocol/sdk'
import { messageOf } from '@dsh-llm-acp/base'
import type { AgentProcess } from '../types.ts'
import { ignore, within } from '../wait.ts'

/** A child of the command may hold its pipes open, so the last output is awaited only this long after the exit. */
const DRAIN_MS = 250
/** Bounds the wait for a spawner that fails to end a command. */
const KILL_MS = 5000
/** What a shell reports for a command that it cannot start. */
const CANNOT_START = 127

/** One command that runs for the agent, and the end of its output. */
export class Terminal {
  readonly exited: Promise<TerminalExitStatus>
  exitStatus: TerminalExitStatus | undefined
  readonly #child: AgentProcess
  readonly #byteLimit: number
  #text = ''
  #wasCut = false

  constructor(child: AgentProcess, byteLimit: number, onOutput: (text: string) => void) {
    this.#child = child
    this.#byteLimit = byteLimit
    const take = (text: string): void => {
      this.#keep(text)
      if (!this.exitStatus) onOutput(text)
    }
    child.stdin.on('error', ignore).end()
    const drained = [child.stdout, child.stderr].map((stream) =>
      once(stream.setEncoding('utf8').on('data', take).on('error', ignore), 'close').catch(ignore),
    )
    this.exited = child.exited.then(
      async ({ code, signal }) => {
        await within(DRAIN_MS, Promise.all(drained), ignore)
        return (this.exitStatus = { exitCode: code, signal })
      },
      (error: unknown) => {
        take(messageOf(error))
        return (this.exitStatus = { exitCode: CANNOT_START, signal: null })
      },
    )
  }

  output(): TerminalOutputResponse {
    const bytes = Buffer.from(this.#text)
    let start = Math.max(0, bytes.length - this.#byteLimit)
    // The cut must not fall inside a character.
    while (((bytes[start] ?? 0) & 0xc0) === 0x80) start++
    return { output: bytes.toString('utf8', start), truncated: this.#wasCut || start > 0, exitStatus: this.exitStatus }
  }

  /** Ends the command and all that it started. */
  async kill(): Promise<void> {
    const ended = this.#child.terminate().then(() => this.exited)
    await within(KILL_MS, ended.catch(ignore), ignore)
    // A process that has left the group could keep these open for good.
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream.destroy()
  }

  /** A character takes at least one byte, so the last `byteLimit` characters are enough. */
  #keep(text: string): void {
    this.#text += text
    if (this.#text.length <= 2 * this.#byteLimit) return
    this.#text = this.#text.slice(this.#text.length - this.#byteLimit)
    this.#wasCut = true
  }
}
