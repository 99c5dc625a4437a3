import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import agents from '../fixtures/agents/package.json' with { type: 'json' }
import { chooseWorkspace, createDsh, installFixture, openPage, pickModel, sendMessage } from '../support/index.ts'
import { addVariable, button, group, hasState, header, openSettings, save } from './support/locators.ts'
import { recordResponses } from './support/record-responses.ts'
import { startRegistry } from './support/registry-server.ts'
import { offlineNpm, readSettings } from './support/site.ts'

const PACKAGE = '@agentclientprotocol/claude-agent-acp'
const KEY = 'sk-typed-into-the-page'

/** Lays the agent out as `npm install -g` does, so that `npx` has nothing to download. Returns the folder for PATH. */
function linkGlobally(dsh) {
  const home = join(installFixture('agents'), 'node_modules', PACKAGE)
  const [[name, script]] = Object.entries(JSON.parse(readFileSync(join(home, 'package.json'), 'utf8')).bin)
  symlinkSync(home, join(dsh.folder(`npm/lib/node_modules/${dirname(PACKAGE)}`), basename(PACKAGE)))
  symlinkSync(join(home, script), join(dsh.folder('npm/bin'), name))
  return dsh.folder('npm/bin')
}

test("goes from a fresh home to a real agent's answer using only the page", async () => {
  const registry = await startRegistry()
  onTestFinished(registry.close)
  const patch = [{ id: 'llm-acp', config: { registryUrl: registry.url } }]
  const dsh = await createDsh({ patch, env: offlineNpm(registry) })
  dsh.env.PATH = [linkGlobally(dsh), dsh.env.PATH].join(delimiter)
  const { server, lastRequest } = await dsh.realAgent('claude')
  const { ANTHROPIC_API_KEY: _key, ...env } = server.env
  const version = agents.dependencies[PACKAGE]
  const npx = { package: `${PACKAGE}@${version}`, env }
  registry.agents = [{ id: 'claude-acp', name: 'Claude Agent', version, distribution: { npx } }]

  const web = await dsh.startWeb()
  const page = await openPage(web)
  const responses = await recordResponses(page)
  await chooseWorkspace(page, dsh.workspace)
  const settings = await openSettings(page)
  await button(settings, 'Add from the registry').click()
  await button(settings, 'Add Claude Agent').click()

  const card = group(settings, 'Claude Agent')
  await hasState(card, /Ready|Needs sign-in/)
  await group(card, 'Environment variables')
    .getByText(/set ANTHROPIC_API_KEY/)
    .waitFor()
  await addVariable(card, 'ANTHROPIC_API_KEY', KEY)
  const models = group(card, 'Models')
  await models.getByRole('checkbox', { name: /^Haiku/ }).check()
  await save(card)
  await hasState(card, 'Ready')
  await header(card).getByText('Held by approvals').waitFor()
  expect(await header(card).innerText()).toContain(`${PACKAGE} ${version}`)
  expect(await models.getByRole('checkbox').count()).toBeGreaterThan(1)
  await page.keyboard.press('Escape')

  await pickModel(page, /^Haiku/)
  const made = join(dsh.outside, 'made.txt')
  await sendMessage(page, `[[shell touch ${made}]] [[say The file is there.]]`)
  await group(page, 'Approval details').waitFor()
  expect(existsSync(made)).toBe(false)
  await button(page, 'Allow once').click()
  await page.getByText('The file is there.', { exact: true }).waitFor()

  expect(existsSync(made)).toBe(true)
  const request = lastRequest()
  expect(request.model).toMatch(/haiku/)
  expect(request.headers['x-api-key']).toBe(KEY)
  expect(readSettings(dsh)['llm-acp'].servers['claude-acp']).toEqual({
    name: 'Claude Agent',
    command: 'npx',
    args: ['-y', npx.package],
    env: { ...env, ANTHROPIC_API_KEY: '${ACP_CLAUDE_ACP_ANTHROPIC_API_KEY}' },
    models: ['haiku'],
  })
  const sent = await responses()
  expect(sent).toContain('"ANTHROPIC_API_KEY"]')
  expect(sent).not.toContain(KEY)

  await web.restart()
  const again = await (await web.createChat({ server: 'claude-acp' })).run('[[say Still here.]]')
  expect([again.text, lastRequest().headers['x-api-key']]).toEqual(['Still here.', KEY])
})
