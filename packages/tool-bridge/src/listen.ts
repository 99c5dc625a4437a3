import { once } from 'node:events'
import { createServer, STATUS_CODES } from 'node:http'
import type { IncomingMessage } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import type { Clients } from './clients.ts'

const HOST = '127.0.0.1'

export interface Listener {
  url: string
  close(): Promise<void>
}

/** Listens on a free loopback port, and hands each request to the clients that its token names. */
export async function listen(authorize: (token: string) => Clients | undefined): Promise<Listener> {
  const server = createServer().listen(0, HOST).unref()
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  const hosts = [`${HOST}:${port}`, `localhost:${port}`]
  const sockets = new Set<Socket>()

  // 403 for a bad token too: on 401, MCP clients start an OAuth sign-in.
  function admit({ headers }: IncomingMessage): Clients | undefined {
    const isLocal =
      hosts.includes(headers.host ?? '') &&
      (headers.origin === undefined || headers.origin === `http://${headers.host}`)
    const token = /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1]
    return isLocal && token ? authorize(token) : undefined
  }

  // A failed accept, as when descriptors run out, costs that one connection and not the host.
  server.on('error', () => {})

  server.on('connection', (socket) => {
    sockets.add(socket.unref())
    socket.once('close', () => sockets.delete(socket))
  })

  server.on('request', (request, response) => {
    const clients = admit(request)
    if (clients) clients.serveHttp(request, response).catch(() => response.destroy())
    else response.writeHead(403, { connection: 'close' }).end(STATUS_CODES[403])
  })

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    socket.once('end', () => socket.destroy())
    const clients = admit(request)
    if (!clients) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy())
      return
    }
    socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: mcp\r\n\r\n')
    socket.unshift(head)
    clients.serveSocket(socket).catch(() => socket.destroy())
  })

  return {
    url: `http://${HOST}:${port}/mcp`,
    async close() {
      server.close()
      // Lets the last answers leave.
      await setImmediate()
      for (const socket of sockets) socket.destroy()
    },
  }
}
