import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chooseWorkspace, createDsh, openPage, screenshot, sendMessage, transcriptOf } from '../support/index.ts'

const MARKUP = '<img src=x onerror=alert(1)>'

test('cards with harmless names show the command, path, diff and output', async () => {
  const dsh = await createDsh()
  const [path, gate] = [join(dsh.workspace, 'src/greet.js'), join(dsh.root, 'gate')]
  const source = (word) => `export function greet(name) {\n  return '${word}, ' + name\n}\n`
  const diff = { type: 'diff', path, oldText: source('Hello'), newText: source('Goodbye') }
  const call = (kind, input, output, more) => ({ tool: { title: 'Look up the weather', kind, input, output, ...more } })
  const failing = { sessionUpdate: 'tool_call', toolCallId: 'failing', title: 'npm test', kind: 'execute' }
  const steps = [
    { say: 'Let me look.' },
    call('read', { file_path: path }, source('Hello')),
    call('search', { pattern: 'greet', path: 'src' }, 'src/greet.js:1'),
    call('edit', { file_path: path }, [diff]),
    call('edit', { file_path: join(dsh.workspace, 'NOTES.md'), content: `# Notes\n${MARKUP}\n` }),
    call('other', { city: 'Oslo' }, 'Rain'),
    {
      update: {
        ...failing,
        rawInput: { command: 'npm test' },
        rawOutput: { output: '1 failed', exit_code: 1 },
        status: 'failed',
      },
    },
    call('execute', { command: 'ls -l src', description: 'List the sources' }, `greet.js ${MARKUP}`, {
      during: [{ waitForFile: gate }],
    }),
    { say: 'All done.' },
  ]
  dsh.configure({ servers: { agent: dsh.scriptedAgent({ steps }).server } })
  const page = await openPage(await dsh.startWeb(), { viewport: { width: 1280, height: 1500 } })
  await chooseWorkspace(page, dsh.workspace)
  await sendMessage(page, 'Change the greeting')

  const cards = page.locator('[data-chat-call-id]')
  await cards.filter({ hasText: 'List the sources' }).getByText('Running…').waitFor()
  writeFileSync(gate, '')
  await page.getByText('All done.').waitFor()
  await screenshot(page, 'tool-view-closed')
  for (const card of await cards.all()) await card.getByRole('button', { expanded: false }).press('Enter')
  await screenshot(page, 'tool-view-open')
  await page.emulateMedia({ colorScheme: 'dark' })
  await screenshot(page, 'tool-view-dark')

  expect((await cards.allInnerTexts()).map((text) => text.replaceAll(/\s+/g, ' ').trim())).toEqual([
    "Read src/greet.js export function greet(name) { return 'Hello, ' + name }",
    'Search greet · src src/greet.js:1',
    "Edit src/greet.js src/greet.js export function greet(name) { - return 'Hello, ' + name + return 'Goodbye, ' + name }",
    `Write NOTES.md NOTES.md + # Notes + ${MARKUP}`,
    'Tool call Look up the weather { "city": "Oslo" } Rain',
    'Bash npm test Exit code 1 $ npm test 1 failed',
    `Bash List the sources $ ls -l src greet.js ${MARKUP}`,
  ])
  const names = () => transcriptOf(dsh.readLog()).cards.map(({ toolName }) => toolName)
  await expect.poll(names).toEqual(['read', 'grep', 'edit', 'write', 'tool', 'bash', 'bash'].map((n) => `acp_${n}`))
})
