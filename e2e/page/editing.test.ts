import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { screenshot } from '../support/index.ts'
import { addVariable, button, group, hasState, header, openSettings, save, tab, textbox } from './support/locators.ts'
import { commandLine } from './support/registry-server.ts'
import { useSite } from './support/site.ts'

const site = useSite()
const file = () => readFileSync(join(site.dsh.home, 'settings.yaml'), 'utf8')
const openAdvanced = (card) => card.getByText('Advanced settings', { exact: true }).click()

test('a draft outlives the dialog, and saving it changes only its own lines of a hand-written file', async () => {
  const { server } = site.dsh.scriptedAgent({ models: ['alpha', 'beta', 'gamma'] })
  const handWritten = `# my agents
llm-acp:
    servers:
        mine:
            command: ${JSON.stringify(commandLine(server))}
            models:
                # - beta
                - alpha   # the cheap one
            customModels: [extra]
            mcpServers:
                # from the team's wiki
                docs: {type: http, url: '${site.registry.origin}/mcp', headers: ['X-Team: red']}
`
  const page = await site.open()
  const settings = await openSettings(page)
  // By now dsh has saved that its welcome was seen, which reformats the file.
  const written = `${handWritten}ui-onboarding: ${JSON.stringify(site.saved()['ui-onboarding'])}\n`
  site.dsh.writeSettings(written)
  const card = group(settings, 'mine')
  await header(card).click()
  await button(card, 'Start').click()
  await card.getByText('2 of 4 are offered in the picker.').waitFor()
  expect((await site.web.models()).groups.find(({ id }) => id === 'acp-mine').models).toHaveLength(2)

  await card.getByRole('checkbox', { name: 'gamma' }).check()
  await addVariable(card, 'MY REGION', ' west ')
  await page.keyboard.press('Escape')
  await settings.waitFor({ state: 'hidden' })
  await openSettings(page)
  expect(await card.getByLabel('Value of MY REGION').inputValue()).toBe(' west ')

  await openAdvanced(card)
  for (const transport of ['command', 'url'])
    await card.getByRole('combobox', { name: 'Connection' }).selectOption(transport)
  await card.getByRole('combobox', { name: 'Sandbox' }).selectOption('always')
  await button(card, 'Save').click()
  await card.getByRole('alert').getByText('Correct the marked name.').waitFor()
  const marked = card.locator('[aria-invalid=true]:focus')
  await marked.waitFor()
  await screenshot(page, 'page-refused-name')
  await marked.fill('REGION')
  await save(card)
  const added = '            sandbox: always\n            env:\n                REGION: west\n'
  expect(file()).toBe(written.replace('one\n', 'one\n                - gamma\n').replace('ui-onboarding', `${added}$&`))

  // dsh has followed the file, so its own next save keeps the change.
  await (await site.web.createChat()).selectModel({ provider: 'acp-mine', model: 'gamma' })
  expect(site.saved()['llm-acp'].servers.mine.env).toEqual({ REGION: 'west' })

  site.dsh.writeSettings(written.replace('    servers:', '\tservers:'))
  const notice = settings.getByRole('status').filter({ hasText: 'is not valid YAML at line 3' })
  await notice.getByText('Correct them in the configuration file.').waitFor()
})

test("one tab's new header joins another's new address, and a true conflict is shown", async () => {
  const [before, after] = ['old', 'new'].map((path) => `${site.registry.origin}/${path}`)
  const mcpServers = [{ name: 'docs', url: before }]
  await site.configure({ shared: { ...site.dsh.scriptedAgent().server, mcpServers } })
  const first = await site.open()
  const second = await first.context().newPage()
  await second.goto(site.web.url)
  const [a, b] = [group(await openSettings(first), /^shared|^By/), group(await openSettings(second), /^shared|^By/)]
  for (const card of [a, b])
    await header(card)
      .click()
      .then(() => openAdvanced(card))

  await button(b, 'Add header').click()
  // The new row takes the focus a frame later, which could be in the middle of filling another field.
  await textbox(b, 'Header name').and(b.locator(':focus')).waitFor()
  await textbox(b, 'Header name').fill('X-Team')
  await b.getByLabel('Value of X-Team').fill('red')
  await textbox(b, 'Name').fill('By B')
  await textbox(a, 'MCP URL').fill(after)
  await textbox(a, 'MCP server name').fill('manual')
  await textbox(a, 'Name').fill('By A')
  await save(a)
  await button(b, 'Save').click()
  await b.getByRole('alert').getByText('Changed elsewhere too: name.').waitFor()
  await screenshot(second, 'page-conflict')
  await button(b, 'Save anyway').click()
  await header(a).getByText('By B').waitFor()
  expect(site.saved()['llm-acp'].servers.shared.mcpServers).toEqual([
    { name: 'manual', url: after, headers: { 'X-Team': 'red' } },
  ])
})

