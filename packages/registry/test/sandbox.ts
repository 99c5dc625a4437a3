import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import { connect, createServer as createSocketServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { onTestFinished, vi } from 'vitest'
import { createRegistry } from '../src/node/index.ts'

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.closeAllConnections?.()
    server.close()
  })
  return `127.0.0.1:${server.address().port}`
}

/** A route is a body or a request handler. */
export async function serve(routes = {}) {
  const requests = []
  const host = await listen(
    createServer((request, response) => {
      requests.push(request.url)
      const route = routes[request.url]
      if (typeof route === 'function') route(request, response)
      else if (route === undefined) response.writeHead(404).end()
      else response.end(route)
    }),
  )
  return { origin: `http://${host}`, routes, requests }
}

/** A SOCKS 5 proxy that takes host names, and leads each of them to loopback. */
export async function serveSocks() {
  const asked = []
  const server = createSocketServer(async (socket) => {
    await once(socket, 'data')
    socket.write(Buffer.from([5, 0]))
    const [request] = await once(socket, 'data')
    const port = request.readUInt16BE(request.length - 2)
    asked.push(`${request.subarray(5, -2)}:${port}`)
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => {})
  })
  return { host: await listen(server), asked }
}

/** A scratch folder, a loopback registry, and no proxy. */
export async function sandbox() {
  for (const name of ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy']) {
    vi.stubEnv(name, '')
    vi.stubEnv(name.toUpperCase(), '')
  }
  const root = await mkdtemp(join(tmpdir(), 'acp-registry-'))
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await rm(root, { recursive: true })
  })
  const server = await serve()
  const directory = join(root, 'data')
  return {
    ...server,
    root,
    directory,
    publish: (...agents) => (server.routes['/index.json'] = JSON.stringify({ version: '1.0.0', agents })),
    open: (options = {}) =>
      createRegistry({ directory, url: `${server.origin}/index.json`, platform: 'linux-x86_64', ...options }),
  }
}
