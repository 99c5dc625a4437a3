import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type BrowserContextOptions, type Locator, type Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { REPOSITORY } from './fixtures.ts'

/** Opens dsh's page in Chromium, past its welcome dialogs. An uncaught error in the page fails the test. */
export async function openPage(web: { url: string }, options: BrowserContextOptions = {}): Promise<Page> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] })
  const errors: Error[] = []
  onTestFinished(async ({ task }) => {
    const [last] = context.pages().slice(-1)
    if (last && task.result?.state === 'fail') await screenshot(last, `failed-${task.name.replaceAll(/\W+/g, '-')}`)
    await browser.close()
    expect(errors, 'uncaught errors in the page').toEqual([])
  })
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 900 }, ...options })
  context.setDefaultTimeout(60_000)
  context.on('weberror', (event) => errors.push(event.error()))
  const page = await context.newPage()
  for (const name of [/^(Continue|继续)$/, /^(Configure later|稍后配置)$/]) {
    await page.addLocatorHandler(page.getByRole('dialog').getByRole('button', { name }), (button) => button.click())
  }
  await page.goto(web.url)
  return page
}

export async function chooseWorkspace(page: Page, path: string): Promise<void> {
  await page.getByRole('button', { name: 'Choose workspace', exact: true }).click()
  await page.getByRole('button', { name: 'Edit path', exact: true }).click()
  await page.getByRole('textbox', { name: 'Edit path' }).fill(path)
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Open', exact: true }).click()
}

export async function pickModel(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: /^Select model/ }).click()
  await page.getByRole('menuitem', { name: /^Model/ }).click()
  const item = page.getByRole('menuitemradio', { name })
  await item.click()
  // A message sent while the menu is closing is lost.
  await item.waitFor({ state: 'hidden' })
}

export function composerOf(page: Page): Locator {
  return page.getByRole('textbox', { name: /Describe what you want|Message the agent|describe your task/ })
}

export async function sendMessage(page: Page, text: string): Promise<void> {
  await composerOf(page).fill(text)
  await page.getByRole('button', { name: 'Send message', exact: true }).click()
}

/** Saves `e2e/screenshots/<name>.png`. */
export async function screenshot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: join(REPOSITORY, 'e2e/screenshots', `${name}.png`), animations: 'disabled' })
}

function findChromium(): string {
  const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, 'chromium'))
  const path = process.env.CHROMIUM ?? onPath?.find((file) => existsSync(file))
  if (!path) throw new Error('No chromium on PATH. Install it, or set CHROMIUM to its path.')
  return path
}
