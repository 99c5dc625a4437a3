import { RequestError, type AnyMessage, type ClientApp, type ClientConnection } from '@agentclientprotocol/sdk'
import { messageOf } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import type { AgentProcess } from '../types.ts'
import { ignore, seconds, within } from '../wait.ts'
import { MAX_FRAME_BYTES } from './line-framer.ts'
import { MessageReader } from './message-reader.ts'
import type { WireMessage } from './parse-message.ts'
import { Refusal } from './refusal.ts'
import { Supervisor } from './supervisor.ts'

/** Bounds the answers that queue up for an agent that asks and never reads. */
const MAX_OPEN_REQUESTS = 1000
/** Write errors that show that the line did not arrive. Node destroys stdin when it sees the exit. */
const NEVER_WRITTEN = new Set<unknown>(['EPIPE', 'ERR_STREAM_DESTROYED'])

export interface Inbox {
  /** Answers the agent's requests. */
  app: ClientApp
  onNotification(method: string, params: unknown): void
}

/**
 * JSON-RPC with one process. Notifications go straight to the inbox; requests and responses go through the SDK.
 * Order is kept between the two: after a message for the SDK, nothing is delivered until the SDK asks for its next,
 * which it does only when the promise callbacks that the message set off have run.
 */
export class Wire {
  readonly process: Supervisor
  readonly #context: Context
  readonly #child: AgentProcess
  readonly #inbox: Inbox
  readonly #reader: MessageReader
  readonly #sdk: ClientConnection
  readonly #awaitedIds = new Set<unknown>()
  readonly #written = new WeakSet<object>()
  #toSdk: ReadableStreamDefaultController<AnyMessage> | undefined
  #openRequests = 0

  constructor(context: Context, child: AgentProcess, inbox: Inbox) {
    this.#context = context
    this.#child = child
    this.#inbox = inbox
    this.process = new Supervisor(context, child)
    this.#reader = new MessageReader(child.stdout, context.log, {
      onMessage: (message) => this.#receive(message),
      onEnd: () => this.process.outputEnded(),
      onOverflow: () => {
        const limit = `${MAX_FRAME_BYTES / 2 ** 20} MiB`
        this.process.fail(
          'FRAME_TOO_LARGE',
          `sent a message of more than ${limit} and was stopped. Ask for less output at once.`,
        )
      },
    })
    this.#reader.hold()
    const pull = (controller: ReadableStreamDefaultController<AnyMessage>): void => {
      this.#toSdk = controller
      this.#reader.release()
    }
    this.#sdk = inbox.app.connect({
      readable: new ReadableStream({ pull }, { highWaterMark: 0 }),
      writable: new WritableStream({ write: (message) => this.#write(message) }),
    })
    void this.process.ended.then((reason) => {
      this.#sdk.close(reason)
      // The process may need its pipe drained in order to exit.
      this.#reader.release()
    })
  }

  /** Rejects with a `Refusal`, or with the reason why the process ended. */
  async request(method: string, params: object): Promise<unknown> {
    try {
      return await this.#sdk.agent.request(method, params)
    } catch (error) {
      if (error instanceof RequestError) throw new Refusal(this.#context, method, error)
      throw error
    }
  }

  /** Bounds the wait for an answer by `sessionTimeoutMs`. */
  bounded<T>(method: string, answer: Promise<T>): Promise<T> {
    return within(this.#context.timeouts.sessionTimeoutMs, answer, () => {
      throw this.#context.error('SESSION_TIMEOUT', this.describeTimeout(method))
    })
  }

  describeTimeout(method: string): string {
    const limit = seconds(this.#context.timeouts.sessionTimeoutMs)
    return `did not answer ${method} within ${limit}. Try again, or raise "sessionTimeoutMs".`
  }

  call(method: string, params: object): Promise<unknown> {
    return this.bounded(method, this.request(method, params))
  }

  notify(method: string, params: object): void {
    this.#sdk.agent.notify(method, params).catch(ignore)
  }

  /** Whether the request made with this very object may have reached the agent. */
  wasWritten(params: object): boolean {
    return this.#written.has(params)
  }

  #receive(message: WireMessage): void {
    if (this.#sdk.signal.aborted) return
    const { id, method } = message
    if (method === undefined) return this.#receiveResponse(message)
    if (id === undefined && method !== '$/cancel_request') return this.#receiveNotification(method, message.params)
    if (id !== undefined && ++this.#openRequests > MAX_OPEN_REQUESTS) {
      this.process.fail(
        'PROTOCOL_ERROR',
        `left over ${MAX_OPEN_REQUESTS} requests open and was stopped. Report this to its makers.`,
      )
      return
    }
    this.#passToSdk(message)
  }

  #receiveNotification(method: string, params: unknown): void {
    try {
      this.#inbox.onNotification(method, params)
    } catch (error) {
      this.#context.warn(`A handler of ${method} failed: ${messageOf(error)}`)
    }
  }

  #receiveResponse(message: WireMessage): void {
    // The SDK would report an unknown id on the console.
    if (!this.#awaitedIds.delete(message.id)) return this.#context.log.add('note', 'Skipped a response to no request.')
    // Some serialisers write both members, the unused one as null.
    const { jsonrpc, id, result = null, error } = message
    this.#passToSdk(error ? { jsonrpc, id, error } : { jsonrpc, id, result })
  }

  #passToSdk(message: WireMessage): void {
    this.#reader.hold()
    this.#toSdk?.enqueue(message as AnyMessage)
  }

  /** Never rejects: the supervisor explains a broken pipe better than the pipe does. */
  async #write(message: AnyMessage): Promise<void> {
    if (!this.process.alive) return
    const request = 'method' in message && 'id' in message ? message : undefined
    const line = JSON.stringify(message)
    this.#context.log.add('sent', line)
    if (request) {
      this.#awaitedIds.add(request.id)
      this.#written.add(request.params as object)
    }
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      this.#child.stdin.write(`${line}\n`, resolve)
    })
    if (!('method' in message)) this.#openRequests--
    if (!error) return
    if (request && NEVER_WRITTEN.has(error.code)) this.#written.delete(request.params as object)
    this.process.inputBroke()
  }
}
