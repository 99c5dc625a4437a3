import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { addVariable, button, group, hasState, header, openSettings, save, textbox } from './support/locators.ts'
import { commandLine } from './support/registry-server.ts'
import { useSite } from './support/site.ts'

const site = useSite()
const bundle = () => join(site.dsh.home, 'profiles/web/node_modules/dsh-llm-acp/lib/client.js')

test('the installed bundle is at most 50 kB gzipped', () => {
  expect(gzipSync(readFileSync(bundle())).length).toBeLessThanOrEqual(50_000)
})

test('four tabs stay live on one long poll, make no request on a timer, and do not overwrite each other', async () => {
  const { server } = site.dsh.scriptedAgent()
  await site.configure({ shared: { name: 'Shared', ...server } })
  const first = await site.open()
  const context = first.context()
  const cards = [group(await openSettings(first), /^Shared/)]
  await context.clock.install()
  while (cards.length < 4) {
    const page = await context.newPage()
    await page.goto(site.web.url)
    cards.push(group(await openSettings(page), /^Shared/))
  }
  const allShow = (text) => Promise.all(cards.map((card) => header(card).getByText(text, { exact: true }).waitFor()))
  const polling = new Set()
  context.on('request', (request) => request.postData()?.includes('"seen"') && polling.add(request.frame()))

  await site.configure({ shared: { name: 'Shared by file', ...server } })
  await allShow('Shared by file')
  const [, second, third] = cards
  for (const card of [second, third]) await header(card).click()
  await addVariable(second, 'FROM_SECOND', 'two')
  await textbox(third, 'Name').fill('Shared by tab')
  for (const [card, name] of [
    [second, 'two'],
    [third, 'three'],
  ]) {
    await card.getByText('Advanced settings', { exact: true }).click()
    await button(card, 'Add MCP server').click()
    await textbox(card, 'MCP server name').fill(name)
    await textbox(card, 'MCP command').fill(`MODE=${name} mcp`)
  }
  await save(third)
  await allShow('Shared by tab')
  await save(second)
  await allShow('Ready')
  expect(site.saved()['llm-acp'].servers.shared).toMatchObject({
    name: 'Shared by tab',
    env: { FROM_SECOND: 'two' },
    mcpServers: ['three', 'two'].map((name) => ({ name, env: { MODE: name } })),
  })
  expect([...polling]).toEqual([first.mainFrame()])

  await first.close()
  cards.shift()
  await site.configure({ shared: { name: 'Shared still', ...server } })
  await allShow('Shared still')

  const others = []
  context.on('request', (request) => {
    if (request.url().includes('/llm-acp/') && !request.postData().includes('"seen"')) others.push(request.url())
  })
  for (let minute = 0; minute < 10; minute++) await context.clock.fastForward(60_000)
  // A change that has reached every tab shows that their earlier requests have been seen too.
  await site.configure({ shared: { name: 'Shared at last', ...server } })
  await allShow('Shared at last')
  expect(others).toEqual([])
})

test('the page says when dsh is out of reach, and recovers by itself', async () => {
  const { server } = site.dsh.scriptedAgent()
  await site.configure({ before: server })
  const page = await site.open()
  const settings = await openSettings(page)
  await group(settings, 'before').waitFor()
  await page.route('**/llm-acp/*', (route) => route.abort())
  await site.configure({ during: server })
  const notice = settings.getByText('Not connected.')
  await notice.waitFor()
  await site.configure({ after: server })
  await page.unrouteAll()
  await group(settings, 'after').waitFor()
  expect(await notice.count()).toBe(0)
})

test('an agent is added, edited, tested and removed by keyboard alone', async () => {
  site.registry.agents = [site.registry.binaryEntry({ id: 'otter', name: 'Otter', version: '1.0.0' })]
  await site.configure({})
  const page = await site.open()
  const settings = await openSettings(page)
  const { keyboard } = page
  const isFocused = (target) => target.evaluate((element) => element.matches(':focus'))
  const hasFocus = (target) => expect.poll(() => isFocused(target)).toBe(true)
  async function reach(target, key = 'Tab') {
    for (let presses = 0; presses < 30 && !(await isFocused(target)); presses++) await keyboard.press(key)
    expect(await isFocused(target), `${target} has the focus`).toBe(true)
  }
  async function press(target, key) {
    await reach(target, key)
    await keyboard.press('Enter')
  }

  await press(button(settings, 'Add from the registry'))
  await press(button(settings, 'Add Otter'))
  await hasFocus(button(settings, 'Download and add'))
  await keyboard.press('Enter')
  await hasFocus(header(group(settings, 'Otter')))

  await press(button(settings, 'Add a custom agent'))
  await hasFocus(textbox(settings, 'Command').last())
  await keyboard.insertText(commandLine(site.dsh.scriptedAgent({ models: ['small', 'large'] }).server))
  await keyboard.press('Tab')
  await keyboard.type('Typed\n')
  const card = group(settings, 'Typed')
  await hasFocus(header(card))
  await hasState(card, 'Ready')

  await press(button(card, 'Add variable'))
  await hasFocus(textbox(card, 'Variable name'))
  await keyboard.type('MY_MODE')
  await keyboard.press('Tab')
  await keyboard.type('my-value')
  await reach(card.getByRole('checkbox', { name: 'large' }))
  await keyboard.press('Space')
  await press(button(card, 'Save'))
  await expect
    .poll(() => site.saved()['llm-acp'].servers.typed)
    .toMatchObject({ env: { MY_MODE: 'my-value' }, models: ['large'] })

  await reach(card.getByRole('tab', { name: 'Settings' }), 'Shift+Tab')
  await keyboard.press('ArrowRight')
  await press(button(card, 'Run test'))
  await card.getByText('small, large').waitFor()

  await press(button(card, 'Remove'))
  await hasFocus(button(card, 'Cancel'))
  await press(button(card, 'Remove'))
  await card.waitFor({ state: 'hidden' })
  await hasFocus(settings.getByRole('tab', { name: 'My servers' }))
})

// It changes the installation, so it comes last.
test('the page follows a reload of the plugin, a new bundle and a change of language', async () => {
  await site.configure({})
  const page = await site.open()
  const settings = await openSettings(page)
  await settings.getByText('No servers yet').waitFor()
  const inline = { name: 'Inline', ...site.dsh.scriptedAgent().server, env: { A_KEY: 'from-inline' } }
  site.dsh.writePatch([{ id: 'llm-acp', config: { servers: { inline } } }])
  const card = group(settings, /^Inline/)
  await header(card).click()
  await card.getByText("comes from the plugin's own configuration").waitFor()
  expect(await button(card, 'Remove').count()).toBe(0)
  await textbox(card, 'Name').fill('Inline copy')
  await save(card)
  expect(site.saved()['llm-acp'].servers).toEqual({ inline: { ...inline, name: 'Inline copy' } })

  writeFileSync(bundle(), readFileSync(bundle(), 'utf8').replace('Use a coding agent', 'Use an upgraded agent'))
  await expect
    .poll(async () => {
      await button(page, 'ACP Servers').click()
      return settings.getByText('Use an upgraded agent').count()
    })
    .toBe(1)
  await card.waitFor()

  await site.configure({ inline }, {}, { locale: { preference: 'zh' } })
  await page.getByRole('region', { name: 'ACP 服务' }).getByRole('tab', { name: '我的服务' }).waitFor()
})
