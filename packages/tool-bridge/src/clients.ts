import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node'
import type { Server, Transport } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { createToolServer, type Served } from './create-tool-server.ts'
import { outlastTimeLimit } from './outlast-time-limit.ts'
import { readResult, readTools } from './read-answers.ts'
import type { EndpointOptions } from './types.ts'

const MAX_MESSAGE_BYTES = 16 * 1024 * 1024
/** Agents reconnect without saying goodbye, so the oldest connection makes way. */
const MAX_CLIENTS = 32

/** The MCP clients that hold one endpoint's token. */
export class Clients {
  readonly #options: Served
  readonly #closed = new AbortController()
  readonly #servers = new Set<Server>()

  constructor(options: EndpointOptions) {
    const { timeLimitMs } = options
    const call: EndpointOptions['call'] = async (request) => readResult(await options.call(request))
    this.#options = {
      name: options.name,
      tools: async () => readTools(await options.tools()),
      call: timeLimitMs ? outlastTimeLimit(call, timeLimitMs, this.#closed.signal) : call,
    }
  }

  async serveHttp(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sessionId = request.headers['mcp-session-id']
    const transport = sessionId ? this.#findSession(String(sessionId)) : await this.#createSession()
    if (transport) await transport.handleRequest(request, response)
    else response.writeHead(404).end('Unknown session')
  }

  /** Serves the relay, whose socket carries the agent's stdio byte for byte. */
  async serveSocket(socket: Duplex): Promise<void> {
    const transport = new StdioServerTransport(socket, socket, { maxBufferSize: MAX_MESSAGE_BYTES })
    const server = await this.#connect(transport, () => socket.end(() => socket.destroy()))
    this.#admit(server)
    socket.once('close', () => void server.close().catch(ignore))
  }

  toolsChanged(): void {
    for (const server of this.#servers) server.sendToolListChanged().catch(ignore)
  }

  async close(): Promise<void> {
    this.#closed.abort()
    // Lets aborted calls answer first. A client whose stream just ends waits out its timeout.
    await setImmediate()
    await Promise.allSettled([...this.#servers].map((server) => server.close()))
  }

  #findSession(sessionId: string): NodeStreamableHTTPServerTransport | undefined {
    return [...this.#servers]
      .map((server) => server.transport)
      .filter((transport) => transport instanceof NodeStreamableHTTPServerTransport)
      .find((transport) => transport.sessionId === sessionId)
  }

  async #createSession(): Promise<NodeStreamableHTTPServerTransport> {
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      maxRequestBodySize: MAX_MESSAGE_BYTES,
      onsessioninitialized: () => this.#admit(server),
    })
    const server = await this.#connect(transport)
    return transport
  }

  async #connect(transport: Transport, onClose?: () => void): Promise<Server> {
    const server = createToolServer(this.#options, this.#closed.signal)
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- not an EventTarget
    server.onclose = () => {
      this.#servers.delete(server)
      onClose?.()
    }
    await server.connect(transport)
    return server
  }

  #admit(server: Server): void {
    this.#servers.add(server)
    const [oldest] = this.#servers
    if (this.#closed.signal.aborted) server.close().catch(ignore)
    else if (this.#servers.size > MAX_CLIENTS) oldest?.close().catch(ignore)
  }
}

/** For sends and closes that fail only because the client has gone. */
function ignore(): void {}
