import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { button } from '../page/support/locators.ts'
import { useSite } from '../page/support/site.ts'
import { DEEPSEEK, sendMessage, until, type AgentName } from '../support/index.ts'
import { barOf, callFor } from './bar.ts'
import { runOutside } from './outside.ts'

const site = useSite()
const count = (text: string, word: string): number => text.split(word).length - 1
const wordsOf = ({ events }) =>
  events.flatMap(({ type, data }) =>
    type === 'user/message' && data.source.kind === 'user' ? data.content[0].text : [],
  )

/** Gemini and Cline list no sessions. */
const LISTING: AgentName[] = ['claude', 'codex', 'qwen', 'opencode', 'copilot', 'kimi', 'pi', 'droid']

test.each(LISTING)('a session that %s began outside dsh goes on in it', async (name) => {
  const { server, mock, lastRequest } = await site.dsh.realAgent(name)
  const cwd = mkdtempSync(join(site.dsh.root, 'project-'))
  const runs = join(cwd, 'runs.txt')
  mock.alias('Remember ZEBRA', `[[shell echo ran >> ${runs}]] [[say Striped.]]`)
  mock.alias('Remember OKAPI', '[[say Shy.]]')
  mock.alias('What now', '[[say Both.]]')
  const outside = runOutside(server, cwd)
  const terminal = outside.conversation({ server: 'it', cwd, preset: 'danger-full-access' })
  await terminal.send('Remember ZEBRA').result
  const { sessionId, finish } = await terminal.send('Remember OKAPI').result
  expect(finish).toEqual({ kind: 'stop' })
  await terminal.close()
  await outside.close()

  await site.configure({ [name]: server })
  const chat = await site.web.createChat({ cwd, server: name })
  const call = callFor(site.web, chat, name)
  expect((await call('listSessions')).sessions.map(({ id }) => id)).toContain(sessionId)
  const requests = () => mock.requests.filter(({ tools }) => tools.length > 0).length
  const before = requests()
  await call('importSession', { id: sessionId })
  const shown = await chat.history()
  expect(wordsOf(shown)).toEqual(['Remember ZEBRA', 'Remember OKAPI'])
  expect(shown).toMatchObject({ text: expect.stringMatching(/Striped\.\s*Shy\.$/), cards: [{ isError: false }] })
  expect(requests()).toBe(before)

  expect((await chat.run('What now')).text).toBe('Both.')
  const seen = lastRequest()!
    .history.map(({ text }) => text)
    .join('\n')
  expect(['Remember ZEBRA', 'Remember OKAPI', 'Shy.'].map((word) => count(seen, word))).toEqual([1, 1, 1])
  expect(seen).not.toMatch(/"role":"assistant"/)
  expect((await call('showConversation')).resumeCommand).toContain(sessionId)
  expect(readFileSync(runs, 'utf8')).toBe('ran\n')
  if (name !== 'claude') return

  // It goes back outside for a turn, which the agent then remembers here.
  await call('handOver')
  const again = runOutside(server, cwd).conversation({ server: 'it', cwd, preset: 'danger-full-access' })
  await again.adopt(sessionId!)
  await again.send('Remember TAPIR [[say Noted.]]').result
  await again.close()
  await chat.run('[[say Back.]]')
  expect(count(JSON.stringify(lastRequest()!.history), 'Remember TAPIR')).toBe(1)

  await site.web.restart()
  expect(wordsOf(await chat.history())).toHaveLength(4)
  const fork = await chat.fork()
  await fork.run('[[say Forked.]]')
  expect(count(JSON.stringify(lastRequest()!.history), 'Remember ZEBRA')).toBe(1)
  await chat.selectModel(DEEPSEEK)
  expect((await chat.run('[[say Moved.]]')).text).toBe('Moved.')
  const moved = site.dsh.deepseek.requests.findLast(({ tools }) => tools.length > 0)!
  expect(count(JSON.stringify(moved.history), 'Remember ZEBRA')).toBe(1)
  expect(readFileSync(runs, 'utf8')).toBe('ran\n')
})

