import { randomUUID } from 'node:crypto'
import {
  RequestError,
  type CreateTerminalRequest,
  type TerminalExitStatus,
  type TerminalOutputResponse,
} from '@agentclientprotocol/sdk'
import type { TerminalService } from '../protocol/create-receiver.ts'
import type { BackgroundTask, SessionEvent, TerminalCommand } from '../session-types.ts'
import type { AgentProcess } from '../types.ts'
import { argvOf, readTerminalCommand } from './read-command.ts'
import { Terminal } from './terminal.ts'

const MAX_TERMINALS = 32
const MAX_OUTPUT_BYTES = 2 ** 20
const REFUSED = -32603

interface TerminalOwner {
  readonly cwd: string
  /** Resolves to `false` if the command is refused, or its work is cancelled meanwhile. */
  allow(command: TerminalCommand, withdrawn: AbortSignal): Promise<boolean>
  spawn(argv: string[], cwd: string): AgentProcess
  emit(event: SessionEvent): void
  onExit(): void
}

/** The commands that the client runs for one session. */
export class Terminals implements TerminalService {
  readonly #owner: TerminalOwner
  readonly #entries = new Map<string, { terminal: Terminal; line: string; inBackground: boolean }>()
  #closed = false

  constructor(owner: TerminalOwner) {
    this.#owner = owner
  }

  /** The commands that have outlived the work that began them. */
  get backgroundTasks(): BackgroundTask[] {
    return [...this.#entries]
      .filter(([, { terminal, inBackground }]) => inBackground && !terminal.exitStatus)
      .map(([id, { line }]) => ({ id, label: line, stoppable: true }))
  }

  async create(request: CreateTerminalRequest, withdrawn: AbortSignal): Promise<string> {
    const command = readTerminalCommand(request, this.#owner.cwd)
    const isAllowed = await this.#owner.allow(command, withdrawn)
    if (!isAllowed || this.#closed) throw new RequestError(REFUSED, 'The user did not allow this command.')
    this.#makeRoom()
    const terminalId = randomUUID()
    const byteLimit = Math.min(request.outputByteLimit ?? MAX_OUTPUT_BYTES, MAX_OUTPUT_BYTES)
    const terminal = new Terminal(this.#owner.spawn(argvOf(command), command.cwd), byteLimit, (output) =>
      this.#owner.emit({ type: 'terminal', terminalId, output }),
    )
    this.#entries.set(terminalId, { terminal, line: command.line, inBackground: false })
    void terminal.exited.then(({ exitCode }) => {
      this.#owner.emit({ type: 'terminal', terminalId, exitCode: exitCode ?? null })
      this.#owner.onExit()
    })
    return terminalId
  }

  output(id: string): TerminalOutputResponse {
    return this.#find(id).output()
  }

  waitForExit(id: string): Promise<TerminalExitStatus> {
    return this.#find(id).exited
  }

  kill(id: string): Promise<void> {
    return this.#find(id).kill()
  }

  release(id: string): Promise<void> {
    const killed = this.kill(id)
    this.#entries.delete(id)
    return killed
  }

  has(id: string): boolean {
    return this.#entries.has(id)
  }

  /** Ends the commands of the work that is being cancelled. Earlier background jobs go on. */
  cancel(): void {
    for (const { terminal, inBackground } of this.#entries.values()) if (!inBackground) void terminal.kill()
  }

  moveToBackground(): void {
    for (const entry of this.#entries.values()) entry.inBackground = true
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([...this.#entries.keys()].map((id) => this.release(id)))
  }

  #find(id: string): Terminal {
    const entry = this.#entries.get(id)
    if (!entry) throw RequestError.resourceNotFound(id)
    return entry.terminal
  }

  /** An agent that never releases a terminal loses the oldest one that has ended. */
  #makeRoom(): void {
    if (this.#entries.size < MAX_TERMINALS) return
    const [id] = [...this.#entries].find(([, { terminal }]) => terminal.exitStatus) ?? []
    if (!id) throw new RequestError(REFUSED, `${MAX_TERMINALS} commands are running already. End one of them first.`)
    void this.release(id)
  }
}
