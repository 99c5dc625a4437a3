import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { translate } from '@dsh-llm-acp/settings-ui'
import { script } from '@dsh-llm-acp/testkit'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { addVariable, button, group, header, openSettings, save } from '../page/support/locators.ts'
import { useSite } from '../page/support/site.ts'
import { composerOf, DEEPSEEK, screenshot, sendMessage } from '../support/index.ts'
import { barOf, callFor } from './bar.ts'

const site = useSite()

/** A new conversation, which is the one that a new page opens. */
async function openChat(options?: object) {
  const chat = await site.web.createChat({ cwd: mkdtempSync(join(site.dsh.root, 'project-')) })
  return { chat, page: await site.open(options) }
}

test("Claude's fast mode holds for one conversation, also after a restart, and its cost is its own report", async () => {
  const { server, lastRequest } = await site.dsh.realAgent('claude')
  await site.configure({ claude: { name: 'Claude', ...server } })
  const { chat, page } = await openChat()
  const bar = barOf(page, 'Claude')
  await button(bar, 'Options').press('Enter')
  const saved = page.waitForResponse((response) => response.url().endsWith('/setOption'))
  await page.getByRole('checkbox', { name: /^Fast mode/ }).press('Space')
  await saved
  await page.keyboard.press('Escape')
  await bar.locator('button:focus', { hasText: 'Options · Fast mode' }).waitFor()
  await sendMessage(page, '[[say One.]]')
  await page.getByText('One.', { exact: true }).waitFor()
  expect(lastRequest()!.body.speed).toBe('fast')

  const other = await site.web.createChat({ server: 'claude' })
  await other.run('[[say Other.]]')
  expect(lastRequest()!.body.speed).toBeUndefined()
  await button(bar, /^Usage · \$/).press('Enter')
  await page.getByText('As reported by Claude.').waitFor()
  const costOf = async () => (await callFor(site.web, chat, 'claude')('showConversation')).cost[0].amount
  const before = await costOf()

  await page.goto('about:blank')
  await site.web.restart()
  expect(await costOf()).toBe(before)
  await chat.run('[[say Two.]]')
  expect(lastRequest()!.body.speed).toBe('fast')
  const after = await costOf()
  expect(after).toBeGreaterThan(before)
  const traffic = JSON.stringify(await callFor(site.web, chat, 'claude')('traffic'))
  const reported = [...traffic.matchAll(/amount\\*":([\d.]+)/g)].map(([, amount]) => Number(amount))
  expect(after).toBe(reported.at(-1))
})

test('a new user sends a message, enters the key, and gets the answer without typing again', async () => {
  const { server, mock } = await site.dsh.realAgent('claude')
  const { ANTHROPIC_API_KEY: _key, ...env } = server.env
  await site.configure({ fresh: { name: 'Fresh', ...server, env } })
  const { chat, page } = await openChat()
  await sendMessage(page, 'ZEBRA [[say Welcome.]]')
  await expect.poll(async () => (await chat.history()).end?.error?.code).toMatch(/^AUTH_/)
  await page.getByRole('region', { name: 'Sign in to Fresh' }).waitFor()
  await screenshot(page, 'bar-needs-sign-in')

  const card = group(await openSettings(page), 'Fresh')
  if ((await header(card).getAttribute('aria-expanded')) !== 'true') await header(card).click()
  await addVariable(card, 'ANTHROPIC_API_KEY', 'sk-typed-into-the-page')
  await save(card)
  await page.keyboard.press('Escape')
  await page.getByText('Welcome.', { exact: true }).waitFor()
  await screenshot(page, 'bar-signed-in')
  const asked = mock.requests.filter(({ tools }) => tools.length > 0)
  expect(asked.map(({ history }) => JSON.stringify(history).split('ZEBRA').length - 1)).toEqual([1])
})

test('one click continues, and repeats no message that may have arrived', async () => {
  const authMethods = ['Personal', 'Team'].map((name) => ({ id: name, name }))
  const agent = site.dsh.scriptedAgent({ authMethods, authRequiredAt: 'session/new', restore: ['resume'] })
  await site.configure({ agent: { name: 'Finch', ...agent.server } })
  const { chat, page } = await openChat()
  const goOn = button(barOf(page, 'Finch'), 'Continue')
  await sendMessage(page, 'First')
  await goOn.waitFor()

  // The user has begun to type something else, so the sign-in sends nothing.
  await composerOf(page).fill('Or rather')
  await button(page, 'Sign in: Team').click()
  await page.getByRole('region', { name: 'Sign in to Finch' }).waitFor({ state: 'hidden' })
  await composerOf(page).fill('')
  await goOn.press('Enter')
  await page.getByText('Hello from the scripted agent.').waitFor()
  expect(await page.getByText(/Signed in\./).count()).toBe(0)

  await chat.run(script({ say: 'Half.' }, { crash: 1 }))
  await page.goto('about:blank')
  await site.web.restart()
  await page.goto(site.web.url)
  await page.getByRole('treeitem', { name: /^First/ }).click()
  await goOn.click()
  await expect
    .poll(() => agent.prompts().map(({ text }) => text.split('\n').at(-1)))
    .toEqual(['First', expect.stringContaining('Half.'), 'Continue.'])
  await goOn.waitFor({ state: 'hidden' })
})

test('a sign-in sends a message once, and none that the agent has worked on', async () => {
  const authMethods = ['Personal', 'Team'].map((name) => ({ id: name, name }))
  const agent = site.dsh.scriptedAgent({ authMethods, authRequiredAt: 'session/new' })
  await site.configure({ locked: agent.server })
  const chat = await site.web.createChat({ server: 'locked' })
  const call = callFor(site.web, chat, 'locked')
  await chat.run('First')
  const { failedTurn } = await call('showConversation')
  const goOn = () => call('goOn', { failedTurn, afterSignIn: true })
  await goOn()
  expect(await call('showConversation')).toMatchObject({ failedTurn, awaitsSignIn: true })

  await call('signIn', { methodId: 'Team' })
  await Promise.all([goOn(), goOn()])
  await expect.poll(async () => (await chat.history()).end).toEqual({ kind: 'completed' })
  const { end } = await chat.run(script({ say: 'Half.' }, { fail: { code: -32000, message: 'Expired' } }))
  expect(end.error.code).toMatch(/^AUTH_/)
  expect(await call('showConversation')).toMatchObject({ canContinue: true, awaitsSignIn: false })
  expect(agent.prompts()).toHaveLength(2)
})

test('a conversation on another provider has no bar, and asks nothing for one', async () => {
  await site.configure(
    { agent: { name: 'Finch', ...site.dsh.scriptedAgent().server } },
    {},
    { 'agent-default-model': DEEPSEEK },
  )
  const { page } = await openChat()
  const calls: string[] = []
  page.on('request', (request) => calls.push(...(/llm-acp\/(?!host\.|client)(.*)/.exec(request.url())?.slice(1) ?? [])))
  await page.reload()
  await sendMessage(page, '[[say Plain.]]')
  await page.getByText('Plain.', { exact: true }).waitFor()
  expect([calls, await barOf(page, 'Finch').count()]).toEqual([[], 0])
})

test('the Options button and its panel fit a narrow window, and names are inert', async () => {
  const names = ['Fast mode', 'Extended thinking', 'Web search \u202Egnp.exe', 'W'.repeat(60)]
  const configOptions = names.map((name, index) => ({ id: `o${index}`, name, type: 'boolean', currentValue: true }))
  await site.configure({ narrow: { name: 'Finch', ...site.dsh.scriptedAgent({ configOptions }).server } })
  const { page } = await openChat()
  const toggle = button(barOf(page, 'Finch'), /^Options/)
  await toggle.click()
  await page.getByRole('checkbox', { name: 'Web search <U+202E>gnp.exe' }).waitFor()
  await page.setViewportSize({ width: 420, height: 700 })
  const isInside = async () => {
    const [row, { x, width }] = [(await barOf(page, 'Finch').boundingBox())!, (await toggle.boundingBox())!]
    return x >= row.x && x + width <= 420
  }
  await expect.poll(isInside).toBe(true)
  const panel = page.getByRole('region', { name: /^Options/ })
  await expect.poll(() => panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
  await screenshot(page, 'bar-narrow')
})

// The screenshots in e2e/screenshots are for looking at; what fails the test is a finding of axe.
test.each([
  ['en', 'en-US'],
  ['zh', 'zh-CN'],
] as const)('no panel has a serious accessibility fault, in light or dark: %s', async (locale, language) => {
  const t = (key, params?) => translate(locale, key, params)
  const cwd = mkdtempSync(join(site.dsh.root, 'project-'))
  const choices = ['Default', 'Plan'].map((name) => ({ value: name.toLowerCase(), name }))
  const agent = site.dsh.scriptedAgent({
    name: 'pi-acp',
    restore: ['load'],
    listPageSize: 10,
    sessions: ['Mend the login', 'Speed up the build', 'Write the release notes'].map((title) => ({
      id: title,
      title,
      cwd,
    })),
    configOptions: [
      {
        id: 'fast',
        name: 'Fast mode',
        description: '1.5x speed, increased usage',
        type: 'boolean',
        currentValue: true,
      },
      { id: 'collaboration', name: 'Collaboration mode', type: 'select', currentValue: 'default', options: choices },
    ],
  })
  await site.configure({ [locale]: { name: 'Finch', ...agent.server } })
  const chat = await site.web.createChat({ cwd })
  const page = await site.open({ locale: language })
  await page.evaluate(axe.source)
  const bar = barOf(page, 'Finch', locale)

  async function look(name: string, label: string, text: string | RegExp) {
    const toggle = bar.getByRole('button', { name: label })
    await toggle.press('Enter')
    await page.getByRole('region', { name: label }).getByText(text).waitFor()
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme })
      await page
        .locator(colorScheme === 'dark' ? 'body[data-ds-dark-theme]' : 'body:not([data-ds-dark-theme])')
        .waitFor()
      await screenshot(page, `bar-${name}-${locale}-${colorScheme}`)
      const { violations } = await bar.evaluate((row) =>
        window.axe.run(row.getRootNode().host, { resultTypes: ['violations'] }),
      )
      expect
        .soft(
          violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
          name,
        )
        .toEqual([])
    }
    const shown = await page.getByRole('region', { name: label }).innerText()
    await page.keyboard.press('Escape')
    await toggle.and(page.locator('[aria-expanded=false]:focus')).waitFor()
    return shown
  }
  await look('sessions', t('sessions', { name: 'Finch' }), 'Mend the login')
  await look('options', t('options'), 'Collaboration mode')
  expect(await bar.getByRole('button').count()).toBe(2)

  // The meters have the shapes that Claude's and Codex's adapters give them.
  const resetsAt = '2999-01-01T12:00:00Z'
  const claude = { meterId: 'five_hour', label: '5-hour limit', window: 'PT5H', usedPercent: 91.2, status: 'warning' }
  const cap = { meterId: 'spend_cap', label: 'Monthly spend limit', window: 'P1M', unit: 'USD', used: 5, limit: 20 }
  const quota = [
    {
      poolId: 'plan',
      label: 'Plan usage',
      meters: [
        { ...claude, resetsAt },
        { meterId: 'seven_day', label: 'Weekly limit', window: 'P7D' },
      ],
    },
    { poolId: 'codex', meters: [{ meterId: 'secondary', usedPercent: 12, window: 'P7D', resetsAt }] },
    {
      poolId: 'credits',
      label: 'Credits',
      meters: [{ meterId: 'balance', unit: 'credits', remaining: 0, status: 'exceeded' }, cap],
    },
  ]
  const usage = { used: 12_000, size: 200_000, output: 340, cost: 0.0421 }
  await chat.run(`Check the build\n${script({ quota }, { usage }, { say: 'It is green.' })}`)
  await chat.run(`And the tests?\n${script({ fail: { code: -32603, message: 'The model is overloaded' } })}`)
  await button(bar, t('continue')).waitFor()
  const figures = await look('usage', t('usage.percent', { percent: 91 }), /\$0\.0421/)
  const days = { en: '7 days', zh: '7天' }[locale]
  for (const words of ['Plan usage · 5-hour limit', '2999', days, '$5.00 / ', '0 credits'])
    expect(figures).toContain(words)
  expect(figures).not.toContain('Weekly limit')
  await look('terminal', t('terminal'), /^cd .* && pi --session /)
})
