// dsh answers a call that Stop reaches first with "aborted before dispatch". The agent has made it all the same.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { beforeAll, expect, test } from 'vitest'
import { createDsh, until } from '../support/index.ts'

const SLOW_DISK = { insert: [{ id: 'slow-disk', name: join(import.meta.dirname, 'slow-disk-plugin.ts') }] }

let dsh, web

beforeAll(async () => {
  dsh = await createDsh({ shared: true, patch: [SLOW_DISK] })
  dsh.configure({ servers: { scripted: dsh.scriptedAgent().server } })
  web = await dsh.startWeb()
  return () => dsh.dispose()
})

const createChat = () => web.createChat({ permission: 'danger-full-access', server: 'scripted' })
const run = (command, ...during) => ({
  tool: { title: command, kind: 'execute', input: { command }, output: `ran ${command}`, during },
})

test('a running call says that it may still be running', async () => {
  const turn = await (await createChat()).send(script(run('slow build', { hang: true })))
  await turn.until(({ cards }) => cards.length > 0)
  const { cards } = await turn.cancel()
  expect(cards).toMatchObject([
    { output: expect.stringContaining('may still be running'), meta: { outcome: 'cancelled' } },
  ])
})

/** Plays these steps behind an open card, so that dsh gets their calls as one step, and stops once `count` have cards. */
async function stopAfter(count, steps) {
  const gate = join(dsh.root, `gate-${count}`)
  const chat = await createChat()
  const turn = await chat.send(script(run('first', { waitForFile: gate }, ...steps), { hang: true }))
  await turn.until(({ cards }) => cards.length > 0)
  writeFileSync(gate, '')
  await turn.until(({ cards }) => cards.length > count)
  await turn.cancel()
  return chat
}

test('a call that ended beside a running one has one card, with its result', async () => {
  const update = { sessionUpdate: 'tool_call', toolCallId: 'build', title: 'build', status: 'in_progress' }
  const chat = await stopAfter(2, [
    { update: { ...update, kind: 'execute', rawInput: { command: 'build' } } },
    run('lint'),
  ])
  expect(await chat.run(script({ say: 'Clean' }))).toMatchObject({ order: ['text'], text: 'Clean' })
  expect((await chat.history()).cards.slice(1)).toMatchObject([
    { args: { command: 'build' }, meta: { outcome: 'cancelled' } },
    { args: { command: 'lint' }, output: 'ran lint' },
  ])
})

test('calls that had ended show their results, also past the ten that dsh starts at once', async () => {
  const commands = Array.from({ length: 12 }, (_, index) => `${index < 10 ? 'slow' : 'late'} ${index}`)
  const chat = await stopAfter(
    10,
    commands.map((command) => run(command)),
  )
  const results = async () => (await chat.history()).cards.flatMap(({ meta, output }) => (meta ? output : []))
  await expect.poll(results).toEqual(['first', ...commands].map((command) => `ran ${command}`))
})

test('calls that had ended are shown after a Stop between two steps', async () => {
  const gate = join(dsh.root, 'gate')
  const chat = await createChat()
  const turn = await chat.send(script(run('pause', { waitForFile: gate }, run('one'), run('two')), { hang: true }))
  await turn.until(({ cards }) => cards.length > 0)
  writeFileSync(gate, '')
  await until('dsh to begin the next step', () => existsSync(join(dsh.root, 'paused')))
  await turn.cancel()
  const outputs = async () => (await chat.history()).cards.map(({ output }) => output)
  await expect.poll(outputs).toEqual(['ran pause', 'ran one', 'ran two'])
})
