import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'

export interface RpcMessage {
  id?: number | string | null
  method?: string
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read whatever the client sent
  params?: any
  result?: unknown
  error?: { code: number; message: string; data?: unknown }
}

/** Throw one from a handler to answer with that JSON-RPC error. */
export class RpcError extends Error {
  readonly code: number
  readonly data: unknown

  constructor(code: number, message: string, data?: unknown) {
    super(message)
    this.code = code
    this.data = data
  }
}

export interface Peer {
  notify(method: string, params: unknown): Promise<void>
  request<Result = unknown>(method: string, params: unknown): Promise<Result>
}

export interface PeerOptions {
  input: Readable
  output: Writable
  /** For a response, `answers` is the method of its request. */
  onMessage(message: RpcMessage, answers: string | undefined): void
  onCall(method: string, params: RpcMessage['params']): unknown
  onEnd(): void
}

/** Waits only while the reader is behind, so that bursts stay fast and memory stays bounded. */
export function write(stream: Writable, data: string): Promise<void> {
  if (!stream.writable) return Promise.resolve()
  return new Promise((resolve) => {
    if (stream.write(data, () => resolve())) resolve()
  })
}

/** JSON-RPC over lines. The ACP SDK is not used, because it refuses to send the faults that tests need. */
export function createPeer({ input, output, onMessage, onCall, onEnd }: PeerOptions): Peer {
  const pending = new Map<RpcMessage['id'], PromiseWithResolvers<unknown> & { method: string }>()
  let lastId = 0
  const send = (message: RpcMessage): Promise<void> =>
    write(output, `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)

  async function answer(id: RpcMessage['id'], method: string, params: unknown): Promise<void> {
    let outcome: RpcMessage
    try {
      outcome = { result: (await onCall(method, params)) ?? {} }
    } catch (error) {
      const { code, message, data } = error instanceof RpcError ? error : new RpcError(-32603, String(error))
      outcome = { error: { code, message, data } }
    }
    if (id !== undefined) await send({ id, ...outcome })
  }

  createInterface({ input })
    .on('line', (line) => {
      const message: RpcMessage = JSON.parse(line)
      const { id, method, params, result, error } = message
      onMessage(message, method ? undefined : pending.get(id)?.method)
      if (method) return void answer(id, method, params)
      if (error) pending.get(id)?.reject(new RpcError(error.code, error.message, error.data))
      else pending.get(id)?.resolve(result)
      pending.delete(id)
    })
    .on('error', onEnd)
    .on('close', onEnd)

  return {
    notify: (method, params) => send({ method, params }),
    request<Result>(method: string, params: unknown) {
      const response = Promise.withResolvers<unknown>()
      pending.set(++lastId, { ...response, method })
      void send({ id: lastId, method, params })
      return response.promise as Promise<Result>
    },
  }
}