test('a download that fails behind a closed dialog is reported, and an edited one is deleted with its server', async () => {
  const { registry, installed } = site
  const name = '@a-rather-long-scope/otter-agent-for-the-agent-client-protocol'
  registry.agents = [
    registry.binaryEntry({ id: 'heron', name: 'Heron', version: '1.0.0' }, { sha256: '0'.repeat(64) }),
    registry.binaryEntry({
      id: 'otter',
      name: 'Otter',
      version: '1.0.0',
      license: 'Otter terms',
      license_url: `${registry.origin}/terms`,
    }),
  ]
  await site.configure({ long: site.dsh.scriptedAgent({ name }).server })
  const page = await site.openChat()
  const settings = await openSettings(page)
  async function download(agent) {
    await tab(settings, 'Registry').click()
    await button(settings, `Add ${agent}`).click()
    await button(settings, 'Download and add').click()
  }

  const release = registry.holdDownloads()
  await download('Heron')
  await settings.getByRole('progressbar').waitFor()
  expect(await settings.getByRole('link', { name: 'Licence: Otter terms' }).getAttribute('href')).toBe(
    `${registry.origin}/terms`,
  )
  await page.keyboard.press('Escape')
  await settings.waitFor({ state: 'hidden' })
  release()
  await openSettings(page)
  const failure = settings.getByRole('alert').filter({ hasText: 'Could not install Heron' })
  await failure.getByText(/checksum|SHA-256/).waitFor()
  await screenshot(page, 'page-failed-install')
  await button(failure, 'Dismiss').click()
  await failure.waitFor({ state: 'hidden' })

  await download('Otter')
  const card = group(settings, 'Otter')
  await hasState(card, 'Ready')
  await textbox(card, 'Command').fill(`sh -c 'exec ${installed()[0]}'`)
  await save(card)
  await button(card, 'Remove').click()
  await card.getByText('The program that was downloaded for it is deleted too.').waitFor()
  expect(installed()).toHaveLength(1)
  await button(card.getByRole('alert'), 'Remove').click()
  await expect.poll(installed).toEqual([])

  const long = group(settings, 'long')
  await site.web.call('start', { serverId: 'long' }, '/llm-acp')
  await header(long).getByText(name).waitFor()
  for (const width of [1280, 640]) {
    await page.setViewportSize({ width, height: 900 })
    // dsh hides its dialog while the sidebar folds.
    await page.getByText('Workspaces', { exact: true }).waitFor({ state: width > 640 ? 'attached' : 'detached' })
    await expect
      .poll(() => header(long).evaluate((element) => element.checkVisibility({ opacityProperty: true })))
      .toBe(true)
    await screenshot(page, `page-header-${width}`)
    const cutOff = (heading) =>
      [heading, ...heading.querySelectorAll('span')].filter((part) => part.scrollWidth > part.clientWidth + 1).length
    expect(await header(long).evaluate(cutOff), `at ${width} px`).toBe(0)
  }
})

test("when the open conversation's agent is removed and added again, the focus stays on its card", async () => {
  const { server } = site.dsh.scriptedAgent()
  await site.configure({ mine: server })
  await site.web.createChat({ server: 'mine' })
  const page = await site.open()
  await page.getByRole('button', { name: /^Select model.*mine/ }).waitFor()
  const settings = await openSettings(page)
  const card = group(settings, 'mine')
  await header(card).click()
  await button(card, 'Remove').click()
  await button(card.getByRole('alert'), 'Remove').click()
  const composer = page.locator('textarea')
  await expect.poll(() => composer.isEditable()).toBe(false)

  await button(settings, 'Add a custom agent').click()
  await textbox(settings, 'Command').fill(commandLine(server))
  await textbox(settings, 'Name').fill('mine')
  await button(settings, 'Add').click()
  await hasState(card, 'Ready')
  await expect.poll(() => composer.isEditable()).toBe(true)
  expect(await header(card).evaluate((element) => element.matches(':focus'))).toBe(true)
})
