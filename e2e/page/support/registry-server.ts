import { execFileSync } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { scriptedAgentCommand } from '@dsh-llm-acp/testkit'

const PLATFORM = `linux-${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}`

/** A registry on loopback. Change `agents` to change its index; any other path is an empty page. */
export async function startRegistry() {
  const files = new Map()
  let gate = Promise.resolve()
  const server = createServer(async (request, response) => {
    if (request.url.startsWith('/registry.json')) {
      await registry.indexReady
      return response.writeHead(registry.status).end(JSON.stringify({ agents: registry.agents }))
    }
    const file = files.get(request.url) ?? Buffer.alloc(0)
    response.writeHead(200, { 'content-length': file.length }).write(file.subarray(0, file.length / 2))
    if (request.url.endsWith('.tar.gz')) await gate
    response.end(file.subarray(file.length / 2))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`

  function publish(path, content) {
    files.set(path, Buffer.from(content))
    return origin + path
  }

  const registry = {
    origin,
    url: `${origin}/registry.json`,
    agents: [],
    status: 200,
    indexReady: undefined,
    icon: (id, shapes) =>
      publish(`/${id}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${shapes}</svg>`),

    /** An entry whose archive holds the scripted agent. */
    binaryEntry({ id, version, ...entry }, target = {}) {
      const content = packAgent({ name: id, version })
      const sha256 = createHash('sha256').update(content).digest('hex')
      const archive = publish(`/${id}-${version}.tar.gz`, content)
      return {
        id,
        version,
        ...entry,
        distribution: { binary: { [PLATFORM]: { archive, cmd: './acp-agent', sha256, ...target } } },
      }
    },

    /** Downloads stop half-way until the returned function is called. */
    holdDownloads() {
      const { promise, resolve } = Promise.withResolvers()
      gate = promise
      return resolve
    },

    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  return registry
}

export function commandLine({ command, args }) {
  return [command, ...args].map((word) => `'${word}'`).join(' ')
}

function packAgent(options) {
  const folder = mkdtempSync(join(tmpdir(), 'acp-archive-'))
  writeFileSync(join(folder, 'acp-agent'), `#!/bin/sh\nexec ${commandLine(scriptedAgentCommand(options))}\n`, {
    mode: 0o755,
  })
  writeFileSync(join(folder, 'padding'), randomBytes(2_000_000))
  const archive = execFileSync('tar', ['-cz', 'acp-agent', 'padding'], { cwd: folder, maxBuffer: Infinity })
  rmSync(folder, { recursive: true })
  return archive
}
