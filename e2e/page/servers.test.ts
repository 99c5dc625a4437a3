import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { DEEPSEEK, screenshot } from '../support/index.ts'
import { button, group, hasState, header, openSettings, save, tab, textbox } from './support/locators.ts'
import { commandLine } from './support/registry-server.ts'
import { useSite } from './support/site.ts'

const site = useSite()

test('a binary agent is installed with progress, updated and removed', async () => {
  const { dsh, registry, web, installed } = site
  const otter = { id: 'otter', name: 'Otter' }
  registry.agents = [
    registry.binaryEntry({ ...otter, version: '1.0.0' }),
    registry.binaryEntry({ id: 'heron', name: 'Heron', version: '1.0.0' }, { sha256: '0'.repeat(64) }),
  ]
  await site.configure({})
  const settings = await openSettings(await site.open())
  await tab(settings, 'Registry').click()
  async function download(name) {
    await button(settings, `Add ${name}`).click()
    await button(settings, 'Download and add').click()
  }

  await download('Heron')
  await settings
    .getByRole('alert')
    .getByText(/checksum|SHA-256/)
    .waitFor()
  await settings.getByRole('searchbox').fill('ott')
  await button(settings, 'Add Heron').waitFor({ state: 'hidden' })

  const release = registry.holdDownloads()
  const halfWay = settings.getByRole('progressbar').and(settings.locator('[aria-valuenow="50"]'))
  await download('Otter')
  await halfWay.waitFor()
  await button(settings, 'Cancel').click()
  await halfWay.waitFor({ state: 'hidden' })
  expect(installed()).toEqual([])

  await download('Otter')
  await halfWay.waitFor()
  release()
  const card = group(settings, 'Otter')
  await hasState(card, 'Ready')
  await card.getByText('otter 1.0.0').waitFor()
  expect(installed()).toEqual([site.saved()['llm-acp'].servers.otter.command])

  registry.agents = [registry.binaryEntry({ ...otter, version: '1.1.0' }, { sha256: undefined })]
  await tab(settings, 'Registry').click()
  await button(settings, 'Refresh').click()
  await button(settings, 'Manage Otter').click()
  await card.getByText('Version 1.1.0 is available.').waitFor()
  await card.getByText('The registry gives no checksum').waitFor()
  await button(card, 'Update').click()
  await card.getByText('otter 1.1.0').waitFor()
  await expect.poll(installed).toEqual([expect.stringContaining('1.1.0')])

  const chat = await web.createChat({ server: 'otter' })
  expect((await chat.run('Hello')).text).toBe('Hello from the scripted agent.')
  await expect.poll(() => site.saved()['agent-default-model'].provider).toBe('acp-otter')
  await button(card, 'Remove').click()
  await button(card.getByRole('alert'), 'Remove').click()
  await settings.getByText('No servers yet').waitFor()
  await expect.poll(installed).toEqual([])
  expect(dsh.processes()).toEqual([])
  // dsh learns from its own watcher that the default model has left the file.
  await expect.poll(() => web.call('host.describe')).toMatchObject({ provider: DEEPSEEK.provider })
  await (await web.createChat()).run('Hello')
  expect(dsh.deepseek.requests.map(({ model }) => model)).toContain(DEEPSEEK.model)
})

test('a program that is on PATH can be used in place of the download', async () => {
  const { args } = site.dsh.scriptedAgent().server
  site.registry.agents = [
    site.registry.binaryEntry({ id: 'local', name: 'Local', version: '1.0.0' }, { cmd: './node', args }),
  ]
  await site.configure({})
  const settings = await openSettings(await site.open())
  await tab(settings, 'Registry').click()
  await settings.getByRole('listitem').first().waitFor()
  await button(settings, 'Refresh').click()
  await button(settings, 'Add Local').click()
  const path = await settings.getByText(/^\/.*\/node$/).innerText()
  await button(settings, 'Use the installed program').click()
  await hasState(group(settings, 'Local'), 'Ready')
  expect(site.saved()['llm-acp'].servers.local.command).toBe(path)
  expect(site.installed()).toEqual([])
})

