import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { entry, rawEntry, target } from '../test/entries.ts'
import { parseRegistry, starterEntries } from './index.ts'

const npx = { npx: { package: 'helper@1.2.3' } }
const binary = (fields) => ({ binary: { 'linux-x86_64': target(fields) } })

test.each([
  [null, 'the entry'],
  [rawEntry(npx, { id: '../up' }), 'id'],
  [rawEntry(npx, { id: '__proto__' }), 'id'],
  [rawEntry(npx, { version: '1/../..' }), 'version'],
  [rawEntry(npx, { name: '' }), 'name'],
  [rawEntry(undefined), 'distribution'],
  [rawEntry({ npx: { package: '--call=id' } }), 'distribution.npx.package'],
  [rawEntry({ npx: { package: 'helper@npm:other' } }), 'distribution.npx.package'],
  [rawEntry({ npx: { package: 'user/repository' } }), 'distribution.npx.package'],
  [rawEntry({ uvx: { package: 'git+https://example.test/x' } }), 'distribution.uvx.package'],
  [rawEntry({ npx: { package: 'helper', args: '--acp' } }), 'distribution.npx.args'],
  [rawEntry(binary({ archive: 'file:///agent.zip' })), 'distribution.binary.linux-x86_64.archive'],
  [rawEntry(binary({ sha256: 'abc' })), 'distribution.binary.linux-x86_64.sha256'],
  ...['../x', 'a\\..\\..\\x', '/bin/sh', 'C:\\x.exe', './'].map((cmd) => [
    rawEntry(binary({ cmd })),
    'distribution.binary.linux-x86_64.cmd',
  ]),
])('skips a bad entry alone and names its flaw (%#)', (bad, field) => {
  const { entries, skipped } = parseRegistry({ agents: [bad, rawEntry(npx, { id: 'good' })] })
  expect(entries.map(({ id }) => id)).toEqual(['good'])
  expect(skipped).toEqual([{ index: 0, reason: expect.stringContaining(`${field} must`) }])
})

test('a bad package or build costs only itself', () => {
  const targets = { 'linux-x86_64': target(), 'windows-x86_64': target({ cmd: 'C:\\x.exe' }) }
  const { distribution } = entry({ npx: { package: '--call=id' }, binary: targets })
  expect(distribution).toEqual({ binary: { 'linux-x86_64': expect.objectContaining({ cmd: 'bin/helper' }) } })
})

test("keeps the licence's URL if it is http(s), also when the entry is read back from the cache", () => {
  const parsed = entry(npx, { license_url: 'https://example.test/terms' })
  expect(entry(npx, parsed).licenseUrl).toBe('https://example.test/terms')
  expect(entry(npx, { license_url: 'javascript:alert(1)' }).licenseUrl).toBeUndefined()
})

test('keeps the first of two entries with one id', () => {
  const { entries, skipped } = parseRegistry({ agents: [rawEntry(npx), rawEntry(npx, { name: 'Impostor' })] })
  expect(entries.map(({ name }) => name)).toEqual(['Helper'])
  expect(skipped).toEqual([{ index: 1, reason: 'id helper is already taken' }])
})

test('accepts unknown keys, distributions and platforms', () => {
  const { distribution } = entry({ ...npx, docker: 1, binary: { 'plan9-mips': 1 } }, { stars: 5 })
  expect(distribution).toEqual({ npx: { package: 'helper@1.2.3', args: [], env: {} }, binary: {} })
})

test('drops links that are not http(s), and keeps the entry', () => {
  const parsed = entry(npx, { website: 'javascript:alert(1)', icon: 7, repository: 'https://example.test/r' })
  expect([parsed.website, parsed.icon, parsed.repository]).toEqual([undefined, undefined, 'https://example.test/r'])
})

test('refuses what is not an index, or is too long', () => {
  expect(() => parseRegistry([])).toThrow(expect.objectContaining({ code: 'INVALID_INDEX' }))
  expect(() => parseRegistry({ agents: Array(2001) })).toThrow(expect.objectContaining({ code: 'TOO_LARGE' }))
})

test('accounts for every entry, whatever it holds', async () => {
  const agent = fc.oneof(
    fc.jsonValue(),
    fc.jsonValue().map((value) => rawEntry({ npx: value, binary: value })),
  )
  const property = fc.property(fc.array(agent), (agents) => {
    const { entries, skipped } = parseRegistry({ agents })
    expect(entries.length + skipped.length).toBe(agents.length)
  })
  await fc.assert(property, { seed: 1 })
})

test('the starter entries are valid', () => {
  expect(parseRegistry({ agents: starterEntries() })).toEqual({ entries: starterEntries(), skipped: [] })
})
