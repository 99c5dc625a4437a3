import { appendFileSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, inject, test } from 'vitest'
import { createDsh, REPOSITORY } from '../support/index.ts'
import { copyFromCheckout, PACKAGES, readManifest, readmeBlock } from './checkout.ts'
import { runExample } from './run-example.ts'
import { run } from './run.ts'
import { startVerdaccio } from './start-verdaccio.ts'

const scratch = (name) => join(inject('scratch'), 'rehearsal', name)
const copy = scratch('checkout')
const PLUGIN = 'apps/dsh-llm-acp'
const LIBRARY = '@dsh-llm-acp/provider'
const CHANGE = 'changed-for-the-rehearsal'

const [major, minor] = readManifest(join(REPOSITORY, PLUGIN)).version.split('.')
const version = `${major}.${Number(minor) + 1}.0`
const codeIn = (folder) =>
  globSync(join(folder, '*.js'))
    .map((file) => readFileSync(file, 'utf8'))
    .join()
let registry
let versionedPlugin

beforeAll(async () => {
  await copyFromCheckout('.', copy)
  for (const file of globSync(join(copy, '.changeset/*.md'))) rmSync(file)
  appendFileSync(join(copy, 'packages/provider/src/create-provider.ts'), `Reflect.set(globalThis, '${CHANGE}', true)\n`)
  writeFileSync(join(copy, '.changeset/rehearsal.md'), `---\n'${LIBRARY}': minor\n---\n\nChange one library.\n`)
  for (const args of [
    ['init', '--initial-branch=main'],
    ['config', 'user.name', 'Rehearsal'],
    ['config', 'user.email', 'rehearsal@example.invalid'],
    ['add', '.'],
    ['commit', '--no-gpg-sign', '--message=Rehearse'],
  ]) {
    await run(copy, ['git', ...args])
  }
  await run(copy, ['pnpm', 'install', '--frozen-lockfile', '--prefer-offline'])
  await run(copy, ['pnpm', 'release:version'])
  versionedPlugin = codeIn(join(copy, PLUGIN, 'lib'))

  const publish = join(import.meta.dirname, 'publish-to-loopback.ts')
  await run(copy, [join(REPOSITORY, 'scripts/offline'), 'node', publish, scratch('registry')])

  registry = await startVerdaccio(scratch('registry'))
  return registry.close
})

test('a changeset for one library releases and tags every package', async () => {
  for (const { name } of PACKAGES) {
    const published = await (await fetch(registry.url + name)).json()
    expect(published['dist-tags'], name).toEqual({ latest: version })
  }
  const tags = (await run(copy, ['git', 'tag'])).trim().split('\n')
  expect(tags.toSorted()).toEqual(PACKAGES.map(({ name }) => `${name}@${version}`).toSorted())
})

test("versioning rebuilds the plugin's lib with the library's change", () => {
  expect(versionedPlugin.includes(CHANGE)).toBe(true)
})

test('a build in another folder gives the same licence notices', () => {
  const notices = (root) => readFileSync(join(root, PLUGIN, 'lib/index.licenses.txt'), 'utf8')
  expect(notices(copy)).toBe(notices(REPOSITORY))
})

test('the plugin installs into dsh by name, and answers', async () => {
  const dsh = await createDsh({ plugin: false })
  writeFileSync(join(dsh.env.HOME, '.npmrc'), `registry=${registry.url}\n`)
  expect(await dsh.run('plugin', '--profile', 'headless', 'add', 'dsh-llm-acp')).toMatchObject({ code: 0 })
  const installed = join(dsh.home, 'profiles/headless/node_modules/dsh-llm-acp')
  expect(readManifest(installed).version).toBe(version)
  expect(codeIn(join(installed, 'lib')).includes(CHANGE)).toBe(true)

  dsh.configure({ servers: { scripted: dsh.scriptedAgent().server } })
  expect(await dsh.headless('Hello')).toMatchObject({ code: 0, stdout: 'Hello from the scripted agent.\n' })
})

test('a library installs into an empty project by name, and runs', async () => {
  const project = scratch('project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(project, '.npmrc'), `@dsh-llm-acp:registry=${registry.url}\n`)
  await run(project, ['npm', 'install', LIBRARY, '@dsh-llm-acp/testkit'])

  const installed = join(project, 'node_modules', LIBRARY)
  expect(readManifest(installed).version).toBe(version)
  writeFileSync(join(project, 'example.js'), readmeBlock(installed, 'js'))
  expect(await runExample(project, ['node', 'example.js'])).not.toBe('')
})
