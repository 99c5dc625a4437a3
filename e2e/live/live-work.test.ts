import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { script } from '@dsh-llm-acp/testkit'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { chooseWorkspace, createDsh, openPage, pickModel, screenshot, sendMessage, until } from '../support/index.ts'

const FULL_ACCESS = { permission: { defaultPreset: 'danger-full-access' } }

/** A page with a new conversation, on the server that `serverOf` gives. */
async function start(serverOf, options = {}) {
  const dsh = await createDsh(options)
  dsh.configure({ env: { IS_SANDBOX: '1' }, servers: { mine: await serverOf(dsh) } }, FULL_ACCESS)
  const web = await dsh.startWeb()
  const page = await openPage(web)
  await chooseWorkspace(page, dsh.workspace)
  const path = (name) => join(dsh.workspace, name)
  return {
    dsh,
    web,
    page,
    path,
    touch: (name) => writeFileSync(path(name), ''),
    dock: page.getByRole('region', { name: /Agent activity|智能体动态/ }),
    cards: page.locator('[data-chat-call-id]'),
    logged: (words) => web.frames.filter((frame) => JSON.stringify(frame).includes(words)),
  }
}

const real = (name) => async (dsh) => (await dsh.realAgent(name)).server
const isRunning = (pidFile) => existsSync(`/proc/${readFileSync(pidFile, 'utf8').trim()}/cwd`)
const waitFor = (file) => `until test -e ${file}; do sleep 0.05; done`

test.each([
  ['codex', false],
  ['opencode', false],
  ['claude', false],
  ['opencode', true],
])('a command of %s shows each line before the next is printed (native cards: %s)', async (name, nativeCards) => {
  const { page, path, touch, dock, cards, logged } = await start(real(name), { nativeCards })
  writeFileSync(path('loop.sh'), `for n in 1 2 3; do ${waitFor('go$n')}; echo line-$n; done; ${waitFor('end')}`)
  // Left to itself, Codex's model would go on after ten seconds.
  const patient = JSON.stringify({ cmd: 'sh loop.sh', yield_time_ms: 30_000 })
  await sendMessage(
    page,
    `${name === 'codex' ? `[[tool exec_command ${patient} ]]` : '[[shell sh loop.sh]]'} [[say Over.]]`,
  )
  await cards.waitFor()
  for (const n of [1, 2, 3]) {
    touch(`go${n}`)
    await (nativeCards ? dock : cards).getByText(`line-${n}`).waitFor()
  }
  await screenshot(page, `live-${name}${nativeCards ? '-native' : ''}`)
  expect(await page.getByText('line-3').count()).toBe(1)
  expect(logged('line-1')).toEqual([])

  touch('end')
  await page.getByText('Over.', { exact: true }).waitFor()
  await page.locator('.acp-live-output').waitFor({ state: 'detached' })
  await until('the result', () => logged('line-1\\nline-2\\nline-3').length > 0)
})

test('100 MB of output leaves the page usable and the log small', async () => {
  const agent = fileURLToPath(new URL('flood-agent.ts', import.meta.url))
  const flood = (dsh) => ({ command: process.execPath, args: [agent, join(dsh.workspace, 'end')] })
  const { web, page, touch, cards } = await start(flood)
  await sendMessage(page, 'Go')
  await cards.getByText('the last line').waitFor()
  expect((await cards.innerText()).length).toBeLessThan(1000)
  await cards.getByRole('button', { expanded: false }).click()
  touch('end')
  await page.getByText('Flooded.', { exact: true }).waitFor()
  await cards.getByText('Characters left out: 99950014.').waitFor()
  expect(JSON.stringify(web.frames).length).toBeLessThan(1_000_000)
})

