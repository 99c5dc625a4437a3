import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chooseWorkspace, createDsh, openPage, screenshot, sendMessage, transcriptOf } from '../support/index.ts'
import { PNG } from '../support/png.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const LONG_COMMAND = `ls -l ${'src/a-folder-with-a-long-name '.repeat(6)}`.trim()
const IMAGE = { type: 'image', mimeType: 'image/png', data: PNG }

const source = (word, end) => `export function greet(name) {\n  return '${word}, ' + name\n}\n${'\n'.repeat(6)}${end}\n`
const call = (kind, input, output, more) => ({ tool: { title: 'Look up the weather', kind, input, output, ...more } })
const ended = (command, output, exit_code) => ({
  update: {
    sessionUpdate: 'tool_call',
    toolCallId: command,
    title: command,
    kind: 'execute',
    rawInput: { command },
    rawOutput: { output, exit_code },
    status: exit_code ? 'failed' : 'completed',
  },
})

test("the plugin's cards show each kind of call and each ending, also after dsh has moved to another port", async () => {
  const dsh = await createDsh()
  const [path, gate] = [join(dsh.workspace, 'src/greet.js'), join(dsh.root, 'gate')]
  const diff = { type: 'diff', path, oldText: source('Hello', '// old'), newText: source('Goodbye', '// new') }
  const steps = [
    { say: 'Let me look.' },
    call('read', { file_path: path }, '1\texport function greet(name) {\n2\t}'),
    call('search', { pattern: 'greet', path: 'src' }, 'src/greet.js:1'),
    call('edit', { file_path: path }, [diff, { type: 'content', content: { type: 'text', text: 'For the model.' } }]),
    call('edit', { file_path: join(dsh.workspace, 'NOTES.md'), content: `# Notes\n${MARKUP}\n` }),
    call('other', { city: 'Oslo' }, [
      { type: 'content', content: { type: 'text', text: '{"sky":"rain"}' } },
      { type: 'content', content: IMAGE },
    ]),
    ended('npm test', '\x1b[31m1 failed\x1b[0m', 1),
    call('execute', { command: 'rm -r src' }, undefined, { ask: true }),
    call('execute', { command: LONG_COMMAND }, `greet.js ${MARKUP}`, { during: [{ waitForFile: gate }] }),
    { update: { sessionUpdate: 'agent_message_chunk', content: IMAGE } },
    { say: 'All done.' },
  ]
  dsh.configure({ servers: { agent: { ...dsh.scriptedAgent({ steps }).server, sandbox: 'off' } } })
  const web = await dsh.startWeb()
  const page = await openPage(web, {
    viewport: { width: 1100, height: 1700 },
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  await chooseWorkspace(page, dsh.workspace)
  await sendMessage(page, 'Change the greeting')

  const cards = page.locator('[data-chat-call-id]')
  const openAll = async () => {
    for (const card of await cards.all()) await card.getByRole('button', { expanded: false }).press('Enter')
  }
  const shown = async () => (await cards.allInnerTexts()).map((text) => text.replaceAll(/\s+/g, ' ').trim())
  await page.getByRole('button', { name: 'Reject' }).click()
  await cards.filter({ hasText: 'ls -l' }).getByText('Running…').waitFor()
  writeFileSync(gate, '')
  await page.getByText('All done.').waitFor()
  await screenshot(page, 'tool-view-closed')
  expect(await cards.locator('.acp-icon > svg').count(), "dsh's icon and the chevron").toBe(16)
  await openAll()
  await cards.getByRole('img').waitFor()
  await screenshot(page, 'tool-view-open')
  await page.emulateMedia({ colorScheme: 'dark' })
  await screenshot(page, 'tool-view-dark')

  const expected = [
    'Read src/greet.js src/greet.js Copy 1 export function greet(name) { 2 }',
    'Search greet · src Output Copy src/greet.js:1',
    "Edit src/greet.js src/greet.js +2 -2 Copy export function greet(name) { - return 'Hello, ' + name + return 'Goodbye, ' + name } ⋯ - // old + // new",
    `Write NOTES.md NOTES.md +2 -0 Copy + # Notes + ${MARKUP}`,
    'Tool call Look up the weather Input Copy city: Oslo Output Copy sky: rain',
    'Bash npm test Exit code 1 $ npm test Copy 1 failed',
    'Bash rm -r src Refused $ rm -r src Permission was refused.',
    `Bash ${LONG_COMMAND} $ ${LONG_COMMAND} Copy greet.js ${MARKUP} The agent reported no exit code.`,
  ].map((text) => `${text} Inspect`)
  expect(await shown()).toEqual(expected)
  await cards.first().getByRole('button', { name: 'Copy' }).click()
  await cards.first().getByRole('button', { name: 'Copied' }).waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('export function greet(name) {\n}')
  const names = () => transcriptOf(dsh.readLog()).cards.map(({ toolName }) => toolName.replace(/^acp_/, '*'))
  await expect.poll(names).toEqual(['*read', '*grep', '*edit', '*write', '*tool', '*bash', '*bash', '*bash'])

  await page.goto('about:blank')
  await web.restart()
  await page.goto(web.url)
  await page.getByRole('treeitem', { name: /Change the greeting/ }).click()
  await page.getByText('All done.').waitFor()
  await page.setViewportSize({ width: 640, height: 1700 })
  await openAll()
  expect(await shown()).toEqual(expected)
  const widths = () =>
    page
      .locator('[data-chat-call-id] img, img[alt^="image: "]')
      .evaluateAll((images) => images.map((image) => image.naturalWidth))
  await expect.poll(widths).toEqual([96, 96])
  await screenshot(page, 'tool-view-narrow')
  const overflows = (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)
  expect(await cards.locator('.acp-row, .acp-lines, .acp-banner').evaluateAll(overflows)).toEqual([])
})
