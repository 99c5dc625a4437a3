import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { button, group } from '../page/support/locators.ts'
import { chooseWorkspace, createDsh, openPage, screenshot, sendMessage, until } from '../support/index.ts'

/** A page with a new conversation, on the server that `serverOf` gives. */
async function start(serverOf) {
  const dsh = await createDsh()
  const server = { name: 'Mine', ...(await serverOf(dsh)) }
  dsh.configure({ env: { IS_SANDBOX: '1' }, servers: { mine: server } }, { permission: { defaultPreset: 'read-only' } })
  const web = await dsh.startWeb()
  const page = await openPage(web)
  await chooseWorkspace(page, dsh.workspace)
  const events = (type: string) => web.frames.filter(({ payload }) => (payload.event ?? payload).type === type)
  let turns = 0
  return {
    dsh,
    web,
    page,
    events,
    path: (name: string) => join(dsh.workspace, name),
    ended: async (count = 1) => ((turns += count), until('the turn to end', () => events('turn/end').length === turns)),
    command: (line: string) =>
      web.call('commands/execute', { args: { agentId: events('turn/end')[0].payload.sessionId, line, images: [] } }),
  }
}

const PLAN = `[[tool ExitPlanMode ${JSON.stringify({ plan: '# Tidy up\n\n1. Add **one** file' })} ]]`

test("Claude's overwrite shows its two changed lines, and approving its plan ends plan mode under every preset", async () => {
  const { page, path, ended, command, events } = await start(async (dsh) => (await dsh.realAgent('claude')).server)
  await page.getByText('Held by approvals').waitFor()
  const before = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join('')
  const content = before.replace('line 3\n', 'three\n').replace('line 38', '<b>thirty-eight</b>')
  writeFileSync(path('long.txt'), before)
  await sendMessage(
    page,
    `[[read ${path('long.txt')}]] [[tool Write ${JSON.stringify({ file_path: path('long.txt'), content })} ]]`,
  )
  const details = group(page, 'Approval details')
  await details.waitFor()
  await screenshot(page, 'approval-diff')
  expect(await details.locator('del, ins').allInnerTexts()).toEqual([
    '- line 3',
    '+ three',
    '- line 38',
    '+ <b>thirty-eight</b>',
  ])
  await button(page, 'Allow once').click()
  await ended()
  expect(readFileSync(path('long.txt'), 'utf8')).toBe(content)

  for (const preset of ['read-only', 'workspace-write', 'danger-full-access']) {
    await command(`/permission ${preset}`)
    await command('/plan')
    await sendMessage(page, `${PLAN} [[write ${path(preset)}]]`)
    await page.getByRole('heading', { name: 'Tidy up' }).waitFor()
    await screenshot(page, 'plan-review')
    await button(page, 'Approve').click()
    if (preset === 'read-only') await button(page, 'Reject').click()
    if (preset === 'workspace-write') {
      // The mock model answers at once, so its write can come before Claude is in the preset's mode, and is then asked about.
      const allow = button(page, 'Allow once')
      await until('the write', async () => existsSync(path(preset)) || (await allow.isVisible()))
      if (!existsSync(path(preset))) await allow.click()
      await ended()
      await sendMessage(page, `[[write ${path('unasked')}]]`)
      await until('a write with no approval', () => existsSync(path('unasked')))
    }
    await ended()
    expect(events('plan/mode').at(-1).payload.event.data, preset).toEqual({ active: false })
    expect(existsSync(path(preset)), preset).toBe(preset !== 'read-only')
  }
  await page.getByText('Held by approvals').waitFor({ state: 'hidden' })
})

test('a sandboxed agent carries out an approved plan in a process that may write', async () => {
  let mock
  const { page, path, ended, command } = await start(async (dsh) => {
    const agent = await dsh.realAgent('claude')
    mock = agent.mock
    return { ...agent.server, sandbox: 'always' }
  })
  await page.getByText('Held by the sandbox').waitFor()
  await sendMessage(page, '[[say Ready.]]')
  await ended()
  await command('/permission workspace-write')
  await command('/plan')
  mock.alias('Carry it out', `[[write ${path('done')}]]`)
  await sendMessage(page, `${PLAN} [[slow]]`)
  await button(page, 'Approve').click()
  await ended(2)
  await screenshot(page, 'plan-in-sandbox')
  expect(existsSync(path('done'))).toBe(true)
  expect(await page.getByText('Failed', { exact: true }).count()).toBe(0)
  expect(
    mock.requests.at(-1).history.filter(({ kind }) => kind === 'call'),
    'it remembers its plan',
  ).toHaveLength(2)
})

