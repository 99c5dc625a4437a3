import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { rawEntry, target } from '../../test/entries.ts'
import { listen, sandbox, serve } from '../../test/sandbox.ts'
import { starterEntries } from '../index.ts'

const npx = { npx: { package: 'helper@1.2.3' } }
const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>'
const svgUrl = `data:image/svg+xml;base64,${btoa(svg)}`
const hang = () => {}

describe('listing', () => {
  test('is live, then cached for another process when the server fails', async () => {
    const { open, publish, routes, origin } = await sandbox()
    publish(rawEntry(npx, { icon: `${origin}/icon.svg` }), 'junk')
    routes['/icon.svg'] = svg
    const live = await open().list()
    expect(live).toMatchObject({ source: 'live', offers: [{ iconDataUrl: svgUrl }], skipped: [{ index: 1 }] })

    delete routes['/index.json']
    const error = { code: 'FETCH_FAILED', message: expect.stringContaining('HTTP 404') }
    expect(await open().list()).toEqual({ ...live, source: 'cached', error })
  })

  test.each([
    ['a login page', '<html>', 'INVALID_INDEX'],
    ['other JSON', '{}', 'INVALID_INDEX'],
    ['an oversized body', ' '.repeat(2000), 'TOO_LARGE'],
    ['silence', hang, 'FETCH_FAILED'],
    ['a redirect loop', (_, response) => response.writeHead(302, { location: '/index.json' }).end(), 'FETCH_FAILED'],
  ])('is built in when the answer is %s', async (_, route, code) => {
    const { open, routes } = await sandbox()
    routes['/index.json'] = route
    const listing = await open({ limits: { indexBytes: 1000, listTimeoutMs: route === hang ? 50 : 20_000 } }).list()
    expect(listing).toMatchObject({ source: 'built-in', fetchedAt: undefined, error: { code } })
    expect(listing.offers.map(({ entry }) => entry)).toEqual(starterEntries())
  })

  test('offline, touches neither network nor disk', async () => {
    const { open, requests, root } = await sandbox()
    expect(await open().list({ offline: true })).toMatchObject({ source: 'built-in', error: undefined })
    expect([requests, await readdir(root)]).toEqual([[], []])
  })

  test('can be cancelled', async () => {
    const { open, routes } = await sandbox()
    const controller = new AbortController()
    routes['/index.json'] = () => controller.abort()
    await expect(open().list({ signal: controller.signal })).rejects.toMatchObject({ code: 'CANCELLED' })
  })

  test("keeps the URL's secrets out of errors, and survives a URL that is none", async () => {
    const { open, origin } = await sandbox()
    for (const url of [`${origin.replace('//', '//me:secret@')}/none?token=secret`, 'secret']) {
      const { error } = await open({ url }).list()
      expect(error.code).toBe('FETCH_FAILED')
      expect(error.message).not.toContain('secret')
    }
  })
})

describe('the cache', () => {
  test.each([
    ['cut short', (text) => text.slice(0, -5)],
    ['of another format', (text) => text.replace('"format":1', '"format":2')],
  ])('is ignored when %s', async (_, damage) => {
    const { open, publish, directory } = await sandbox()
    publish(rawEntry(npx))
    await open().list()
    const file = join(directory, ...(await readdir(directory)))
    await writeFile(file, damage(await readFile(file, 'utf8')))
    expect((await open().list({ offline: true })).source).toBe('built-in')
  })

  test('belongs to one URL', async () => {
    const { open, publish, origin } = await sandbox()
    publish(rawEntry(npx))
    await open().list()
    expect((await open({ url: `${origin}/other.json` }).list()).source).toBe('built-in')
  })

  test('is kept in memory when it cannot be written', async () => {
    const { open, publish, directory } = await sandbox()
    publish(rawEntry(npx))
    await writeFile(directory, 'a file in the way')
    const registry = open()
    expect((await registry.list()).source).toBe('live')
    expect((await registry.list({ offline: true })).source).toBe('cached')
  })
})

