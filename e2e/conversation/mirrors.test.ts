// The agent reports calls that it never runs, so any file that they would make was made by dsh.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { afterEach, beforeAll, expect, test } from 'vitest'
import { createDsh, DEEPSEEK, until } from '../support/index.ts'

let dsh, web, agent

beforeAll(async () => {
  dsh = await createDsh({ shared: true, nativeCards: true })
  agent = dsh.scriptedAgent()
  dsh.configure({ servers: { scripted: agent.server } })
  web = await dsh.startWeb()
  return () => dsh.dispose()
})

afterEach(() => {
  expect(readdirSync(dsh.workspace), 'files made by dsh').toEqual([])
})

const createChat = (options) => web.createChat({ permission: 'danger-full-access', server: 'scripted', ...options })
const gate = (name) => join(dsh.root, name)

function touch(name, ...during) {
  const command = `touch ${join(dsh.workspace, name)}`
  return { tool: { title: command, kind: 'execute', input: { command }, output: `agent ran ${name}`, during } }
}

function write(name, ...during) {
  const path = join(dsh.workspace, name)
  const output = [{ type: 'diff', path, oldText: null, newText: 'text' }]
  return { tool: { title: name, kind: 'edit', input: { path, content: 'text' }, paths: [path], output, during } }
}

test("the same call from dsh's own provider does run, also right after a mirrored one", async () => {
  const chat = await createChat()
  await chat.run(script(touch('mirrored')))
  await chat.selectModel(DEEPSEEK)
  const folder = dsh.folder('control')
  await chat.run(`[[shell touch ${folder}/native]]`)
  expect(readdirSync(folder)).toEqual(['native'])
})

test('parallel calls, more than dsh runs at once', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `file-${index}`)
  const wait = { waitForFile: gate('parallel') }
  const parallel = [...names.map((name) => touch(name, wait)), write('written', wait)]
  const turn = await (await createChat()).send(script({ say: 'Before' }, { parallel }, { say: 'After' }))
  await turn.until(({ cards }) => cards.length > 0)
  writeFileSync(gate('parallel'), '')
  const { order, cards, end } = await turn.finish()
  expect(order).toEqual(['text', ...names.map(() => 'card:bash'), 'card:write', 'text'])
  expect(cards.map(({ toolName }) => toolName)).toEqual([...names.map(() => 'bash'), 'write'])
  expect(cards.slice(0, -1).map(({ output }) => output)).toEqual(names.map((name) => `agent ran ${name}`))
  expect(end).toEqual({ kind: 'completed' })
})

test('a cancel between steps, with calls open and waiting', async () => {
  const chat = await createChat()
  const parallel = Array.from({ length: 12 }, (_, index) => touch(`open-${index}`, { hang: true }))
  const cancels = agent.received('session/cancel').length
  const turn = await chat.send(script(touch('finished'), { say: 'Next' }, { parallel }))
  await turn.until(({ cards }) => cards.length > 1)
  const { cards, end } = await turn.cancel()
  expect(end.kind).toBe('aborted')
  expect(cards.map(({ isError }) => isError)).toEqual([false, ...cards.slice(1).map(() => true)])
  await until('the cancel to reach the agent', () => agent.received('session/cancel').length > cancels)
  expect(await chat.run(script({ say: 'Clean' }))).toMatchObject({ order: ['text'], text: 'Clean' })
})

test.each(['code', 'minimal'])('the %s agent preset', async (agentPreset) => {
  const chat = await createChat({ agentPreset })
  const { order, cards } = await chat.run(script(touch('touched'), { say: 'Then' }, write('written')))
  expect(order).toEqual(['card:bash', 'text', 'card:write'])
  expect(cards).toMatchObject([{ output: 'agent ran touched', isError: false }, { isError: false }])
})

test("code mode is back for dsh's own provider afterwards", async () => {
  const chat = await createChat({ agentPreset: 'code' })
  await chat.run(script(touch('touched')))
  await chat.selectModel(DEEPSEEK)
  await chat.run('Hello')
  expect(dsh.deepseek.requests.at(-1).tools).toEqual(['run_code'])
})

test('the plugin unloaded mid-turn, with calls open and waiting', async () => {
  const chat = await createChat()
  const parallel = Array.from({ length: 12 }, (_, index) => touch(`open-${index}`, { hang: true }))
  const turn = await chat.send(script({ parallel }))
  await turn.until(({ cards }) => cards.length > 0)
  dsh.writePatch([{ id: 'llm-acp', disabled: true }])
  const { cards, end } = await turn.ended()
  expect(cards.map(({ isError }) => isError)).toEqual(cards.map(() => true))
  expect(end.kind).toBe('error')
  await until('the agent to stop', () => dsh.processes().length === 0)

  dsh.writePatch([])
  await web.untilRoute('scripted')
  expect(await chat.run(script({ say: 'Back' }))).toMatchObject({ order: ['text'], text: 'Back' })
})