test('Claude’s background job and subagent are listed, and the job can be stopped', async () => {
  const { page, path, touch, dock } = await start(real('claude'))
  const inner = '[[shell sh inner.sh]]'.replaceAll('[', '\\u005b').replaceAll(']', '\\u005d')
  writeFileSync(path('inner.sh'), waitFor('go'))
  writeFileSync(path('job.sh'), `echo $$ > pid; ${waitFor('never')}`)
  const job = JSON.stringify({ command: 'sh job.sh', description: 'Watch the files', run_in_background: true })
  const subagent = `{"description":"Look around","prompt":"${inner}","subagent_type":"general-purpose","run_in_background":false}`
  const other = JSON.stringify({ command: 'sleep 600', description: 'Wait', run_in_background: true })
  await sendMessage(page, `[[tool Bash ${job} ]] [[tool Bash ${other} ]] [[tool Agent ${subagent} ]] [[say Over.]]`)
  const [watching, looking] = ['Watch the files', 'Look around'].map((name) => dock.getByRole('group', { name }))
  await looking.getByText('sh inner.sh').waitFor()
  await screenshot(page, 'live-tasks')
  expect(await watching.innerText()).toMatch(/^Background\s+Watch the files\s+Running…$/)

  touch('go')
  await looking.getByText('Ended').waitFor()
  await page.getByText('Over.', { exact: true }).waitFor()
  expect(isRunning(path('pid'))).toBe(true)
  await dock.getByRole('button', { name: 'Stop all background work' }).press('Enter')
  await watching.getByText('Stopped').waitFor()
  await until('the job’s end', () => !isRunning(path('pid')))
  await screenshot(page, 'live-stopped')
  await sendMessage(page, '[[say Still here.]]')
  await page.getByText('Still here.', { exact: true }).waitFor()
})

test('a job is listed once, without its secret, and can be stopped after another provider is picked', async () => {
  const DEPLOY_TOKEN = 'tk-90d2b6e4a17c3f58'
  const { page, path, dock } = await start(async (dsh) => {
    const server = await real('claude')(dsh)
    return { ...server, env: { ...server.env, DEPLOY_TOKEN } }
  })
  writeFileSync(path('job.sh'), `echo $$ > pid; ${waitFor('never')}`)
  const job = JSON.stringify({ command: `sh job.sh ${DEPLOY_TOKEN}`, run_in_background: true })
  await sendMessage(page, `Deploy [[tool Bash ${job} ]] [[say Over.]]`)
  const stop = dock.getByRole('button', { name: 'Stop', exact: true })
  await stop.waitFor()
  const rows = () => dock.getByRole('group').allInnerTexts()
  const running = [expect.stringMatching(/^Background\s+sh job.sh \[redacted\]\s+Running…\s+Stop$/)]
  expect(await rows()).toEqual(running)

  await pickModel(page, /DeepSeek.*Flash/i)
  await sendMessage(page, '[[say Plain.]]')
  await page.getByText('Plain.', { exact: true }).waitFor()
  expect(await rows()).toEqual(running)
  await page.reload()
  await stop.waitFor()
  await screenshot(page, 'live-other-provider')
  await stop.click()
  await until('the job’s end', () => !isRunning(path('pid')))
  await stop.waitFor({ state: 'detached' })
})

test('Codex’s command is followed past its turn, and a stopped card keeps its output', async () => {
  const { page, path, touch, dock, cards, logged } = await start(real('codex'))
  const run = (name, yieldMs) => {
    writeFileSync(
      path(`${name}.sh`),
      `echo $$ > ${name}.pid; ${waitFor(`${name}.go`)}; echo ${name}-printed; ${waitFor(`${name}.end`)}`,
    )
    const input = JSON.stringify({ cmd: `sh ${name}.sh`, yield_time_ms: yieldMs })
    return sendMessage(page, `[[tool exec_command ${input} ]] [[say Left ${name}.]]`)
  }
  await run('build', 250)
  await dock.getByRole('button', { name: 'Stop', exact: true }).waitFor()
  touch('build.go')
  await dock.getByText('build-printed').waitFor()
  touch('build.end')
  await until('the late result', () => logged('[finished: sh build.sh]\\nbuild-printed').length > 0)
  await dock.getByText('Ended').waitFor()
  await screenshot(page, 'live-late-result')

  await run('watch', 250)
  await until('the job’s start', () => existsSync(path('watch.pid')) && isRunning(path('watch.pid')))
  await dock.getByRole('button', { name: 'Stop', exact: true }).click()
  await dock.getByRole('group', { name: 'sh watch.sh' }).getByText('Stopped').waitFor()
  await until('the job’s end', () => !isRunning(path('watch.pid')))

  await run('serve', 30_000)
  const card = cards.filter({ hasText: 'sh serve.sh' })
  await card.waitFor()
  touch('serve.go')
  await card.getByText('serve-printed').waitFor()
  await page.getByRole('button', { name: 'Stop generating' }).click()
  await card.getByText('Stopped').waitFor()
  await card.getByRole('button', { expanded: false }).click()
  expect(await card.innerText()).toContain('serve-printed')
})

