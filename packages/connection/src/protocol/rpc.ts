import { RequestError, type AnyMessage, type ClientApp, type ClientConnection } from '@agentclientprotocol/sdk'
import { messageOf } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { isRecord, type WireMessage } from '../transport/parse-message.ts'
import type { Lifeline, Transport } from '../transport/transport.ts'
import { ignore } from '../wait.ts'
import { Refusal } from './refusal.ts'
import { texts } from './texts.ts'

/** Bounds the answers that queue up for an agent that asks and never reads. */
const MAX_OPEN_REQUESTS = 1000

export interface Receiver {
  /** Answers the agent's requests. */
  app: ClientApp
  onNotification(method: string, params: unknown): void
}

/** What is known of one request. It may have arrived unless the transport proves that it did not. */
export interface Delivery {
  mayHaveArrived: boolean
}

/**
 * JSON-RPC with one agent. Notifications go straight to the receiver; requests and responses go through the SDK.
 * Order is kept between the two: after a message for the SDK, nothing is delivered until the SDK asks for its next,
 * which it does only when the promise callbacks that the message set off have run.
 */
export class Rpc {
  readonly #context: Context
  readonly #life: Lifeline
  readonly #receiver: Receiver
  readonly #sdk: ClientConnection
  /** The requests that await a response, by id. */
  readonly #awaited = new Map<unknown, Delivery | undefined>()
  /** The tracked requests that the SDK has not yet given an id, by method and session. */
  readonly #unnumbered = new Map<string, Delivery>()
  #openRequests = 0

  constructor(context: Context, transport: Transport, receiver: Receiver) {
    this.#context = context
    this.#life = transport.life
    this.#receiver = receiver
    void this.#life.ended.then((reason) => this.#sdk.close(reason))
    const { readable, writable } = transport.open({
      intercept: (message) => this.#intercept(message),
      unsent: (message) => {
        const delivery = isRequest(message) && this.#awaited.get(message.id)
        if (delivery) delivery.mayHaveArrived = false
      },
    })
    const writer = writable.getWriter()
    const write = async (message: AnyMessage): Promise<void> => {
      if (isRequest(message)) this.#awaited.set(message.id, this.#takeDelivery(keyOf(message.method, message.params)))
      await writer.write(message)
      if (!('method' in message)) this.#openRequests--
    }
    this.#sdk = receiver.app.connect({ readable, writable: new WritableStream({ write }) })
  }

  /** Rejects with a `Refusal`, or with the reason why the agent ended. A session has one tracked request at a time. */
  async request(method: string, params: object, delivery?: Delivery): Promise<unknown> {
    if (delivery && !this.#life.alive) delivery.mayHaveArrived = false
    else if (delivery) this.#unnumbered.set(keyOf(method, params), delivery)
    try {
      return await this.#sdk.agent.request(method, params)
    } catch (error) {
      throw error instanceof RequestError ? new Refusal(this.#context, method, error) : error
    }
  }

  notify(method: string, params: object): void {
    this.#sdk.agent.notify(method, params).catch(ignore)
  }

  #takeDelivery(key: string): Delivery | undefined {
    const delivery = this.#unnumbered.get(key)
    this.#unnumbered.delete(key)
    return delivery
  }

  /** Returns the messages that are the SDK's to handle. */
  #intercept(message: WireMessage): WireMessage | undefined {
    if (this.#sdk.signal.aborted) return undefined
    const { id, method } = message
    if (method === undefined) return this.#checkResponse(message)
    if (id === undefined) return method === '$/cancel_request' ? message : this.#deliver(method, message.params)
    if (++this.#openRequests <= MAX_OPEN_REQUESTS) return message
    this.#life.fail('PROTOCOL_ERROR', texts.tooManyRequests({ name: this.#context.name, limit: MAX_OPEN_REQUESTS }))
    return undefined
  }

  #deliver(method: string, params: unknown): undefined {
    try {
      this.#receiver.onNotification(method, params)
    } catch (error) {
      this.#context.warn(texts.handlerFailed({ method, reason: messageOf(error) }))
    }
  }

  #checkResponse({ jsonrpc, id, result = null, error }: WireMessage): WireMessage | undefined {
    // Some serialisers write both members, the unused one as null.
    if (this.#awaited.delete(id)) return error ? { jsonrpc, id, error } : { jsonrpc, id, result }
    // The SDK would report an unknown id on the console.
    this.#context.log.add('note', 'Skipped a response to no request.')
    return undefined
  }
}

function isRequest(message: AnyMessage): message is Extract<AnyMessage, { id: unknown; method: string }> {
  return 'method' in message && 'id' in message
}

function keyOf(method: string, params: unknown): string {
  return JSON.stringify([method, isRecord(params) && params.sessionId])
}
