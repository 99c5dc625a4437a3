import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { chooseWorkspace, openPage, REAL_AGENTS, screenshot, sendMessage } from '../support/index.ts'
import { useStage } from './stage.ts'
import { TRAITS } from './traits.ts'

describe.each(REAL_AGENTS)('%s', (name) => {
  const stage = useStage(name, undefined, { nativeCards: true })

  test('has its thought, approval and cards drawn natively in the page', async () => {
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
    await page.getByText(/^Run.*: sh fail\.sh$/).waitFor()
    await page.getByRole('button', { name: 'Allow once' }).click()
    await page.getByText('All finished.', { exact: true }).waitFor()

    const cards = page.locator('[data-chat-call-id]')
    for (const card of await cards.all()) {
      for (const row of await card.locator('[aria-expanded=false]').all()) await row.click({ position: { x: 6, y: 8 } })
    }
    await screenshot(page, `agent-${name}`)
    expect(await cards.allInnerTexts()).toEqual(
      [
        /Read\s+old\.txt/,
        /Edit\s+old\.txt.*hello.*goodbye.*\+1 -1/s,
        /Write\s+new\.txt.*hello.*\+1 -0/s,
        /Read\s+Error: /,
        TRAITS[name].exitCode ? /Bash.*sh fail\.sh.*exit code 3.*boom/s : /Bash.*sh fail\.sh.*boom/s,
      ].map((pattern) => expect.stringMatching(pattern)),
    )
    expect(await page.getByRole('button', { name: /^Think \S/ }).count()).toBe(1)
  })
})