test('notices show with their severity, a subagent can be stopped, and a late result is logged', async () => {
  let agent
  const { web, page, path, touch, dock, cards, logged } = await start((dsh) => (agent = dsh.scriptedAgent()).server)
  // Until a page follows the conversation, every notice goes to the log.
  const followed = async () => Object.keys((await web.call('watch', {}, '/llm-acp')).snapshot.extensions.live)
  await until('the page to follow', async () => (await followed()).length > 0)
  const notice = (severity, title) => ({ update: { sessionUpdate: 'notice', severity, title } })
  const call = (fields) => ({ update: { sessionUpdate: 'tool_call_update', toolCallId: 'make', ...fields } })
  const child = { sessionUpdate: 'subagent_update', sessionId: 'child', title: 'Review' }
  await sendMessage(
    page,
    script(
      notice('info', 'Index ready'),
      notice('warning', 'Quota at <b>90%</b>'),
      notice('error', 'Hook failed'),
      { update: { ...child, capabilities: { cancel: {} }, state: { state: 'running' } } },
      call({
        sessionUpdate: 'tool_call',
        title: 'make',
        kind: 'execute',
        status: 'in_progress',
        rawInput: { command: 'make' },
      }),
      {
        afterTurn: [
          call({ _meta: { terminal_output: { data: 'compiling\n' } } }),
          { waitForFile: path('go') },
          call({
            status: 'failed',
            _meta: { terminal_output: { data: 'no rule\n' }, terminal_exit: { exit_code: 2 } },
          }),
        ],
      },
    ),
  )
  await dock.getByText('compiling').waitFor()
  await cards.getByText('In the background').waitFor()
  expect(await dock.getByRole('status').allInnerTexts()).toEqual([expect.stringMatching(/^Notice\s+Index ready/)])
  expect(await dock.getByRole('alert').allInnerTexts()).toEqual(
    [/^Warning\s+Quota at <b>90%<\/b>/, /^Error\s+Hook failed/].map((pattern) => expect.stringMatching(pattern)),
  )
  await until('the error in the log', () => logged('[Hook failed]').length > 0)
  expect(logged('[Index ready]')).toEqual([])

  await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    await page.locator(colorScheme === 'dark' ? 'body[data-ds-dark-theme]' : 'body:not([data-ds-dark-theme])').waitFor()
    await screenshot(page, `live-notices-${colorScheme}`)
    const { violations } = await dock.evaluate((element) => window.axe.run(element, { resultTypes: ['violations'] }))
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])
  }

  await dock.getByRole('alert').last().getByRole('button', { name: 'Dismiss' }).press('Enter')
  await dock.getByText('Hook failed').waitFor({ state: 'detached' })
  await dock.getByRole('group', { name: 'Review' }).getByRole('button', { name: 'Stop' }).press('Enter')
  await until('the cancel', () => agent.received('session/cancel').some(({ params }) => params.sessionId === 'child'))
  touch('go')
  await dock.getByRole('group', { name: 'make' }).getByText('Failed').waitFor()
  await until('the late result', () => logged('[failed: make]\\ncompiling\\nno rule\\n[exit code: 2]').length > 0)
})

test('calls that finish inside a running one show before it ends, and its own output is kept', async () => {
  const dsh = await createDsh()
  dsh.configure({ servers: { mine: dsh.scriptedAgent().server } })
  const chat = await (await dsh.startWeb()).createChat({ permission: 'danger-full-access' })
  const end = join(dsh.workspace, 'end')
  const inner = Array.from({ length: 10 }, (_, n) => ({ tool: { title: `Inner ${n}`, input: { n }, output: 'inner' } }))
  const during = [{ waitForFile: join(dsh.workspace, 'go') }, ...inner, { waitForFile: end }]
  const turn = await chat.send(script({ tool: { title: 'Outer', input: { job: 1 }, during, output: 'the summary' } }))
  await turn.until(({ cards }) => cards.length === 1)
  writeFileSync(join(dsh.workspace, 'go'), '')
  await turn.until(({ cards }) => cards.filter(({ output }) => output === 'inner').length === 10)
  writeFileSync(end, '')
  const { cards, reasoning } = await turn.finish()
  expect(cards).toHaveLength(11)
  expect(reasoning).toContain('[finished: Outer]\nthe summary')
})
