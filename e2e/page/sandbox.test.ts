import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, openPage, screenshot } from '../support/index.ts'
import { button, group, header, openSettings, save, textbox } from './support/locators.ts'
import { commandLine } from './support/registry-server.ts'
import { readSettings } from './support/site.ts'

const ANSWER = 'Hello from the scripted agent.'

async function start(dsh, server) {
  dsh.configure({ servers: { mine: server } })
  const web = await dsh.startWeb()
  const chat = await web.createChat({ server: 'mine' })
  const refused = (await chat.run('Hello')).end.error?.code
  const page = await openPage(web)
  const saved = () => readSettings(dsh)['llm-acp'].servers.mine
  return { chat, refused, page, saved, card: group(await openSettings(page), 'mine') }
}

test('a path that the sandbox blocked is allowed in one click, and the other keys are edited beside it', async () => {
  const dsh = await createDsh()
  const log = join(dsh.outside, 'agent.log')
  const { chat, refused, page, saved, card } = await start(dsh, {
    command: 'sh',
    args: ['-c', `touch ${log} && exec ${commandLine(scriptedAgentCommand())}`],
  })
  expect(refused).toBe('SANDBOX_BLOCKED')
  const allow = button(card, /^Allow writing to /)
  await allow.waitFor()
  await screenshot(page, 'page-sandbox-blocked')
  await allow.click()
  await header(card).getByText('Ready').waitFor()
  await header(card).getByText('Held by the sandbox').waitFor()
  expect((await chat.run('Hello again')).text).toBe(ANSWER)
  expect(existsSync(log)).toBe(true)

  await header(card).click()
  await card.getByText('Advanced settings', { exact: true }).click()
  await card.getByRole('combobox', { name: 'Approvals' }).selectOption('sandboxed')
  await button(card, 'Add option').click()
  await textbox(card, 'Option').fill('fast')
  await textbox(card, 'Value of fast').fill('true')
  await screenshot(page, 'page-sandbox-keys')
  await save(card)
  const allowed = expect.stringContaining(dsh.outside)
  expect(saved()).toMatchObject({ writablePaths: [allowed], approvals: 'sandboxed', options: { fast: true } })
})

test('where no sandbox works, the card offers to run without one, and then says that nothing holds the preset', async () => {
  // With a runner of its own, dsh does not lend its Landlock launcher.
  const config = { runnerCommand: ['false'], runnerFailureSignatures: ['false'] }
  const dsh = await createDsh({ patch: [{ id: 'sandbox', config }] })
  writeFileSync(join(dsh.folder('broken'), 'bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  dsh.env.PATH = [dsh.folder('broken'), dsh.env.PATH].join(delimiter)
  const { chat, refused, page, saved, card } = await start(dsh, scriptedAgentCommand())
  expect(refused).toBe('PRESET_UNENFORCEABLE')
  await button(card, 'Run without the sandbox').waitFor()
  await screenshot(page, 'page-sandbox-missing')
  await button(card, 'Run without the sandbox').click()
  await header(card).getByText('Ready').waitFor()
  await header(card).getByText('Presets not enforced').waitFor()
  expect(saved().sandbox).toBe('off')
  expect((await chat.run('Hello again')).text).toBe(ANSWER)
})