test.each(LISTING)("a session that %s had in dsh is imported without dsh's own words", async (name) => {
  const { server } = await site.dsh.realAgent(name)
  const cwd = site.dsh.folder(`begun-${name}`)
  writeFileSync(join(cwd, 'AGENTS.md'), 'Be brief.\n')
  await site.configure({ [name]: server })
  const [first, second] = [
    await site.web.createChat({ cwd, server: name }),
    await site.web.createChat({ cwd, server: name }),
  ]
  await first.run('First words [[say Heard.]]')
  await callFor(site.web, first, name)('handOver')
  const call = callFor(site.web, second, name)
  const [{ id, title = '' }] = (await call('listSessions')).sessions
  await call('importSession', { id })
  expect.soft(title).not.toContain('harness_')
  expect(wordsOf(await second.history())).toEqual(['First words [[say Heard.]]'])
})

test('a message sent during an import waits for it, and Stop keeps the session', async () => {
  const prompts = Array.from({ length: 60 }, (_, index) => `Old ${index}`)
  const sessions = ['long', 'stopped'].map((id) => ({ id, cwd: site.dsh.workspace, prompts }))
  const agent = site.dsh.scriptedAgent({ restore: ['load'], sessions })
  await site.configure({ agent: agent.server })
  for (const { id } of sessions) {
    const chat = await site.web.createChat({ server: 'agent' })
    const importing = callFor(site.web, chat, 'agent')('importSession', { id })
    await until('the first old turn', () =>
      site.web.frames.some(
        (frame) => JSON.stringify(frame).includes(chat.id) && JSON.stringify(frame).includes('Old 1'),
      ),
    )
    await (id === 'long' ? chat.send('New') : chat.cancel())
    await importing
    if (id === 'stopped') await chat.send('New')
    await until('the new prompt', () => agent.prompts().at(-1)?.sessionId === id)
    expect(agent.prompts().at(-1)!.text).toMatch(/New$/)
    expect(agent.prompts().at(-1)!.text).not.toContain('Old')
    const words = wordsOf(await chat.history())
    expect(words).toEqual([...prompts.slice(0, id === 'long' ? undefined : words.length - 1), 'New'])
    await expect(callFor(site.web, chat, 'agent')('importSession', { id })).rejects.toThrow('an empty conversation')
  }
  expect(agent.prompts()).toHaveLength(2)
})

test("the agent's title names a conversation, unless it is an echo or the user has named it", async () => {
  await site.configure({ agent: site.dsh.scriptedAgent().server })
  const chat = await site.web.createChat({ server: 'agent' })
  const titleAfter = async (title: string) => {
    await chat.run(
      `Plan a trip\n${script({ update: { sessionUpdate: 'session_info_update', title } }, { say: 'Yes.' })}`,
    )
    return (await chat.history()).events.findLast(({ type }) => type === 'session/title')!.data.title
  }
  expect(await titleAfter('<harness_instructions> You are')).toBe('Plan a trip')
  expect(await titleAfter('A week\nin Lisbon')).toBe('A week in Lisbon')
  await chat.call('session.rename', { title: 'Mine' })
  expect(await titleAfter('Another')).toBe('Mine')
})

test('one of 1,000 sessions is found and imported by keyboard', async () => {
  const cwd = mkdtempSync(join(site.dsh.root, 'project-'))
  const sessions = Array.from({ length: 1000 }, (_, index) => ({ id: `s${index}`, cwd, title: `Task ${index}` }))
  Object.assign(sessions[987]!, { title: 'Mend the login', prompts: ['Why does it fail?'] })
  const agent = site.dsh.scriptedAgent({ restore: ['load'], listPageSize: 50, sessions })
  await site.configure({ agent: { name: 'Finch', ...agent.server } })
  await site.web.createChat({ cwd })
  const page = await site.open()
  await button(barOf(page, 'Finch'), 'Sessions of Finch').press('Enter')
  const panel = page.getByRole('region', { name: 'Sessions of Finch' })
  await panel.getByText('Sessions found: 1000').waitFor()
  expect(await panel.getByRole('listitem').count()).toBe(51)
  await button(panel, 'Show more').press('Enter')
  await panel.locator('li:nth-child(51) button:focus').waitFor()
  await panel.getByRole('searchbox').fill('LOGIN mend')
  await panel.getByText('Sessions found: 1', { exact: true }).waitFor()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await page.getByText('A replayed answer.').waitFor()
  await page.getByText('Mend the login').first().waitFor()
  await sendMessage(page, 'Go on')
  await page.getByText('Hello from the scripted agent.').waitFor()
  expect(agent.prompts()).toMatchObject([{ sessionId: 's987' }])
})
