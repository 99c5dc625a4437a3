import { execFileSync } from 'node:child_process'
import { hash, randomBytes } from 'node:crypto'
import { mkdir, readdir, readFile, readlink, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { archives } from '../../test/archives.ts'
import { rawEntry, target } from '../../test/entries.ts'
import { sandbox } from '../../test/sandbox.ts'
import { matchEntry } from '../index.ts'

const script = '#!/bin/sh\necho "hello $1"\n'
const program = { name: 'bin/helper', content: script }

/** Publishes one binary agent whose download is `route`, under a URL that says nothing of its kind. */
async function offerOf(route, { limits, ...fields } = {}) {
  const box = await sandbox()
  box.routes['/download'] = route
  box.publish(rawEntry({ binary: { 'linux-x86_64': target({ archive: `${box.origin}/download`, ...fields }) } }))
  const registry = box.open({ limits })
  const [offer] = (await registry.list()).offers
  const installs = join(box.directory, 'agents')
  const install = (options) => registry.install(offer, options)
  async function expectRefusal(code, options) {
    await expect(install(options)).rejects.toMatchObject({ name: 'RegistryError', code })
    expect(await readdir(box.root, { recursive: true })).toEqual([
      'data',
      'data/agents',
      expect.stringMatching(/^data\/index-/),
    ])
  }
  return { ...box, registry, offer, installs, install, expectRefusal }
}

describe.each(Object.entries(archives))('a %s', (_, build) => {
  test('installs and runs', async () => {
    const body = await build([
      program,
      { name: 'bin/tool', content: script, mode: 0o4777 },
      { name: 'lib/data', content: 'data' },
      { name: 'bin/link', symlink: '../lib/data' },
    ])
    const fields = { sha256: hash('sha256', body).toUpperCase(), args: ['acp'], env: { ACP: '1' } }
    const { install, offer } = await offerOf(body, fields)
    const progress = []
    const launch = await install({ onProgress: (event) => progress.push(event) })

    expect(execFileSync(launch.command, launch.args, { encoding: 'utf8' })).toBe('hello acp\n')
    expect(launch.env).toEqual({ ACP: '1' })
    expect(await readFile(join(launch.command, '../link'), 'utf8')).toBe('data')
    expect((await stat(join(launch.command, '../tool'))).mode & 0o7122).toBe(0o100)
    expect(progress).toContainEqual({ phase: 'download', bytes: body.length, totalBytes: body.length })
    expect(progress.at(-1).phase).toBe('unpack')
    expect(matchEntry(launch, [offer.entry])).toEqual({ entry: offer.entry, version: '1.2.3' })
  })

  test.each([
    ['a path that climbs', { name: '../../../escaped' }],
    ['a path that climbs with backslashes', { name: 'a\\..\\..\\escaped' }],
    ['a path on a drive', { name: 'C:/escaped' }],
    ['a link that climbs', { name: 'bin/link', symlink: '../..' }],
    ['a link in place of the folder', { name: '.', symlink: 'bin' }],
  ])('with %s is refused', async (_, member) => {
    await (await offerOf(await build([program, member]))).expectRefusal('UNSAFE_ARCHIVE')
  })

  test('with an absolute path or link is refused', async () => {
    const { routes, root, expectRefusal } = await offerOf('')
    for (const member of [{ name: join(root, 'escaped') }, { name: 'link', symlink: root }]) {
      routes['/download'] = await build([program, member])
      await expectRefusal('UNSAFE_ARCHIVE')
    }
  })

  test('cannot write through a link', async () => {
    const body = await build([program, { name: 'here', symlink: '.' }, { name: 'here/up', symlink: '..' }])
    await (await offerOf(body)).expectRefusal('INVALID_ARCHIVE')
  })

  test('cannot climb through a chain of links', async () => {
    const body = await build([program, { name: 'bin/here', symlink: '..' }, { name: 'bin/up', symlink: 'here/..' }])
    const { command } = await (await offerOf(body)).install()
    expect(await readlink(join(command, '../up'))).toBe('.')
  })

  test('that unpacks to too much, or to too many entries, is refused', async () => {
    const body = await build([program, { name: 'zeros', content: Buffer.alloc(3_000_000) }])
    await (await offerOf(body, { limits: { unpackedBytes: 100_000 } })).expectRefusal('TOO_LARGE')
    await (await offerOf(body, { limits: { archiveEntries: 1 } })).expectRefusal('TOO_LARGE')
  })

  test('that is cut short is refused', async () => {
    const body = await build([program, { name: 'noise', content: randomBytes(100_000) }])
    await (await offerOf(body.subarray(0, 50_000))).expectRefusal('INVALID_ARCHIVE')
  })

  test('without the program is refused', async () => {
    await (await offerOf(await build([{ name: 'bin/helper/inner' }]))).expectRefusal('INVALID_ARCHIVE')
  })

  test.each(['download', 'unpack'])('can be cancelled in its %s', async (phase) => {
    const { expectRefusal } = await offerOf(await build([program, { name: 'noise', content: randomBytes(300_000) }]))
    const controller = new AbortController()
    const onProgress = (event) => event.phase === phase && controller.abort()
    await expectRefusal('CANCELLED', { signal: controller.signal, onProgress })
  })
})

test.each(['zip', 'tar.gz', 'tar.bz2'])('a %s with a damaged byte is refused', async (kind) => {
  const body = await archives[kind]([{ ...program, content: randomBytes(100_000) }])
  body[50_000] ^= 1
  await (await offerOf(body)).expectRefusal('INVALID_ARCHIVE')
})

describe('a tar', () => {
  test('keeps its folders and hard links', async () => {
    const members = [
      { name: './', type: 'directory' },
      { name: 'real', content: script },
      { name: 'bin/helper', hardlink: './real' },
    ]
    const { command } = await (await offerOf(await archives.tar(members))).install()
    expect(await readFile(command, 'utf8')).toBe(script)
  })

  test.each([{ hardlink: '../download' }, { type: 'fifo' }])('with %o is refused', async (fields) => {
    await (await offerOf(await archives.tar([program, { name: 'odd', ...fields }]))).expectRefusal('UNSAFE_ARCHIVE')
  })

  test('cannot hide its size in padding', async () => {
    const body = gzipSync(Buffer.concat([await archives.tar([program]), Buffer.alloc(1_000_000)]))
    await (await offerOf(body, { limits: { unpackedBytes: 100_000 } })).expectRefusal('TOO_LARGE')
  })
})

describe('a download', () => {
  const begin = (response, headers) => response.writeHead(200, headers).write(script)

  test('may be a bare program, behind a redirect', async () => {
    const { install, routes } = await offerOf((_, response) => response.writeHead(302, { location: '/real' }).end())
    routes['/real'] = script
    expect(execFileSync((await install()).command, ['you'], { encoding: 'utf8' })).toBe('hello you\n')
  })

  test.each([
    ['has the wrong checksum', script, { sha256: '0'.repeat(64) }, 'CHECKSUM_MISMATCH'],
    ['is a web page', '<!doctype html>', {}, 'INVALID_ARCHIVE'],
    ['is empty', '', {}, 'INVALID_ARCHIVE'],
    ['is missing', undefined, {}, 'FETCH_FAILED'],
    [
      'is cut',
      (request, response) => (begin(response, { 'content-length': 999 }), request.socket.end()),
      {},
      'FETCH_FAILED',
    ],
    ['stalls', (_, response) => begin(response), { limits: { stallTimeoutMs: 2000 } }, 'FETCH_FAILED'],
    ['announces too much', (_, response) => begin(response, { 'content-length': 2 ** 31 }), {}, 'TOO_LARGE'],
    ['sends too much', (_, response) => begin(response), { limits: { downloadBytes: 10 } }, 'TOO_LARGE'],
  ])('that %s is refused', async (_, route, fields, code) => {
    await (await offerOf(route, fields)).expectRefusal(code)
  })
})

describe('an install', () => {
  test('is shared by concurrent callers, and then reused', async () => {
    const { install, installs, requests } = await offerOf(script)
    const [first, ...others] = await Promise.all([install(), install(), install()])
    expect(others).toEqual([first, first])
    expect(await readdir(installs)).toHaveLength(1)
    requests.length = 0
    expect(await install()).toEqual(first)
    expect(requests).toEqual([])
  })

  test('is not reused for another checksum', async () => {
    const { install, offer } = await offerOf(script)
    await install()
    offer.plan.target.sha256 = '0'.repeat(64)
    await expect(install()).rejects.toMatchObject({ code: 'CHECKSUM_MISMATCH' })
  })

  test('that lost its program is repaired', async () => {
    const { install } = await offerOf(script)
    await rm((await install()).command)
    expect(await readFile((await install()).command, 'utf8')).toBe(script)
  })

  test("sweeps a killed process's staging folder, but not one in use", async () => {
    const { install, installs } = await offerOf(script)
    for (const name of ['old', 'new']) await mkdir(join(installs, `.staging-${name}123/unpacked`), { recursive: true })
    await utimes(join(installs, '.staging-old123'), 0, 0)
    await install()
    expect(await readdir(installs)).toEqual(['.staging-new123', expect.stringMatching(/^helper@1.2.3@/)])
  })

  test.each(['.staging-site/download', '.staging-backup/notes'])("does not sweep the caller's %s", async (path) => {
    const { install, installs } = await offerOf(script)
    await mkdir(join(installs, path), { recursive: true })
    await utimes(join(installs, path, '..'), 0, 0)
    await install()
    expect(await readdir(installs, { recursive: true })).toContain(path)
  })

  test('says when its folder cannot be made', async () => {
    const { install, installs } = await offerOf(script)
    await writeFile(installs, '')
    await expect(install()).rejects.toMatchObject({ code: 'WRITE_FAILED' })
  })

  test.each(['id', 'version', 'cmd'])('checks the %s of an offer made by hand', async (field) => {
    const { install, offer } = await offerOf(script)
    Object.assign(field === 'cmd' ? offer.plan.target : offer.entry, { [field]: '../../escaped' })
    await expect(install()).rejects.toMatchObject({ code: 'INVALID_ENTRY' })
  })

  test('can be removed, and nothing else can', async () => {
    const { install, installs, registry, root } = await offerOf(script)
    const { command } = await install()
    const lookalike = join(root, 'helper@1.2.3@0123456789ab/helper')
    await mkdir(dirname(lookalike))
    await mkdir(join(installs, 'mine'))

    for (const other of ['npx', installs, join(installs, 'mine/helper'), lookalike]) {
      expect(await registry.uninstall(other)).toBe(false)
    }
    expect([await registry.uninstall(command), await registry.uninstall(command)]).toEqual([true, false])
    expect([await readdir(installs), await readdir(dirname(lookalike))]).toEqual([['mine'], []])
  })
})
