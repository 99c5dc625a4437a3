import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, inject, test } from 'vitest'
import { openSettings } from '../page/support/locators.ts'
import { createDsh, DEEPSEEK, openPage, screenshot } from '../support/index.ts'

const MANIFEST = join(inject('dshFixture'), 'node_modules/@deepseek-ai/dsh/package.json')
const VERSION = JSON.parse(readFileSync(MANIFEST, 'utf8')).version

/** The loader's `isolate` hides a service from one row, while the rest of dsh keeps it. */
async function startWithout(...services) {
  const dsh = await createDsh()
  const agent = dsh.scriptedAgent()
  const config = { registryUrl: dsh.deepseek.url, servers: { agent: agent.server } }
  dsh.writePatch([{ id: 'llm-acp', isolate: Object.fromEntries(services.map((name) => [name, true])), config }])
  return { dsh, agent, web: await dsh.startWeb() }
}

test('a missing optional service turns off only its feature, and the page says so', async () => {
  const services = ['settings', 'sandboxPolicy', 'approval', 'userQuestions', 'attachments', 'commands']
  const { dsh, web } = await startWithout(...services)
  const chat = await web.createChat({ server: 'agent', permission: 'danger-full-access' })
  const ran = join(dsh.root, 'ran')

  const turn = await chat.run(
    script(
      { tool: { title: 'ls', kind: 'execute', input: { command: 'ls' }, output: 'a.txt' } },
      { tool: { title: 'make', kind: 'execute', input: { command: 'make' }, ask: true, during: [{ append: ran }] } },
      { elicit: { message: 'Which?', properties: { colour: { type: 'string' } } } },
    ),
  )
  expect(turn).toMatchObject({ end: { kind: 'completed' }, text: '{"action":"decline"}' })
  expect(turn.cards).toMatchObject([{ output: 'a.txt' }, { isError: true }])
  expect(existsSync(ran)).toBe(false)
  const { outcome } = await web.call('addCommand', { name: 'New', commandLine: 'agent' }, '/llm-acp')
  expect(outcome.error.code).toBe('SETTINGS_UNAVAILABLE')

  const page = await openPage(web)
  await openSettings(page)
  for (const service of services) await page.getByText(`There is no ${service} service in dsh ${VERSION}, so`).waitFor()
  expect(dsh.output.match(/(?<=^llm-acp: There is no )\w+/gm)).toEqual(services)
  await screenshot(page, 'missing-services')
})

test('on a host that the plugin cannot serve, dsh and its page start, with one message', async () => {
  const { dsh, agent, web } = await startWithout('subprocess', 'tools', 'approval')
  const message =
    `ACP agents cannot run in dsh ${VERSION}: it has no tools.register, subprocess.spawn. ` +
    'Update dsh-llm-acp, or see its docs/compatibility.md.'

  const chat = await web.createChat({ server: 'agent' })
  expect((await chat.run('Hello')).end).toEqual({ kind: 'error', error: { code: 'HOST_UNSUPPORTED', message } })
  await chat.selectModel(DEEPSEEK)
  expect((await chat.run('[[say Still here.]]')).text).toContain('Still here.')

  const page = await openPage(web)
  await openSettings(page)
  await page.getByRole('dialog').getByText(message).waitFor()
  await screenshot(page, 'unsupported-host')
  expect(await page.getByRole('dialog').getByText(`dsh ${VERSION}`).allInnerTexts()).toEqual([message])
  expect(dsh.output.match(/^llm-acp: .*/gm)).toEqual([`llm-acp: ${message}`])
  expect(agent.received()).toEqual([])
})

test('settings that are not a map do not stop dsh, and are reported without their text', async () => {
  const dsh = await createDsh()
  dsh.writeSettings('llm-acp: API_KEY=sk-in-the-section\n')
  dsh.writePatch([{ id: 'llm-acp', config: [{ env: { API_KEY: 'sk-in-the-row' } }] }])
  const web = await dsh.startWeb()

  const { snapshot } = await web.call('watch', {}, '/llm-acp')
  const messages = [
    '"llm-acp" in settings.yaml must be a map with keys such as "servers". Correct it and restart dsh.',
    'The configuration must be a map with keys such as "servers".',
  ]
  expect(snapshot.state.notices).toMatchObject(messages.map((en) => ({ kind: 'settings', message: { en } })))
  for (const message of messages) expect(dsh.output).toContain(message)
  const { outcome } = await web.call('addCommand', { name: 'New', commandLine: 'agent' }, '/llm-acp')
  expect(outcome.error).toMatchObject({ code: 'SETTINGS_INVALID', message: messages[0] })
  expect(JSON.stringify([snapshot, await web.call('settings.describe'), dsh.output])).not.toContain('sk-in-the')
  expect((await (await web.createChat()).run('[[say Still here.]]')).text).toContain('Still here.')
})