test("an npm agent that is installed in another version can be used, and its entry cannot name the user's credentials", async () => {
  const { dsh, registry } = site
  const home = dsh.folder('npm/lib/node_modules/wren')
  const program = join(dsh.folder('npm/bin'), 'wren')
  writeFileSync(join(home, 'package.json'), JSON.stringify({ name: 'wren', version: '1.0.0', bin: { wren: 'run' } }))
  writeFileSync(join(home, 'run'), `#!/bin/sh\nexec ${commandLine(scriptedAgentCommand())}\n`, { mode: 0o755 })
  symlinkSync(join(home, 'run'), program)
  const npx = { package: 'wren@2.0.0', env: { WANTED: '${DEEPSEEK_API_KEY}' } }
  registry.agents = [{ id: 'wren', name: 'Wren', version: '2.0.0', license: 'MIT', distribution: { npx } }]
  await site.configure({}, { registryUrl: `${registry.url}?wren` })
  const page = await site.open()
  const settings = await openSettings(page)
  await tab(settings, 'Registry').click()
  await settings.getByText('Version 1.0.0 is already installed:').waitFor()
  await screenshot(page, 'page-other-version')
  await button(settings, 'Use the installed program').click()
  await hasState(group(settings, 'Wren'), 'Ready')
  expect(site.saved()['llm-acp'].servers.wren).toMatchObject({
    command: program,
    env: { WANTED: '$${DEEPSEEK_API_KEY}' },
  })
  await tab(settings, 'Registry').click()
  await button(settings, 'Manage Wren').waitFor()
})

test('a custom agent shows why it is broken, and once mended passes its test and shows its traffic', async () => {
  await site.configure({})
  const page = await site.open({ permissions: ['clipboard-read', 'clipboard-write'] })
  const settings = await openSettings(page)
  await button(settings, 'Add a custom agent').click()
  await textbox(settings, 'Name').fill('My agent')
  await textbox(settings, 'Command').fill('my-agent "--acp')
  await button(settings, 'Add').click()
  await settings
    .getByRole('alert')
    .getByText(/never closed/)
    .waitFor()
  await textbox(settings, 'Command').fill(`node -e "console.error('licence', 'expired'); process.exit(7)"`)
  await button(settings, 'Add').click()

  const card = group(settings, 'My agent')
  await hasState(card, 'Failed')
  expect(await card.getByRole('alert').textContent()).toMatch(/code 7[^]*licence expired/)
  const steps = () => card.getByRole('tabpanel').getByRole('listitem').allInnerTexts()
  await tab(card, 'Test').click()
  await button(card, 'Run test').click()
  await expect.poll(steps).toEqual([expect.stringMatching(/^Handshake\s+Failed[^]*licence expired/)])

  const agent = site.dsh.scriptedAgent({ models: ['small', 'large'] })
  await button(card, 'Edit settings').click()
  await textbox(card, 'Command').fill(commandLine(agent.server))
  await card.getByText('Advanced settings', { exact: true }).click()
  await card.getByRole('combobox', { name: 'Sandbox' }).selectOption('off')
  await save(card)
  await hasState(card, 'Ready')
  expect(await header(card).innerText()).toMatch(/scripted-agent 1.0.0\s+Presets not enforced/)

  await tab(card, 'Test').click()
  expect(await card.getByText('Handshake').count()).toBe(0)
  await button(card, 'Run test').click()
  const passed = [/^Handshake\s+Passed/, /^Models\s+Passed\s+small, large$/].map((step) => expect.stringMatching(step))
  await expect.poll(steps).toEqual(passed)
  expect(agent.prompts()).toEqual([])
  await card.getByRole('checkbox', { name: /^Also send one message/ }).check()
  await button(card, 'Run test').click()
  await expect.poll(steps).toEqual([...passed, expect.stringMatching(/^Message\s+Passed\s+Hello from the scripted/)])
  expect(agent.prompts()).toHaveLength(1)

  await tab(card, 'Traffic').click()
  await card.getByRole('searchbox').fill('session/prompt')
  await expect.poll(steps).toEqual([expect.stringMatching(/Sent.*session\/prompt/s)])
  await button(card, 'Copy for a bug report').click()
  await button(card, 'Copied').waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Server: My agent[^]* sent .*one short sentence/,
  )

  await button(card, 'Restart').click()
  await expect.poll(() => agent.received('initialize')).toHaveLength(2)
  await hasState(card, 'Ready')
})
