import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEEPSEEK, pickModel, sendMessage } from '../support/index.ts'
import { button, group, hasState, header, openSettings } from './support/locators.ts'
import { useSite } from './support/site.ts'

const site = useSite()
const onDeepSeek = { 'agent-default-model': DEEPSEEK }

test('picking a model starts its agent and offers its sign-in methods before the first message', async () => {
  const authMethods = [
    { id: 'personal', name: 'Personal account' },
    { id: 'team', name: 'Team account' },
    { id: 'setup', name: 'Set up in a terminal', type: 'terminal', args: ['--login'] },
  ]
  const locked = site.dsh.scriptedAgent({ authMethods, authRequiredAt: 'session/new' })
  const open = site.dsh.scriptedAgent({ models: ['tiny'] })
  await site.configure({ locked: { name: 'Locked', ...locked.server }, open: open.server }, {}, onDeepSeek)
  const page = await site.openChat()

  // The probe that finds the models stops its process again.
  await expect.poll(async () => JSON.stringify(await site.web.models())).toContain('tiny')
  const openPids = () => open.received('initialize').map(({ pid }) => pid)
  await expect.poll(() => site.dsh.processes().filter(({ pid }) => openPids().includes(pid))).toEqual([])
  await pickModel(page, 'tiny')
  await expect.poll(openPids).toHaveLength(2)

  await pickModel(page, 'Locked')
  const prompt = page.getByRole('region', { name: 'Sign in to Locked' })
  await prompt.getByText(/ --login$/).waitFor()
  expect(locked.received('authenticate')).toEqual([])
  await button(prompt, 'Sign in: Team account').click()
  await expect.poll(() => locked.received('authenticate').map(({ params }) => params.methodId)).toEqual(['team'])
  await prompt.waitFor({ state: 'hidden' })
  expect(site.saved()['llm-acp'].servers.locked.authMethod).toBe('team')

  await sendMessage(page, 'Hello')
  await page.getByText('Hello from the scripted agent.').waitFor()
})

test('a method that fails says why, although choosing it restarted the agent', async () => {
  const agent = site.loginAgent('about:blank', 'other')
  await site.configure({ picky: { name: 'Picky', ...agent }, next: { name: 'Next', ...agent } })
  const page = await site.openChat()
  await pickModel(page, 'Picky')
  const prompt = page.getByRole('region', { name: 'Sign in to Picky' })
  await button(prompt, 'Sign in: Log in with a browser').click()
  await prompt.getByRole('alert').getByText('The login page was refused').waitFor()
  await button(prompt, 'Sign in: other').waitFor()

  await pickModel(page, 'Next')
  const next = page.getByRole('region', { name: 'Sign in to Next' })
  await button(next, 'Sign in: other').waitFor()
  expect(await next.getByRole('alert').count()).toBe(0)
})

test('a login link is shown beside the composer and in the settings, and the message waits for the login', async () => {
  const url = `${site.registry.origin}/login?state=1`
  await site.configure({ linked: { name: 'Linked', ...site.loginAgent(url) } })
  const page = await site.openChat()
  await pickModel(page, 'Linked')
  await sendMessage(page, 'Hello')
  const link = { name: 'Open the sign-in page' }
  const prompt = page.getByRole('region', { name: 'Sign in to Linked' })
  expect(await prompt.getByRole('link', link).getAttribute('href')).toBe(url)

  const card = group(await openSettings(page), 'Linked')
  await hasState(card, 'Needs sign-in')
  expect(await card.getByRole('link', link).getAttribute('href')).toBe(url)
  const login = join(site.dsh.root, 'signed-in')
  writeFileSync(login, '')
  await hasState(card, 'Ready')
  await page.keyboard.press('Escape')
  await page.getByText('Hello from the scripted agent.').waitFor()
  expect(await prompt.count()).toBe(0)

  await openSettings(page)
  await header(card).click()
  await button(card, 'Sign out').click()
  await hasState(card, 'Needs sign-in')
  expect(existsSync(login)).toBe(false)
})
