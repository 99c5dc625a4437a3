import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { addVariable, button, group, header, openSettings, save, tab, textbox } from './support/locators.ts'
import { recordResponses } from './support/record-responses.ts'
import { useSite } from './support/site.ts'

const site = useSite()

test('env and header values are write-only, and an edit keeps all that it does not name', async () => {
  const { server, received } = site.dsh.scriptedAgent({ mcpHttp: true, modes: ['ask', 'free'] })
  const docs = {
    name: 'docs',
    url: `${site.registry.origin}/mcp`,
    headers: { Authorization: 'Bearer hidden-header', 'X-Team': 'hidden-team' },
  }
  const stored = {
    name: 'Vault',
    sandbox: 'off',
    command: server.command,
    args: [...server.args, '--api-key', 'hidden-argument'],
    env: { VAULT_API_KEY: 'hidden-key', REGION: 'hidden-region', OLD_TOKEN: 'hidden-old' },
    mcpServers: [
      { name: 'files', command: 'files-mcp', args: ['--token', 'hidden-mcp'], env: { ROOT: 'hidden-root' } },
      docs,
    ],
  }
  await site.configure({ vault: stored }, { env: { SHARED_TOKEN: 'hidden-shared' }, emitProgress: true })
  const before = site.saved()
  const page = await site.open()
  const responses = await recordResponses(page)
  const settings = await openSettings(page)
  const card = group(settings, /^Vault/)
  await header(card).click()

  await textbox(card, 'Name').fill('Vault 2')
  await save(card)
  before['llm-acp'].servers.vault.name = 'Vault 2'
  expect(site.saved()).toMatchObject(before)

  await textbox(card, 'Command').fill(`${await textbox(card, 'Command').inputValue()} --fast`)
  await button(card, 'Remove OLD_TOKEN').click()
  await addVariable(card, 'NEW_TOKEN', 'hidden-new')
  await card.getByText('Advanced settings', { exact: true }).click()
  await card.getByRole('combobox', { name: 'Tools shared with the agent' }).selectOption('list')
  await textbox(card, 'Tool names, separated by commas').fill('bash, skill')
  await textbox(card, 'MCP server name').first().fill('folders')
  await card.getByLabel('Value of Authorization').fill('Bearer hidden-replaced')
  await save(card)
  expect(site.saved()['llm-acp'].servers.vault).toEqual({
    ...stored,
    name: 'Vault 2',
    args: [...stored.args, '--fast'],
    env: { VAULT_API_KEY: 'hidden-key', REGION: 'hidden-region', NEW_TOKEN: '${ACP_VAULT_NEW_TOKEN}' },
    harnessTools: ['bash', 'skill'],
    mcpServers: [
      { ...stored.mcpServers[0], name: 'folders' },
      { ...docs, headers: { ...docs.headers, Authorization: '${ACP_VAULT_DOCS_AUTHORIZATION}' } },
    ],
  })
  expect(await card.getByLabel('Value of NEW_TOKEN').inputValue()).toBe('')

  // The traffic then holds the MCP servers' values, and the agent's echo of its keys.
  await (await site.web.createChat()).run('Hello')
  expect(JSON.stringify(received('session/new'))).toContain('hidden-team')
  expect(JSON.stringify(received('session/new'))).toContain('Bearer hidden-replaced')
  await tab(card, 'Test').click()
  await card.getByRole('checkbox', { name: /^Also send one message/ }).check()
  await textbox(card, 'Test message').fill(
    script(...['NEW_TOKEN', 'SHARED_TOKEN', 'REGION'].map((echoEnv) => ({ echoEnv }))),
  )
  await button(card, 'Run test').click()
  await card.getByText(/NEW_TOKEN=.*SHARED_TOKEN=.*REGION=\[redacted]/s).waitFor()
  await tab(card, 'Traffic').click()
  await card.getByRole('searchbox').waitFor()
  await card.getByText(/^\d+ of \d+ lines/).waitFor()

  const sent = (await responses()) + JSON.stringify(await site.web.call('settings.describe'))
  expect(sent).toContain('X-Team')
  expect(sent.match(/.{0,80}hidden-\w+/g)).toBeNull()
})

