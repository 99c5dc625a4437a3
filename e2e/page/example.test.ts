import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, globSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createDsh, openPage, REPOSITORY, screenshot } from '../support/index.ts'
import { addVariable, button, group, hasState, header, save, tab, textbox } from './support/locators.ts'
import { commandLine, startRegistry } from './support/registry-server.ts'

/** The example on the packages' sources. The release tests run it on their tarballs. */
async function startExample(scratch, settings) {
  const project = scratch.folder('example')
  cpSync(join(REPOSITORY, 'examples/web-page'), project, { recursive: true, filter: (path) => !path.endsWith('data') })
  const modules = scratch.folder('example/node_modules')
  symlinkSync(join(REPOSITORY, 'packages'), join(modules, '@dsh-llm-acp'))
  const tsup = createRequire(join(REPOSITORY, 'package.json')).resolve('tsup')
  symlinkSync(dirname(createRequire(tsup).resolve('esbuild/package.json')), join(modules, 'esbuild'))
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(project, 'tsconfig.json'), '{}')
  const data = scratch.folder('data')
  writeFileSync(join(data, 'settings.yaml'), settings)
  const child = spawn(process.execPath, ['serve.ts', data], {
    cwd: project,
    env: scratch.env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(async () => void (child.kill('SIGINT') && (await once(child, 'exit'))))
  const [line] = await once(child.stdout, 'data')
  return { url: String(line).trim(), data }
}

test('the example page does every action through the manager, and runs a real agent', async () => {
  const registry = await startRegistry()
  onTestFinished(registry.close)
  registry.agents = [registry.binaryEntry({ id: 'otter', name: 'Otter', version: '1.0.0' })]
  // This dsh is never started. It lends its scratch home and its mock model.
  const scratch = await createDsh()
  const { server, lastRequest } = await scratch.realAgent('claude')
  const { ANTHROPIC_API_KEY: _key, ...env } = server.env
  const login = join(scratch.root, 'signed-in')
  const linked = {
    command: process.execPath,
    args: [join(import.meta.dirname, 'support/login-agent.ts'), registry.origin, login],
  }
  const settings = { registryUrl: registry.url, env, servers: { linked } }
  const { url, data } = await startExample(scratch, `# mine\nllm-acp: ${JSON.stringify(settings)}\n`)
  expect((await fetch(new URL('/call', url), { method: 'POST', body: '{"method":"watch"}' })).status).toBe(404)
  const page = await openPage({ url })

  await button(page, 'Add a custom agent').click()
  await textbox(page, 'Command').fill(commandLine({ args: [], ...server }))
  await textbox(page, 'Name').fill('Claude')
  await button(page, 'Add').click()
  const claude = group(page, 'Claude')
  await addVariable(claude, 'ANTHROPIC_API_KEY', 'sk-typed-into-the-example')
  await save(claude)
  await tab(claude, 'Test').click()
  await claude.getByRole('checkbox', { name: /^Also send one message/ }).check()
  await textbox(claude, 'Test message').fill('[[say Hello from the model.]]')
  await button(claude, 'Run test').click()
  await claude.getByText('Hello from the model.', { exact: true }).waitFor()
  expect(lastRequest().headers['x-api-key']).toBe('sk-typed-into-the-example')
  await screenshot(page, 'example-web-page')
  await tab(claude, 'Traffic').click()
  await claude.locator('summary').getByText('session/prompt').first().waitFor()

  const card = group(page, 'linked')
  await header(card).click()
  await button(card, 'Start').click()
  await card.getByRole('link', { name: 'Open the sign-in page' }).waitFor()
  writeFileSync(login, '')
  await hasState(card, 'Ready')
  await button(card, 'Sign out').click()
  await button(card, 'Sign in: Log in with a browser').click()
  await card.getByRole('link', { name: 'Open the sign-in page' }).waitFor()
  writeFileSync(login, '')
  await hasState(card, 'Ready')
  await button(card, 'Restart').click()
  await hasState(card, 'Needs sign-in')

  await tab(page, 'Registry').click()
  const release = registry.holdDownloads()
  for (const isCancelled of [true, false]) {
    await button(page, 'Add Otter').click()
    await button(page, 'Download and add').click()
    await page.getByRole('progressbar').waitFor()
    await (isCancelled ? button(page, 'Cancel').click() : release())
  }
  const otter = group(page, 'Otter')
  await hasState(otter, 'Ready')
  registry.agents = [registry.binaryEntry({ id: 'otter', name: 'Otter', version: '1.1.0' })]
  await tab(page, 'Registry').click()
  await button(page, 'Refresh').click()
  await button(page, 'Manage Otter').click()
  await button(otter, 'Update').click()
  await otter.getByText('otter 1.1.0').waitFor()
  await button(otter, 'Remove').click()
  await button(otter.getByRole('alert'), 'Remove').click()
  await expect.poll(() => globSync(join(data, 'agents/**/acp-agent'))).toEqual([])
  expect(readFileSync(join(data, 'settings.yaml'), 'utf8')).toMatch(/^# mine\n(?!.*otter).*claude/)
})