test("fifty equal commands need one decision, and a choice or a link's consent reaches the agent as given", async () => {
  let agent
  const { page, ended, events, command } = await start((dsh) => (agent = dsh.scriptedAgent()).server)
  const answers = () => agent.received().flatMap(({ result }) => result?.outcome?.optionId ?? [])
  const run = (line: string) => ({ tool: { title: 'Shell', kind: 'execute', input: { command: line }, ask: true } })
  await sendMessage(page, script(...Array.from({ length: 50 }, () => run('pnpm test')), run('echo a\nrm b')))
  await button(page, 'Allow for this conversation').click()
  await page.getByText('Run: echo a').waitFor()
  await screenshot(page, 'approval-command')
  expect(await group(page, 'Approval details').innerText()).toBe('Run: echo a\nrm b')
  await button(page, 'Reject').click()
  await ended()
  expect(answers()).toEqual([...Array(50).fill('allow'), 'reject'])
  expect(events('approval/requested')).toHaveLength(2)
  await page.getByText('Presets not enforced').waitFor()

  await command('/permission danger-full-access')
  const options = ['Red', 'Green', 'Blue'].map((name) => ({ name, optionId: name, kind: 'allow_once' }))
  const params = { toolCall: { toolCallId: 'colour', title: 'Which colour?' }, options }
  await sendMessage(page, script({ request: { method: 'session/request_permission', params } }))
  await page.getByRole('radio', { name: /Green/ }).click()
  await screenshot(page, 'agent-choice')
  await button(page, 'Submit').click()
  await ended()
  expect(answers().at(-1)).toBe('Green')

  const link = {
    mode: 'url',
    elicitationId: 'a',
    message: 'Sign in to Notes',
    url: 'http://127.0.0.1:9/in?a=b_c&d=*e*',
  }
  await sendMessage(page, script({ request: { method: 'elicitation/create', params: link } }))
  await page.getByRole('radio', { name: /I have opened the link/ }).click()
  await screenshot(page, 'agent-link')
  expect(await page.getByRole('link', { name: link.url, exact: true }).getAttribute('href')).toBe(link.url)
  await button(page, 'Submit').click()
  await page.getByText('{"action":"accept"}').waitFor()
  await ended()

  await command('/plan')
  await sendMessage(page, script(run('echo a\nrm b')))
  await page.getByRole('radio', { name: /Allow once/ }).click()
  await screenshot(page, 'approval-while-planning')
  await button(page, 'Submit').click()
  await ended()
  expect(answers().at(-1), 'plan mode asks under full access too').toBe('allow')
})

test('the label follows a change of the settings once the running turn has ended', async () => {
  let server
  const { dsh, web, page, path, ended } = await start(async (scratch) => {
    server = (await scratch.realAgent('claude')).server
    return { ...server, approvals: 'sandboxed' }
  })
  await sendMessage(page, `[[say Working.]] [[shell until test -e ${path('go')}; do sleep 0.1; done]]`)
  await page.getByText('Working.', { exact: true }).waitFor()
  dsh.configure({ env: { IS_SANDBOX: '1' }, servers: { mine: server, added: server } })
  await web.untilRoute('added')
  await page.reload()
  await page.getByText('Held by the sandbox').waitFor()
  writeFileSync(path('go'), '')
  await ended()
  await page.getByText('Held by approvals').waitFor()
})

test('a double click or a held key does not answer the next approval', async () => {
  let agent
  const { page, events, ended } = await start((dsh) => (agent = dsh.scriptedAgent()).server)
  const run = (command: string) => ({ tool: { title: 'Shell', kind: 'execute', input: { command }, ask: true } })
  await sendMessage(page, script({ parallel: [run('ls'), run('rm data')] }))
  await until('both approvals', () => events('approval/requested').length === 2)
  await page.getByText('Run: ls').waitFor()
  const next = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers()
    new MutationObserver(() => {
      const panel = document.querySelector('[data-approval-key]')
      if (!panel?.textContent.includes('rm data')) return
      resolve(Array.from(panel.querySelectorAll('button:enabled'), ({ textContent }) => textContent))
    }).observe(document.body, { childList: true, subtree: true })
    return { activeAtFirst: promise }
  })
  const allow = button(page, 'Allow once')
  await allow.focus()
  await page.keyboard.down('Enter')
  expect(await next.evaluate(({ activeAtFirst }) => activeAtFirst)).toEqual(['Reject'])

  await allow.click({ trial: true })
  await allow.focus()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await allow.hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await button(page, 'Reject').click()
  await ended()
  expect(agent.received().flatMap(({ result }) => result?.outcome?.optionId ?? [])).toEqual(['allow', 'reject'])
})
