import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { Service, type Context } from '@deepseek-ai/cordis'
import type { Json } from '../../support/transcript.ts'

interface Route {
  path: string
  handler(request: IncomingMessage, response: ServerResponse): unknown
}

/** Follows packages/host/webserver/src/index.ts at commit 032cd27. What no route claims is refused, as in dsh. */
export class WebServer extends Service {
  readonly routes = new Set<Route>()
  readonly server = createServer((request, response) => {
    const route = [...this.routes].find(({ path }) => `${request.url}/`.startsWith(`${path}/`))
    if (route) route.handler(request, response)
    else response.writeHead(request.method === 'GET' ? 404 : 405).end()
  })

  constructor(ctx: Context) {
    super(ctx, 'webServer')
    ctx.effect(() => () => this.server.close().closeAllConnections())
  }

  async [Service.init](): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port
  }

  getOrigin(): string {
    return `http://localhost:${this.port}`
  }

  register(route: Route): () => void {
    this.routes.add(route)
    return () => void this.routes.delete(route)
  }
}

/**
 * Follows packages/client/connection/src/{index,rpc-host}.ts at commits 1511a6e and 1fdd612, without the login.
 * As there, `rpc.handle` reads `webServer`, which the service does not inject, and so never gets to serve anything.
 */
export class Connection extends Service {
  static inject = ['credentials']
  readonly routes = new Map<string, (request: Request) => Promise<Response>>()

  constructor(ctx: Context) {
    super(ctx, 'connection')
    ctx.inject(['webServer'], (scope: Json) => {
      scope.effect(() => scope.webServer.register({ path: '/api', handler: this.bridge.bind(this) }))
    })
  }

  get rpc(): object {
    const owner: Json = this.ctx
    return { handle: (path: string) => owner.effect(() => owner.webServer.register({ path })) }
  }

  get fetch(): object {
    const owner = this.ctx
    const register = ({ path, fetch }: Json): unknown =>
      owner.effect(() => {
        if (this.routes.has(path)) throw new Error(`exact Fetch route "${path}" is already registered`)
        this.routes.set(path, fetch)
        return () => void this.routes.delete(path)
      })
    return { register }
  }

  private async bridge(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const closed = new AbortController()
    outgoing.on('close', () => closed.abort())
    const { url, method, headers }: Json = incoming
    const request = new Request(`http://dsh${url}`, {
      method,
      headers,
      body: await text(incoming),
      signal: closed.signal,
    })
    const response = (await this.routes.get(url)?.(request)) ?? new Response('not found', { status: 404 })
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text())
  }
}
