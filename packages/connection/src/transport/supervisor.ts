import { type AcpError, type ErrorCode, joinTexts, messageOf, type Text } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { watchStderr, type Stderr } from '../diagnostics/watch-stderr.ts'
import { texts as clientTexts } from '../texts.ts'
import type { AgentProcess } from '../types.ts'
import { ignore, within } from '../wait.ts'
import { texts } from './texts.ts'
import type { Lifeline } from './transport.ts'

/** The exit, the end of stdout and the end of stderr come in any order; the first waits this long for the rest. */
const SETTLE_MS = 1000

/** Decides, once, why a process is of no more use, and sees to it that its whole tree ends. */
export class Supervisor implements Lifeline {
  alive = true
  readonly #stderr: Stderr
  readonly #context: Context
  readonly #child: AgentProcess
  readonly #ended = Promise.withResolvers<AcpError>()
  readonly #gone = Promise.withResolvers<AcpError>()
  readonly #outputRead = Promise.withResolvers<void>()
  /** Never rejects. */
  readonly #exit: Promise<{ code: ErrorCode; text: Text }>
  #reason: AcpError | undefined
  #started = false
  #terminating = false

  constructor(context: Context, child: AgentProcess) {
    this.#context = context
    this.#child = child
    this.#stderr = watchStderr(child.stderr, context)
    this.#exit = child.exited.then(
      ({ code, signal }) => ({
        code: 'AGENT_EXITED',
        text: signal
          ? texts.endedBySignal({ name: context.name, signal })
          : texts.exitedWithCode({ name: context.name, code: String(code) }),
      }),
      (error: unknown) => ({
        code: 'SPAWN_FAILED',
        text: clientTexts.spawnFailed({ name: context.name, reason: messageOf(error) }),
      }),
    )
    void this.#exit.then(() => {
      // Descendants may be holding the pipes open.
      if (!this.#reason) void this.#terminate()
      return this.#explain()
    })
    child.stdin.on('error', () => this.inputBroke())
  }

  get ended(): Promise<AcpError> {
    return this.#ended.promise
  }

  get gone(): Promise<AcpError> {
    return this.#gone.promise
  }

  inputBroke(): void {
    void this.#explain()
  }

  outputEnded(): void {
    this.#outputRead.resolve()
    void this.#explain()
  }

  markStarted(): void {
    this.#started = true
  }

  stderrTail(): string {
    return this.#stderr.tail()
  }

  /** Stderr explains a failure to start. Later it holds the logs of every session, so it stays out of the message. */
  fail(code: ErrorCode, message: Text): AcpError {
    const stderr = this.stderrTail()
    const text = stderr && !this.#started ? texts.withStderr({ message, stderr }) : message
    const reason = this.#end(this.#context.error(code, text, stderr ? { stderr } : {}))
    void this.#terminate()
    return reason
  }

  async stop(eofGraceMs: number): Promise<void> {
    this.#end(this.#context.error('AGENT_STOPPED', texts.agentStopped({ name: this.#context.name })))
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

  async #explain(): Promise<void> {
    if (!this.alive) return
    this.alive = false
    let cause: { code: ErrorCode; text: Text } = {
      code: 'AGENT_DISCONNECTED',
      text: texts.closedPipe({ name: this.#context.name }),
    }
    const exit = this.#exit.then((found) => (cause = found))
    await within(SETTLE_MS, Promise.all([exit, this.#outputRead.promise, this.#stderr.ended]), ignore)
    if (this.#reason) return
    const detail = /out of memory/i.test(this.stderrTail()) ? texts.outOfMemory() : undefined
    this.fail(cause.code, joinTexts(cause.text, detail, this.#started ? texts.sendToGoOn() : texts.runInTerminal()))
  }

  async #terminate(): Promise<void> {
    if (this.#terminating) return
    this.#terminating = true
    const child = this.#child
    try {
      await within(this.#context.timeouts.disposeGraceMs + SETTLE_MS, child.terminate(), ignore)
    } catch (error) {
      this.#context.warn(texts.processNotEnded({ reason: messageOf(error) }))
    }
    const reason = await this.ended
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
    this.#gone.resolve(reason)
  }
}
