import { expect, test } from 'vitest'
import { entry, target } from '../test/entries.ts'
import { planLaunch, toPlatform } from './index.ts'

const builds = (...platforms) => Object.fromEntries(platforms.map((name) => [name, target({ cmd: name })]))

test.each([
  ['npx', '@maker/cli@1.2.3', ['-y', '@maker/cli@1.2.3', 'acp']],
  ['uvx', 'helper==1.2.3', ['helper==1.2.3', 'acp']],
  ['uvx', 'helper@1.2.3', ['helper@1.2.3', 'acp']],
])('runs %s %s by its package, with its args and env', (runner, spec, args) => {
  const plan = planLaunch(entry({ [runner]: { package: spec, args: ['acp'], env: { ACP: '1' } } }), {})
  expect(plan).toEqual({
    kind: 'package',
    runner,
    runnerMissing: false,
    launch: { command: runner, args, env: { ACP: '1' } },
  })
})

test.each([
  ['darwin', 'arm64', 'darwin-aarch64'],
  ['darwin', 'x64', 'darwin-x86_64'],
  ['linux', 'arm64', 'linux-aarch64'],
  ['linux', 'x64', 'linux-x86_64'],
  ['win32', 'arm64', 'windows-aarch64'],
  ['win32', 'x64', 'windows-x86_64'],
])('picks the build for %s on %s', (os, arch, name) => {
  const platform = toPlatform({ os, arch })
  const binary = builds('linux-x86_64-musl', 'darwin-x86_64', name)
  expect(planLaunch(entry({ binary }), { platform })).toMatchObject({ target: { cmd: name }, libcMismatch: false })
})

test('on musl, prefers a musl build and flags a plain one', () => {
  const host = { platform: toPlatform({ os: 'linux', arch: 'x64', musl: true }) }
  expect(planLaunch(entry({ binary: builds('linux-x86_64', 'linux-x86_64-musl') }), host)).toMatchObject({
    target: { cmd: 'linux-x86_64-musl' },
    libcMismatch: false,
  })
  expect(planLaunch(entry({ binary: builds('linux-x86_64') }), host)).toMatchObject({ libcMismatch: true })
})

test.each(['linux-x86_64', toPlatform({ os: 'freebsd', arch: 'x64' })])('says that %s has no build', (platform) => {
  const platforms = ['darwin-x86_64', 'linux-x86_64-musl']
  expect(planLaunch(entry({ binary: builds(...platforms) }), { platform })).toEqual({ kind: 'unsupported', platforms })
})

test('reads a cmd with backslashes', () => {
  const agent = entry({ binary: { 'windows-x86_64': target({ cmd: './bin\\helper.exe' }) } })
  expect(planLaunch(agent, { platform: 'windows-x86_64' }).target.cmd).toBe('bin/helper.exe')
})

test('passes over a missing runner only when there is another way', () => {
  const agent = entry({ npx: { package: 'helper' }, binary: builds('linux-x86_64') })
  expect(planLaunch(agent, { platform: 'linux-x86_64' }).kind).toBe('package')
  expect(planLaunch(agent, { platform: 'linux-x86_64', missingRunners: ['npx'] }).kind).toBe('binary')
  expect(planLaunch(agent, { platform: 'linux-aarch64', missingRunners: ['npx'] }).runnerMissing).toBe(true)
})
