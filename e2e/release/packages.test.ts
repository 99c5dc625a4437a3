import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { REPOSITORY } from '../support/index.ts'
import { LIBRARIES, PACKAGES, readManifest, readmeBlock } from './checkout.ts'
import { runExample } from './run-example.ts'
import { run } from './run.ts'

const project = join(inject('scratch'), 'packages')
const installed = (name) => join(project, 'node_modules', name)
const packed = (tarball) => join(inject('tarballs'), tarball)

beforeAll(async () => {
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  await run(project, ['npm', 'install', '--prefer-offline', ...PACKAGES.map(({ tarball }) => packed(tarball))])
})

describe.each(PACKAGES)('$name', ({ name, tarball }) => {
  test('carries the licence and a README', () => {
    expect(readFileSync(join(installed(name), 'LICENSE'), 'utf8')).toBe(
      readFileSync(join(REPOSITORY, 'LICENSE'), 'utf8'),
    )
    expect(readdirSync(installed(name))).toContain('README.md')
  })

  test('passes publint', () => run(REPOSITORY, ['pnpm', 'exec', 'publint', '--strict', packed(tarball)]))
})

describe.each(LIBRARIES)('$name', ({ name, tarball }) => {
  test('has types that resolve', () =>
    run(REPOSITORY, ['pnpm', 'exec', 'attw', '--profile', 'esm-only', packed(tarball)]))

  test("is installed by its README's line, in a project of its own, and runs its README's example", async () => {
    const own = join(inject('scratch'), `readme-${tarball}`)
    mkdirSync(own)
    writeFileSync(join(own, 'package.json'), '{ "type": "module" }')
    const line = readmeBlock(installed(name), 'sh').replaceAll('<checkout>', '"$CHECKOUT"')
    const env = { ...process.env, CHECKOUT: REPOSITORY, npm_config_prefer_offline: 'true', npm_config_audit: 'false' }
    await run(own, ['bash', '-ec', line], { env })
    expect(readManifest(own).dependencies).toHaveProperty([name])

    writeFileSync(join(own, 'example.js'), readmeBlock(installed(name), 'js'))
    expect(await runExample(own, ['node', 'example.js'], { timeout: 120_000 })).not.toBe('')
  })
})

test('the plugin depends on nothing, and carries the notices of what it bundles', () => {
  const plugin = installed('dsh-llm-acp')
  const notices = (bundle) => readFileSync(join(plugin, `lib/${bundle}.licenses.txt`), 'utf8')
  expect(readManifest(plugin).dependencies).toBeUndefined()
  expect(notices('index')).toMatch(/^@agentclientprotocol\/sdk \S+ \(Apache-2.0\)\n\nApache License/m)
  expect(notices('client')).toMatch(/^lit-html \S+ \(BSD-3-Clause\)\n\nBSD 3-Clause License/m)
})
