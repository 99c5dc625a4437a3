import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { chooseWorkspace, openPage, screenshot, sendMessage } from '../support/index.ts'
import { useStage } from './stage.ts'

// The matrix checks what every agent's cards hold. These are the agents that report their calls least like Claude.
describe.each(['gemini', 'copilot', 'cline', 'kimi', 'pi', 'droid'])('%s', (name) => {
  const stage = useStage(name)

  test('has its thought, approval and cards drawn in the page', async () => {
    const path = (file) => join(stage.dsh.workspace, file)
    writeFileSync(path('old.txt'), 'hello\n')
    writeFileSync(path('fail.sh'), 'echo boom >&2; exit 3\n')
    const page = await openPage(stage.web, { viewport: { width: 1100, height: 1500 } })
    await chooseWorkspace(page, stage.dsh.workspace)
    await sendMessage(
      page,
      `[[think Looking.]] [[say First the files.]] [[read ${path('old.txt')}]] [[edit ${path('old.txt')}]] ` +
        `[[write ${path('new.txt')}]] [[read ${path('missing.txt')}]] [[escalate sh fail.sh]] [[say All finished.]]`,
    )
    // pi never asks.
    if (name !== 'pi') {
      await page.getByText(/^Run.*: sh fail\.sh/).waitFor()
      await page.getByRole('button', { name: 'Allow once' }).click()
    }
    await page.getByText('All finished.', { exact: true }).waitFor()

    const cards = page.locator('[data-chat-call-id]')
    for (const card of await cards.all()) {
      for (const row of await card.locator('[aria-expanded=false]').all()) await row.click()
    }
    await screenshot(page, `agent-${name}`)
    expect(await cards.allInnerTexts()).toEqual(
      [
        /Read\s+old\.txt/,
        /Edit\s+old\.txt.*\+1 -1.*hello.*goodbye/s,
        /Write\s+new\.txt.*\+1 -0.*hello/s,
        /Read\s+missing\.txt\s+Failed/,
        name === 'gemini' ? /Bash.*sh fail\.sh.*boom/s : /Bash.*Exit code 3.*sh fail\.sh.*boom/s,
      ].map((pattern) => expect.stringMatching(pattern)),
    )
    expect(await page.getByRole('button', { name: /^Think \S/ }).count()).toBe(1)
  })
})
