import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { rawEntry, target } from '../../test/entries.ts'
import { listen, sandbox, serve, serveSocks } from '../../test/sandbox.ts'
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
    const error = {
      code: 'FETCH_FAILED',
      message: expect.stringContaining('HTTP 404'),
      text: expect.objectContaining({ zh: expect.stringMatching(/^无法下载 .*HTTP 404/) }),
    }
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

  test('may speak SOCKS 5, and then looks the name up itself', async () => {
    const { open, publish, origin, requests } = await sandbox()
    publish(rawEntry(npx))
    const proxy = await serveSocks()
    vi.stubEnv('ALL_PROXY', `socks5://${proxy.host}`)
    const url = new URL('/index.json', origin.replace('127.0.0.1', 'localhost'))
    expect((await open({ url: url.href }).list()).source).toBe('live')
    expect([proxy.asked, requests]).toEqual([[url.host], ['/index.json']])
  })

  test('of an unknown kind is refused, without showing its password', async () => {
    const { open, origin, requests } = await sandbox()
    vi.stubEnv('ALL_PROXY', origin.replace('http://', 'ftp://me:secret@'))
    const { error } = await open().list()
    expect([error.message, requests]).toEqual([
      expect.stringContaining('(the proxy is not an http, https or socks address)'),
      [],
    ])
  })

  test.each(['http://', ''])(
    'at %j is asked for a tunnel to an https URL, and its refusal is reported',
    async (scheme) => {
      const { open, origin } = await sandbox()
      const tunnels = []
      const proxy = createServer().on('connect', (request, socket) => {
        tunnels.push(request.url)
        socket.end('HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n')
      })
      vi.stubEnv('HTTPS_PROXY', scheme + (await listen(proxy)))
      const { error } = await open({ url: origin.replace('http', 'https') }).list()
      expect(tunnels).toEqual([new URL(origin).host])
      expect(error.message).toContain('HTTP 407')
    },
  )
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

test('offers an npm agent that is installed in another version', async () => {
  const { open, publish, root } = await sandbox()
  const [bin, home] = [join(root, 'bin'), join(root, 'lib/node_modules/@maker/cli')]
  for (const folder of [bin, home]) await mkdir(folder, { recursive: true })
  await writeFile(join(home, 'package.json'), '{"name":"@maker/cli","version":"0.9.0","bin":{"maker":"cli.js"}}')
  await writeFile(join(home, 'cli.js'), '', { mode: 0o755 })
  await symlink(join(home, 'cli.js'), join(bin, 'maker'))
  vi.stubEnv('PATH', bin)
  const entryFor = (version) =>
    rawEntry({ npx: { package: `@maker/cli@${version}`, args: ['--acp'], env: { A: '1' } } }, { id: version })
  publish(entryFor('1.0.0'), entryFor('0.9.0'))
  const registry = open()
  const [newer, same] = (await registry.list()).offers

  expect([newer.programOnPath, newer.versionOnPath, same.programOnPath]).toEqual([
    join(bin, 'maker'),
    '0.9.0',
    undefined,
  ])
  expect((await registry.install(newer)).command).toBe('npx')
  expect(await registry.install(newer, { useProgramOnPath: true })).toEqual({
    command: join(bin, 'maker'),
    args: ['--acp'],
    env: { A: '1' },
  })
})

test.each([
  ['SIGTERM', 0],
  ['SIGKILL', 1],
])('a download whose process gets %s leaves %i folders, and none after the next listing', async (signal, left) => {
  const { open, publish, routes, origin, directory } = await sandbox()
  publish(rawEntry({ binary: { 'linux-x86_64': target({ archive: `${origin}/slow` }) } }))
  const downloading = new Promise((resolve) => (routes['/slow'] = resolve))
  const child = fork(new URL('../../test/install-first.ts', import.meta.url), [directory, `${origin}/index.json`], {
    execArgv: [],
  })
  await downloading
  const installs = join(directory, 'agents')
  await open().list({ offline: true })
  expect(await readdir(installs)).toHaveLength(1)

  child.kill(signal)
  await once(child, 'exit')
  expect(await readdir(installs)).toHaveLength(left)
  await open().list({ offline: true })
  expect(await readdir(installs)).toEqual([])
})
