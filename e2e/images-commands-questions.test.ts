import { readFileSync } from 'node:fs'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import {
  chooseWorkspace,
  composerOf,
  createDsh,
  DEEPSEEK,
  openPage,
  pickModel,
  screenshot,
  sendMessage,
} from './support/index.ts'
import { PNG } from './support/png.ts'
import { COLOUR_QUESTION } from './support/question.ts'

const IMAGE = { type: 'image', mimeType: 'image/png', data: PNG }
const sayBlock = (content: object) => ({ update: { sessionUpdate: 'agent_message_chunk', content } })

test("an agent's images are drawn or named, and leave the conversation usable by DeepSeek", async () => {
  const dsh = await createDsh()
  const agent = dsh.scriptedAgent()
  dsh.configure({ servers: { painter: agent.server } })
  const web = await dsh.startWeb()
  const steps = script(
    { say: 'Here it is.' },
    sayBlock(IMAGE),
    sayBlock({ type: 'resource_link', name: 'The brief', uri: 'https://example.com/brief' }),
    { tool: { title: 'Screenshot', output: [{ type: 'content', content: IMAGE }] } },
    sayBlock({ ...IMAGE, mimeType: 'image/svg+xml' }),
  )

  const chat = await web.createChat()
  const { text, cards } = await chat.run(steps)
  expect(text).toContain('[The brief](https://example.com/brief)')
  expect(text).toMatch(/\n\[image: \S+\.svg\]\n/)
  expect(readFileSync(/^\[image: (.+)\]$/.exec(cards[0].output)[1], 'base64')).toBe(PNG)
  const [, url] = /!\[image: .+\]\((.+)\)/.exec(text)
  expect((await fetch(url.replace(/[\da-f]{12}\.png$/, '000000000000.png'))).status).toBe(404)
  await chat.selectModel(DEEPSEEK)
  expect((await chat.run('[[say Still here.]]')).text).toBe('Still here.')

  const pasted = [
    { type: 'text', text: 'What is this?' },
    { type: 'image', mediaType: 'image/png', data: PNG },
  ]
  const refused = await web.createChat({ server: 'painter' })
  expect((await refused.run(pasted)).end.error).toMatchObject({
    code: 'IMAGES_UNSUPPORTED',
    message: expect.stringContaining('painter does not accept images'),
  })
  expect(agent.prompts()).toHaveLength(1)
  expect((await refused.run('Never mind')).end.kind).toBe('completed')

  const page = await openPage(web)
  await sendMessage(page, steps)
  const picture = page.getByRole('img', { name: /^image: / })
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(96)
  await screenshot(page, 'agent-image')
})

test('a question is declined when there is nobody to ask', async () => {
  const dsh = await createDsh()
  dsh.configure({ servers: { asker: dsh.scriptedAgent().server } })
  const question = script({ elicit: { message: 'Which one?', properties: { pick: { type: 'string' } } } })
  expect((await dsh.headless(question)).stdout.trim()).toBe('{"action":"decline"}')
})

test("real agents' commands and questions work in the page", async () => {
  const dsh = await createDsh()
  const [claude, qwen, opencode] = await Promise.all(
    (['claude', 'qwen', 'opencode'] as const).map((name) => dsh.realAgent(name)),
  )
  const only = (name: string, id: string) => ({ name, models: [id], customModels: [{ id, name: `${name} model` }] })
  dsh.configure({
    servers: {
      opencode: { ...opencode.server, ...only('OpenCode', 'default') },
      claude: { ...claude.server, ...only('Claude', 'default') },
      qwen: { ...qwen.server, ...only('Qwen', 'default') },
    },
  })
  const page = await openPage(await dsh.startWeb())
  await chooseWorkspace(page, dsh.workspace)
  const composer = composerOf(page)
  const answered = async (text: string | RegExp) => {
    await page.getByText(text, { exact: true }).first().waitFor()
    await page.getByRole('button', { name: 'Stop generating' }).waitFor({ state: 'hidden' })
  }
  const lastHistory = (agent) => JSON.stringify(agent.lastRequest().history)
  const offers = async (name: string) => {
    await composer.fill('')
    await composer.pressSequentially('/')
    await page.getByRole('option', { name: /^compact/ }).waitFor()
    return (await page.getByRole('option', { name: new RegExp(`^${name}\\b`) }).count()) > 0
  }

  await expect.poll(() => offers('acp-init'), { message: 'before the first message' }).toBe(true)
  expect(await page.getByRole('option', { name: /^acp-review/ }).count(), 'a command that would hang').toBe(0)
  await screenshot(page, 'command-menu')
  await page.getByRole('option', { name: /^acp-init/ }).click()
  await page.keyboard.type('[[say Initialised.]]')
  await page.keyboard.press('Enter')
  await answered('Initialised.')
  expect(lastHistory(opencode), "the command's own prompt").toContain('AGENTS.md')
  await sendMessage(page, '/notes/x.txt is missing')
  await answered('Hello from the mock.')
  expect(lastHistory(opencode)).toContain('/notes/x.txt is missing')

  for (const [name, agent, tool] of [
    ['Claude', claude, 'AskUserQuestion'],
    ['Qwen', qwen, 'ask_user_question'],
  ] as const) {
    await pickModel(page, `${name} model`)
    await sendMessage(page, `[[tool ${tool} ${COLOUR_QUESTION} ]] [[say ${name} agrees.]]`)
    await page.getByRole('radio', { name: 'Amber' }).click()
    await screenshot(page, `question-${name.toLowerCase()}`)
    await page.getByRole('button', { name: 'Submit', exact: true }).click()
    await answered(`${name} agrees.`)
    expect(agent.lastRequest().history.at(-1).text).toContain('Amber')
  }

  await expect.poll(() => offers('acp-stats'), { message: "Qwen's menu" }).toBe(true)
  expect(await offers('acp-customize-opencode')).toBe(false)
  await composer.fill('')
  await pickModel(page, /DeepSeek-V4-Flash$/i)
  await expect.poll(() => offers('acp'), { message: "DeepSeek's menu" }).toBe(false)
})
