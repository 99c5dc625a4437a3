import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { matchEntry, parseRegistry, planLaunch, starterEntries, updateLaunch } from '../src/index.ts'
import { sandbox } from './sandbox.ts'

const badCall = (field) =>
  expect.objectContaining({ name: 'RegistryError', code: 'BAD_CALL', message: expect.stringContaining(`\`${field}\``) })

async function withBinary() {
  const site = await sandbox()
  site.routes['/agent'] = '#!/bin/sh\n'
  const binary = { 'linux-x86_64': { archive: `${site.origin}/agent`, cmd: './agent' } }
  site.publish({ id: 'agent', name: 'Agent', version: '1.0.0', distribution: { binary } })
  return site
}

test.each([
  ['directory', { directory: undefined }],
  ['platform', { platform: 'linux-x64' }],
  ['limits.stallTimeoutMs', { limits: { stallTimeoutMs: Infinity } }],
  ['limits.downloadBytes', { limits: { downloadBytes: '1GB' } }],
])('a registry with a wrong %s is refused', async (field, options) => {
  const { open } = await sandbox()
  expect(() => open(options)).toThrow(badCall(field))
})

test.each(['', 'localhost:1/index.json'])('the URL %j is blamed, and not the network', async (url) => {
  const { error } = await (await sandbox()).open({ url }).list()
  expect(error.message).toContain('does not start with http')
})

test('a limit that is undefined has its default', async () => {
  const registry = (await withBinary()).open({ limits: { listTimeoutMs: undefined, stallTimeoutMs: undefined } })
  expect(await registry.list()).toMatchObject({ source: 'live', error: undefined })
})

test('a wrong argument of a method is named', async () => {
  const registry = (await withBinary()).open()
  const [offer] = (await registry.list()).offers
  const signal = new AbortController()
  for (const wrong of [undefined, 'agent', offer.entry]) {
    await expect(registry.install(wrong)).rejects.toEqual(badCall('offer'))
  }
  await expect(registry.install(offer, { signal })).rejects.toEqual(badCall('signal'))
  await expect(registry.list({ signal })).rejects.toEqual(badCall('signal'))
  await expect(registry.uninstall(await registry.install(offer))).rejects.toEqual(badCall('command'))
})

test.each(['download', 'unpack'])('an error of onProgress in the %s phase comes back as it is', async (failing) => {
  const { open, directory } = await withBinary()
  const [offer] = (await open().list()).offers
  const error = new Error('The bar is gone')
  function onProgress({ phase }) {
    if (phase === failing) throw error
  }
  await expect(open().install(offer, { onProgress })).rejects.toBe(error)
  expect(await readdir(join(directory, 'agents'))).toEqual([])
})

test('the pure functions name a wrong argument, and a plan needs no host', () => {
  const entries = starterEntries()
  const { launch } = planLaunch(entries.find(({ distribution }) => distribution.npx))
  expect(launch.command).toBe('npx')
  expect(() => parseRegistry('{"agents": []}')).toThrow('JSON.parse')
  expect(() => planLaunch(entries[0], { platform: 'linux' })).toThrow(badCall('platform'))
  expect(() => matchEntry('npx -y demo', entries)).toThrow(badCall('server.command'))
  expect(() => matchEntry(launch, { entries })).toThrow(badCall('entries'))
  expect(() => updateLaunch({ command: 'agent', args: '--acp' }, launch)).toThrow(badCall('server.args'))
})
