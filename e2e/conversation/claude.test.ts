import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  chooseWorkspace,
  createDsh,
  DEEPSEEK,
  openPage,
  pickModel,
  screenshot,
  sendMessage,
  transcriptOf,
} from '../support/index.ts'

/** Claude asks before it runs a script. Each run adds a line to the file. */
const appendTo = (file) => `node -e "require('fs').appendFileSync('${file}', 'ran\\n')"`

async function startClaude(options) {
  const dsh = await createDsh({ dump: true, ...options })
  const claude = await dsh.realAgent('claude')
  dsh.configure({ servers: { claude: { name: 'Claude', ...claude.server } } })
  return { dsh, claude, web: await dsh.startWeb() }
}

/** DeepSeek's API refuses a request unless each call is answered by the messages right after it. */
function pairedCalls({ body }) {
  const names = []
  let open = []
  for (const { role, tool_call_id, tool_calls = [] } of body.messages) {
    if (role === 'tool') expect(tool_call_id, 'the call that a result answers').toBe(open.shift())
    else {
      expect(open, 'calls without a result').toEqual([])
      open = tool_calls.map(({ id }) => id)
      names.push(...tool_calls.map((call) => call.function.name))
    }
  }
  expect(open, 'calls without a result').toEqual([])
  return names
}

test("Claude holds three turns, which compact, reload and go on with dsh's own provider", async () => {
  const { dsh, claude, web } = await startClaude()
  const chat = await web.createChat()
  const [notes, runs, refused] = ['notes.txt', 'runs.txt', 'refused.txt'].map((name) => join(dsh.workspace, name))

  const first = await chat.run(`Take notes\n[[say Writing.]] [[write ${notes}]] [[say Written.]]`)
  expect(first).toMatchObject({ order: ['text', 'card:write', 'text'], text: 'Writing.Written.' })
  expect(first.cards[0]).toMatchObject({ args: { file_path: notes }, isError: false })
  expect(readFileSync(notes, 'utf8')).toMatch(/^hello/)

  const secondMessage = `[[say Running.]] [[shell ${appendTo(runs)}]] [[say Ran.]]`
  const second = await chat.run(secondMessage, { approve: () => !existsSync(runs) })
  expect(second.approvals).toMatchObject([{ toolName: 'bash', callId: second.cards[0].id }])
  expect(second.cards).toMatchObject([{ args: { command: appendTo(runs) }, isError: false }])

  const third = await chat.run(`[[say Trying.]] [[shell ${appendTo(refused)}]] [[say Refused.]]`, { approve: false })
  expect(third.approvals).toHaveLength(1)
  expect(third).toMatchObject({ cards: [{ isError: true }], end: { kind: 'completed' } })

  const prompts = dsh.sent('session/prompt')
  expect(prompts.map(({ sessionId }) => sessionId)).toEqual(Array(3).fill(prompts[0].sessionId))
  expect(prompts[1].prompt).toEqual([{ type: 'text', text: secondMessage }])
  expect(dsh.sent('session/new')).toHaveLength(1)
  const { events } = await chat.history()
  expect(events.findLast(({ type }) => type === 'session/title').data).toMatchObject({ title: 'Take notes' })
  expect(dsh.deepseek.requests).toEqual([])

  await web.restart()
  const turn = (card) => ['text', `card:${card}`, 'text']
  expect(transcriptOf(dsh.readLog(chat.id)).order).toEqual([...turn('write'), ...turn('bash'), ...turn('bash')])

  const uncompacted = await chat.fork()
  await uncompacted.selectModel(DEEPSEEK)
  expect((await uncompacted.run('[[say All here.]]')).text).toBe('All here.')
  expect(pairedCalls(dsh.deepseek.requests.at(-1))).toEqual(['acp_write', 'acp_bash', 'acp_bash'])

  expect(await chat.command('/compact')).toMatchObject({ kind: 'success' })
  const [summarising] = dsh.sent('session/prompt').slice(3)
  expect(summarising.sessionId).not.toBe(prompts[0].sessionId)
  const summary = claude.lastRequest().reply.text
  await web.restart()
  await chat.selectModel(DEEPSEEK)
  const last = await chat.run(`[[read ${notes}]] [[say Continued.]]`)
  expect(last).toMatchObject({ text: 'Continued.', cards: [{ isError: false }], end: { kind: 'completed' } })
  const request = dsh.deepseek.requests.at(-1)
  expect(pairedCalls(request)).toEqual(['read'])
  expect(JSON.stringify(request.history)).toContain(summary)
  expect(JSON.stringify(request.history)).not.toContain('Take notes')

  expect(readFileSync(runs, 'utf8')).toBe('ran\n')
  expect(existsSync(refused)).toBe(false)
})

test.each([
  ["the plugin's", 'acp_'],
  ["dsh's own", ''],
])('the page shows text and %s cards in their order, and takes the approval', async (_whose, prefix) => {
  const { dsh, claude, web } = await startClaude({ nativeCards: prefix === '' })
  const project = dsh.folder('shop')
  const file_path = join(project, 'total.js')
  const [old_string, new_string] = ['sum + item.price', 'sum + item.price * item.quantity'].map(
    (sum) => `  return items.reduce((sum, item) => ${sum}, 0)`,
  )
  writeFileSync(file_path, `exports.total = (items) => {\n${old_string}\n}\n`)
  writeFileSync(
    join(project, 'check.js'),
    "console.log('3 x 4 =', require('./total').total([{ price: 4, quantity: 3 }]))",
  )
  const request = 'The cart total ignores quantities. Fix it.'
  claude.mock.alias(
    request,
    `[[say I will start with the code that adds up the cart.]] [[read ${file_path}]]
     [[tool Edit ${JSON.stringify({ file_path, old_string, new_string })}]]
     [[say Now a quick check.]] [[tool Bash {"command": "node check.js", "description": "Check the total"}]]
     [[say Fixed: each price is now multiplied by its quantity.]]`,
  )

  const page = await openPage(web, { viewport: { width: 1200, height: 940 } })
  await chooseWorkspace(page, project)
  await pickModel(page, /^Sonnet/)
  await sendMessage(page, request)
  await page.getByRole('group', { name: 'Approval details' }).getByText('node check.js').first().waitFor()
  await screenshot(page, `conversation-${prefix}approval`)
  await page.getByRole('button', { name: 'Allow once' }).click()
  await page.getByText(/^Fixed:/).waitFor()
  const cards = page.locator('[data-chat-call-id]')
  const toggle = (title) => cards.getByText(title, { exact: true }).first().click()
  for (const title of ['Edit', 'Bash']) await toggle(title)
  await expect
    .poll(() => page.locator('body').innerText())
    .toMatch(
      /^I will start.*^Read$.*^Edit$.*item\.price \* item\.quantity.*^Now a quick check.*^Bash$.*3 x 4 = 12.*^Fixed:/ms,
    )
  await page.mouse.move(0, 0)
  await screenshot(page, `conversation-${prefix}cards`)

  await toggle('Read')
  await cards.first().getByText('exports.total').waitFor()
  await page.setViewportSize({ width: 1200, height: 1100 })
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    await screenshot(page, `conversation-${prefix}cards-${colorScheme}`)
  }
  const names = transcriptOf(dsh.readLog()).cards.map(({ toolName }) => toolName)
  expect(names).toEqual(['read', 'edit', 'bash'].map((name) => prefix + name))
})