test('no value returns in an error, in stderr or in the command of a terminal sign-in', async () => {
  const authMethods = [{ id: 'setup', name: 'Set up', type: 'terminal', args: ['--login'] }]
  const { server } = site.dsh.scriptedAgent({ authMethods, authRequiredAt: 'session/new' })
  const crash = 'console.error(`Cannot read ${process.env.MY_CONF} on line 1`); process.exit(1)'
  await site.configure({
    locked: { name: 'Locked', ...server, args: [...server.args, '--api-key', 'hidden-argument', '--token=short'] },
    broken: { name: 'Broken', command: 'node', args: ['-e', crash], env: { MY_CONF: 'hidden-conf', DEBUG: 1 } },
  })
  await site.web.models()
  const page = await site.open()
  const responses = await recordResponses(page)
  const settings = await openSettings(page)
  const [locked, broken] = [group(settings, 'Locked'), group(settings, 'Broken')]

  await locked.getByText(/--api-key '\[redacted]' '?--token=\[redacted]'? --login$/).waitFor()
  await locked.getByText('Put your own values in place of the masked ones.').waitFor()
  await button(locked, 'Edit settings').click()
  await button(locked, 'Look up models').click()
  await locked
    .getByRole('alert')
    .getByText(/--token=\[redacted]'? --login/)
    .waitFor()

  await button(broken, 'Show traffic').click()
  await broken.locator('summary').getByText('Cannot read [redacted] on line 1').first().waitFor()
  await tab(broken, 'Test').click()
  await button(broken, 'Run test').click()
  await broken
    .getByRole('listitem')
    .getByText('Cannot read [redacted] on line 1')
    .first()
    .waitFor({ state: 'attached' })
  expect((await responses()).match(/.{0,80}hidden-\w+/g)).toBeNull()
})

test('markup from the registry or an agent stays text, and a javascript: URL is never a link', async () => {
  const markup = (label) => `<img src=x onerror=window.ran=1>${label}`
  const url = 'javascript:window.ran=1'
  const icon = site.registry.icon('odd', '<script>window.ran=1</script><circle r="4"/>')
  const distribution = { npx: { package: 'odd@1.0.0' } }
  site.registry.agents = [
    {
      id: 'odd',
      name: markup('entry'),
      description: markup('about'),
      version: '1.0.0',
      website: url,
      icon,
      distribution,
    },
  ]
  await site.configure({
    named: {
      name: markup('server'),
      ...site.dsh.scriptedAgent({ name: markup('agent'), models: [markup('model')] }).server,
    },
    noisy: {
      name: 'Noisy',
      command: 'node',
      args: ['-e', `console.error('${markup('std')}' + 'err'); process.exit(1)`],
    },
    linked: { name: 'Linked', ...site.loginAgent(url) },
  })
  await site.web.models()
  const page = await site.open()
  const settings = await openSettings(page)

  await header(group(settings, markup('server'))).click()
  for (const label of ['agent', 'model', 'stderr']) await settings.getByText(markup(label)).first().waitFor()
  await button(settings, 'Sign in: Log in with a browser').click()
  await settings.getByText('The login page was refused').waitFor()
  await tab(settings, 'Registry').click()
  await button(settings, 'Refresh').click()
  for (const label of ['entry', 'about']) await settings.getByText(markup(label)).waitFor()

  expect(await settings.locator('img, script, a').count()).toBe(0)
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test('the channel refuses another origin, and answers a bad call with an error', async () => {
  const { web, registry } = site
  await site.configure({ kept: site.dsh.scriptedAgent().server })
  const body = JSON.stringify({ type: 'client-request', rpcId: 'a', method: 'remove', payload: { serverId: 'kept' } })
  const removeFrom = (origin) =>
    fetch(new URL('/llm-acp/remove', web.url), {
      method: 'POST',
      headers: { origin, 'content-type': 'application/json' },
      body,
    })

  expect((await removeFrom(registry.origin)).status).toBe(403)
  for (const [method, params] of [
    ['remove', { serverId: 1 }],
    ['constructor', {}],
  ]) {
    expect((await web.call(method, params, '/llm-acp')).outcome.error.code).toBe('BAD_CALL')
  }
  expect(site.saved()['llm-acp'].servers).toHaveProperty('kept')

  expect((await removeFrom(new URL(web.url).origin)).status).toBe(200)
  await expect.poll(() => site.saved()['llm-acp'].servers).toEqual({})
})