test("fetches an icon once, only from the index's origin, and only a small SVG", async () => {
  const { open, publish, routes, requests, origin } = await sandbox()
  const elsewhere = await serve({ '/good': svg })
  Object.assign(routes, { '/good': svg, '/big': svg.padEnd(40_000), '/page': '<html>' })
  const icons = [`${origin}/good`, `${origin}/big`, `${origin}/page`, `${origin}/none`, `${elsewhere.origin}/good`]
  publish(...icons.map((icon, index) => rawEntry(npx, { id: `a${index}`, icon })))

  await open().list()
  const { offers } = await open().list()
  expect(offers.map(({ iconDataUrl }) => iconDataUrl)).toEqual([svgUrl, undefined, undefined, undefined, undefined])
  expect(requests.filter((path) => path === '/good')).toHaveLength(1)
  expect(elsewhere.requests).toEqual([])
})

describe('a proxy', () => {
  test('carries the request, unless NO_PROXY names the host', async () => {
    const { open, publish, origin, requests } = await sandbox()
    const proxy = await serve({ [`${origin}/index.json`]: publish(rawEntry(npx)) })
    vi.stubEnv('HTTP_PROXY', proxy.origin)
    expect((await open().list()).source).toBe('live')
    expect([proxy.requests.length, requests.length]).toEqual([1, 0])

    vi.stubEnv('NO_PROXY', '127.0.0.1')
    await open().list()
    expect([proxy.requests.length, requests.length]).toEqual([1, 1])
  })

  test('is asked for a tunnel to an https URL, and its refusal is reported', async () => {
    const { open, origin } = await sandbox()
    const tunnels = []
    const proxy = createServer().on('connect', (request, socket) => {
      tunnels.push(request.url)
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n')
    })
    vi.stubEnv('HTTPS_PROXY', `http://${await listen(proxy)}`)
    const { error } = await open({ url: origin.replace('http', 'https') }).list()
    expect(tunnels).toEqual([new URL(origin).host])
    expect(error.message).toContain('HTTP 407')
  })
})

test('says what PATH has and lacks, and uses a same-named program only when asked', async () => {
  const { open, publish, root, origin } = await sandbox()
  const bin = join(root, 'bin')
  await mkdir(bin)
  for (const name of ['npx', 'helper', 'cli']) await writeFile(join(bin, name), '', { mode: 0o755 })
  vi.stubEnv('PATH', bin)
  publish(
    rawEntry({ npx: { package: '@maker/cli@1.0.0' } }, { id: 'node' }),
    rawEntry({ uvx: { package: 'helper' } }, { id: 'python' }),
    rawEntry({ binary: { 'linux-x86_64': target({ archive: `${origin}/none`, args: ['acp'] }) } }, { id: 'native' }),
    rawEntry({ binary: { 'darwin-aarch64': target() } }, { id: 'mac' }),
  )
  const registry = open()
  const { offers } = await registry.list()
  const [node, python, native, mac] = offers

  expect(offers.map(({ programOnPath }) => programOnPath)).toEqual([
    undefined,
    undefined,
    join(bin, 'helper'),
    undefined,
  ])
  expect(await registry.install(node)).toEqual({ command: 'npx', args: ['-y', '@maker/cli@1.0.0'], env: {} })
  await expect(registry.install(python)).rejects.toMatchObject({ code: 'RUNNER_MISSING' })
  await expect(registry.install(mac)).rejects.toMatchObject({ code: 'UNSUPPORTED_PLATFORM' })
  await expect(registry.install(native)).rejects.toMatchObject({ code: 'FETCH_FAILED' })
  expect(await registry.install(native, { useProgramOnPath: true })).toEqual({
    command: join(bin, 'helper'),
    args: ['acp'],
    env: {},
  })
})
