import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { anthropicMessages } from './anthropic-messages.ts'
import { geminiContent } from './gemini-content.ts'
import { nextReply, type Aliases } from './next-reply.ts'
import { openaiChat } from './openai-chat.ts'
import { openaiResponses } from './openai-responses.ts'
import type { Conversation, ModelApi, Output, Reply } from './types.ts'
import { MOCK_USAGE } from './wire.ts'

export interface MockRequest extends Conversation {
  path: string
  model: string | undefined
  headers: IncomingMessage['headers']
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read whatever the client sent
  body: any
  reply: Reply
}

export interface MockModel {
  readonly port: number
  /** `http://127.0.0.1:<port>` */
  readonly url: string
  /** Every model request so far. Those without `tools` are side requests, such as for a title. */
  readonly requests: MockRequest[]
  /** From now on, a message that holds these words is played as if they were the directives. */
  alias(words: string, directives: string): void
  close(): Promise<void>
}

const ROUTES: [RegExp, ModelApi<MockRequest['body']>][] = [
  [/\/messages$/, anthropicMessages],
  [/\/responses$/, openaiResponses],
  [/\/chat\/completions$/, openaiChat],
  [/:(streamG|g)enerateContent$/, geminiContent],
]

/** A model server on loopback whose replies are scripted by the prompt. It accepts any API key. */
export async function startMockModel({ port = 0 }: { port?: number } = {}): Promise<MockModel> {
  const requests: MockRequest[] = []
  const aliases = new Map<string, string>()
  const server = createServer((request, response) => {
    handle(request, response, requests, aliases).catch((error) => {
      if (response.headersSent) response.destroy()
      else fail(response, 400, `The mock model could not answer: ${error}`)
    })
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const address = server.address() as AddressInfo
  return {
    port: address.port,
    url: `http://127.0.0.1:${address.port}`,
    requests,
    alias: (words, directives) => void aliases.set(words, directives),
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}

async function handle(
  request: IncomingMessage,
  response: ServerResponse,
  requests: MockRequest[],
  aliases: Aliases,
): Promise<void> {
  const [path = ''] = (request.url ?? '').split('?')
  if (/count_?tokens$/i.test(path)) {
    return sendJson(response, 200, { input_tokens: MOCK_USAGE.input, totalTokens: MOCK_USAGE.input })
  }
  const api = ROUTES.find(([pattern]) => pattern.test(path))?.[1]
  if (!api || request.method !== 'POST') return fail(response, 404)

  const body = JSON.parse(await readText(request))
  const conversation = api.parse(body)
  const reply = nextReply(conversation, aliases)
  const model = body.model ?? /\/models\/(.+):/.exec(path)?.[1]
  requests.push({ ...conversation, path, model, headers: request.headers, body, reply })
  if (reply.status) return fail(response, reply.status)

  const streaming = body.stream === true || path.endsWith(':streamGenerateContent')
  if (streaming) response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' })
  const whole = await api.send(reply, body, outputTo(response, streaming, reply.delayMs))
  if (streaming) response.end()
  else sendJson(response, 200, whole)
}

function outputTo(response: ServerResponse, streaming: boolean, delayMs: number | undefined): Output {
  return {
    async *words(text = '') {
      for (const [word] of text.matchAll(/\S+\s*/g)) {
        if (response.destroyed) return
        yield word
        if (delayMs) await sleep(delayMs)
      }
    },
    event(data, name) {
      if (!streaming) return
      const line = `data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`
      response.write(name ? `event: ${name}\n${line}` : line)
    },
  }
}

function fail(response: ServerResponse, code: number, message = `Mock error ${code}`): void {
  sendJson(response, code, { type: 'error', error: { code, type: 'mock_error', message } })
}

function sendJson(response: ServerResponse, status: number, value: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value))
}
