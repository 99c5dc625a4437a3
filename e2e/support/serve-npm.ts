import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'

export interface NpmRegistry {
  url: string
  /** The paths that were asked for. */
  requests: string[]
  /** Publishes a package whose one program is this ES module, and makes it the latest. */
  publish(name: string, version: string, program: string): void
  close(): void
}

/** The least of an npm registry that `npx` needs, on loopback. */
export async function serveNpm(scratch: string): Promise<NpmRegistry> {
  const requests: string[] = []
  const bodies = new Map<string, string | Buffer>()
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url!)
    requests.push(path)
    response.writeHead(bodies.has(path) ? 200 : 404).end(bodies.get(path))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  function publish(name: string, version: string, program: string): void {
    const manifest = { name, version, bin: { agent: 'agent.mjs' } }
    const folder = mkdtempSync(join(scratch, 'published-'))
    mkdirSync(join(folder, 'package'))
    writeFileSync(join(folder, 'package/package.json'), JSON.stringify(manifest))
    writeFileSync(join(folder, 'package/agent.mjs'), `#!/usr/bin/env node\n${program}`)
    const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: folder })
    const file = `${name}/-/${version}.tgz`
    const dist = { tarball: url + file, integrity: `sha512-${hash('sha512', tarball, 'base64')}` }
    const versions = {
      ...JSON.parse(String(bodies.get(`/${name}`) ?? '{}')).versions,
      [version]: { ...manifest, dist },
    }
    bodies
      .set(`/${file}`, tarball)
      .set(`/${name}`, JSON.stringify({ name, versions, 'dist-tags': { latest: version } }))
  }

  return { url, requests, publish, close: () => server.close().closeAllConnections() }
}
