import { type AcpError, type ErrorCode, messageOf } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { watchStderr, type Stderr } from '../diagnostics/watch-stderr.ts'
import type { AgentProcess } from '../types.ts'
import { ignore, within } from '../wait.ts'

/** The exit, the end of stdout and the end of stderr come in any order; the first waits this long for the rest. */
const SETTLE_MS = 1000

/** Decides, once, why a process is of no more use, and sees to it that its whole tree ends. */
export class Supervisor {
  readonly stderr: Stderr
  /** `false` from the first sign of trouble, which may be before its reason is known. */
  alive = true
  readonly #context: Context
  readonly #child: AgentProcess
  readonly #ended = Promise.withResolvers<AcpError>()
  readonly #gone = Promise.withResolvers<AcpError>()
  readonly #outputRead = Promise.withResolvers<void>()
  /** Never rejects. */
  readonly #exit: Promise<{ code: ErrorCode; text: string }>
  #reason: AcpError | undefined
  #terminating = false

  constructor(context: Context, child: AgentProcess) {
    this.#context = context
    this.#child = child
    this.stderr = watchStderr(child.stderr, context)
    this.#exit = child.exited.then(
      ({ code, signal }) => ({
        code: 'AGENT_EXITED',
        text: signal ? `was ended by ${signal}` : `exited with code ${code}`,
      }),
      (error: unknown) => ({ code: 'SPAWN_FAILED', text: `could not be started: ${messageOf(error)}` }),
    )
    void this.#exit.then(() => {
      // Descendants may be holding the pipes open.
      if (!this.#reason) void this.#terminate()
      return this.#explain('exited')
    })
    child.stdin.on('error', () => this.inputBroke())
  }

  /** Resolves as soon as the reason is known. */
  get ended(): Promise<AcpError> {
    return this.#ended.promise
  }

  /** Resolves once the process tree has ended too. */
  get gone(): Promise<AcpError> {
    return this.#gone.promise
  }

  inputBroke(): void {
    void this.#explain('closed its input')
  }

  outputEnded(): void {
    this.#outputRead.resolve()
    void this.#explain('closed its output')
  }

  /** Ends the process for a fault, and returns the error, which includes the end of stderr. */
  fail(code: ErrorCode, text: string): AcpError {
    const tail = this.stderr.tail()
    const reason = this.#end(this.#context.error(code, tail ? `${text}\nIts stderr ended with:\n${tail}` : text))
    void this.#terminate()
    return reason
  }

  async stop(eofGraceMs: number): Promise<void> {
    this.#end(this.#context.error('AGENT_STOPPED', 'was stopped. It starts again on next use.'))
    this.#child.stdin.end()
    await within(eofGraceMs, Promise.race([this.#exit, this.gone]), ignore)
    void this.#terminate()
    await this.gone
  }

  #end(reason: AcpError): AcpError {
    this.alive = false
    if (this.#reason) return this.#reason
    this.#reason = reason
    this.#context.log.add('note', reason.message)
    this.#ended.resolve(reason)
    return reason
  }

  async #explain(symptom: string): Promise<void> {
    if (!this.alive) return
    this.alive = false
    let cause: { code: ErrorCode; text: string } = {
      code: 'AGENT_DISCONNECTED',
      text: `${symptom} but kept running, so it was stopped`,
    }
    const exit = this.#exit.then((found) => (cause = found))
    await within(SETTLE_MS, Promise.all([exit, this.#outputRead.promise, this.stderr.ended]), ignore)
    if (this.#reason) return
    this.fail(cause.code, `${cause.text}. It starts again on next use; if this repeats, run its command in a terminal.`)
  }

  async #terminate(): Promise<void> {
    if (this.#terminating) return
    this.#terminating = true
    const child = this.#child
    try {
      await within(this.#context.timeouts.disposeGraceMs + SETTLE_MS, child.terminate(), ignore)
    } catch (error) {
      this.#context.warn(`The process could not be ended: ${messageOf(error)}`)
    }
    const reason = await this.ended
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
    this.#gone.resolve(reason)
  }
}
