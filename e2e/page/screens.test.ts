import { translate } from '@dsh-llm-acp/settings-ui'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { screenshot } from '../support/index.ts'
import { button, group, hasState, header, openSettings, tab, textbox } from './support/locators.ts'
import { useSite } from './support/site.ts'

const site = useSite()

function inventedAgents(registry) {
  const entry = (name, description, shapes) => {
    const id = name.toLowerCase()
    return {
      id,
      name,
      description,
      version: '1.4.0',
      website: registry.origin,
      icon: shapes && registry.icon(id, shapes),
    }
  }
  const elsewhere = { 'windows-aarch64': { archive: `${registry.origin}/plover.zip`, cmd: 'plover.exe' } }
  return [
    registry.binaryEntry(entry('Otter', 'A coding agent for large repositories', '<path d="M8 0l8 8-8 8-8-8z"/>'), {
      sha256: undefined,
    }),
    {
      ...entry('Heron', 'Plans, edits and tests. '.repeat(6), '<circle cx="8" cy="8" r="7"/>'),
      distribution: { npx: { package: 'heron@1.4.0' } },
    },
    { ...entry('Plover', 'Builds only for one platform'), distribution: { binary: elsewhere } },
  ]
}

function serversInEveryState({ dsh, registry }) {
  const authMethods = [
    { id: 'personal', name: 'Personal account', description: 'Use your subscription' },
    { id: 'team', name: 'Team account' },
    { id: 'setup', name: 'Set up in a terminal', type: 'terminal', args: ['--login'] },
  ]
  const models = ['auto', 'small', 'medium', 'large', 'large-fast', 'code', 'code-mini', 'preview']
  const mcpServers = [{ name: 'docs', url: `${registry.origin}/mcp`, headers: { Authorization: 'Bearer token' } }]
  const finch = dsh.scriptedAgent({ models, modes: ['ask', 'edit'] }).server
  return {
    locked: { name: 'Locked', ...dsh.scriptedAgent({ authMethods, authRequiredAt: 'session/new' }).server },
    finch: { name: 'Finch', ...finch, env: { FINCH_API_KEY: 'finch-key' }, models: ['small', 'large'], mcpServers },
    broken: {
      name: 'Broken',
      command: 'node',
      args: ['-e', 'console.error("Error: the licence has expired"); process.exit(7)'],
    },
    invalid: { name: 'Invalid', command: 'agent', modles: [] },
    linked: { name: 'Linked', ...site.loginAgent(`${registry.origin}/login`) },
  }
}

// The screenshots in e2e/screenshots are for looking at; what fails the test is a finding of axe.
test.each([
  ['en', 'en-US'],
  ['zh', 'zh-CN'],
])('no screen has a serious accessibility fault, in light or dark: %s', async (locale, language) => {
  const { registry } = site
  const t = (key, params) => translate(locale, key, params)
  // Each language gets a registry that has never been cached.
  const options = { registryUrl: `${registry.url}?${locale}` }
  registry.agents = inventedAgents(registry)
  await site.configure({}, options)
  await site.configure(serversInEveryState(site), options)
  await site.web.models()
  const page = await site.openChat({ locale: language })
  await page.evaluate(axe.source)

  let scope = page.getByRole('region', { name: t('signIn.title', { name: 'Locked' }) })
  async function look(name, subject) {
    await page.mouse.move(0, 0)
    await subject.evaluate((element) => element.scrollIntoView({ block: 'start' }))
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme })
      await page
        .locator(colorScheme === 'dark' ? 'body[data-ds-dark-theme]' : 'body:not([data-ds-dark-theme])')
        .waitFor()
      await screenshot(page, `page-${name}-${locale}-${colorScheme}`)
      const { violations } = await scope.evaluate((element) => window.axe.run(element, { resultTypes: ['violations'] }))
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect
        .soft(
          serious.flatMap(({ nodes }) => nodes.map(({ html, failureSummary }) => `${html}\n${failureSummary}`)),
          `${name}, ${colorScheme}`,
        )
        .toEqual([])
    }
  }
  await look('prompt', scope)

  const settings = (scope = await openSettings(page, locale))
  const [finch, linked] = [group(settings, 'Finch'), group(settings, 'Linked')]
  await hasState(group(settings, 'Broken'), t('state.failed'))
  await look('servers', settings.getByRole('heading', { level: 2 }))
  await button(linked, t('signIn.useMethod', { name: 'Log in with a browser' })).click()
  await linked.getByRole('link').waitFor()
  await button(settings, t('servers.custom')).click()
  await look('faults', group(settings, 'Broken'))
  await button(settings, t('cancel')).click()

  await header(finch).click()
  await textbox(finch, t('editor.name')).fill('Finch 2')
  await look('editor', finch)
  await finch.getByText(t('editor.advanced'), { exact: true }).click()
  await button(finch, t('editor.addModel')).click()
  await textbox(finch, t('editor.modelId')).fill('large-next')
  await look('advanced', group(finch, t('editor.presets')))
  await tab(finch, t('test')).click()
  await finch.getByRole('checkbox', { name: t('test.withMessage') }).check()
  await button(finch, t('test.run')).click()
  await finch.getByText('Hello from the scripted agent.').waitFor()
  await look('test', finch)
  await tab(finch, t('traffic')).click()
  await finch.locator('summary:visible').last().click()
  await button(finch, t('remove')).click()
  await look('traffic', finch)

  await site.configure({}, { ...options, emitReasonning: true })
  await look('empty', settings.getByText(t('servers.empty')))
  await site.configure({}, options)
  const index = Promise.withResolvers()
  Object.assign(registry, { status: 503, indexReady: index.promise })
  await tab(settings, t('registry')).click()
  await look('loading', settings.getByRole('status', { name: t('loading') }))
  index.resolve()
  await look('offline', settings.getByText(t('registry.built-in')))

  registry.status = 200
  await button(settings, t('retry')).click()
  await button(settings, t('addAgent', { name: 'Otter' })).click()
  await look('registry', button(settings, t('install')))
  const release = registry.holdDownloads()
  await button(settings, t('install')).click()
  await look('install', settings.locator('[aria-valuenow="50"]'))
  release()
  const otter = group(settings, 'Otter')
  await header(otter).click()
  registry.agents = [
    registry.binaryEntry({ id: 'otter', name: 'Otter', version: '1.5.0' }, { sha256: undefined }),
    ...registry.agents.slice(1),
  ]
  await tab(settings, t('registry')).click()
  await button(settings, t('refresh')).click()
  await look('added', settings.getByText('1.5.0', { exact: true }))
  await tab(settings, t('servers')).click()
  await look('update', button(otter, t('server.updateNow')))
  // The next language downloads it again.
  await site.web.call('remove', { serverId: 'otter' }, '/llm-acp')
  await expect.poll(site.installed).toEqual([])
})
