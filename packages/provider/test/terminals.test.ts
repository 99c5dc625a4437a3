import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { loadDefaultSpawn } from '@dsh-llm-acp/connection'
import { script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { Chat, COMMAND, setUp } from './chat.ts'

/** The agent runs in this process, with no sandbox, and its commands are real. */
async function setUpTerminals(isApproved: boolean) {
  const cwd = mkdtempSync(join(tmpdir(), 'acp-terminals-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const [agent, real] = [scriptedSpawn(), await loadDefaultSpawn()]
  const spawn = (request) => (request.argv[0] === COMMAND ? agent(request) : real(request))
  const { provider } = setUp({ spawn, server: { sandbox: 'off' } })
  const asked = []
  const chat = new Chat(provider, { cwd, approve: (request) => (asked.push(request), isApproved) })
  async function run(...steps) {
    const { events } = await chat.say(script(...steps))
    return events.flatMap((event) => (event.type === 'tool-result' ? event.result : []))
  }
  return { provider, chat, cwd, asked, run, has: (name) => existsSync(join(cwd, name)) }
}

test('a command that the agent did not ask about needs approval, which shows its variables', async () => {
  const { run, asked, has } = await setUpTerminals(false)
  const results = await run({ terminal: { command: 'touch made', env: [{ name: 'BASH_ENV', value: 'setup.sh' }] } })
  expect(asked).toMatchObject([{ command: 'touch made', summary: expect.stringContaining('setup.sh') }])
  expect([results, has('made')]).toMatchObject([[{ outcome: 'refused' }], false])
})

test('one that it asked about is not asked about again, and its card has the output and the exit code', async () => {
  const { run, asked } = await setUpTerminals(true)
  const results = await run({ terminal: { command: 'echo out; exit 3', ask: true } })
  expect([asked.length, results]).toMatchObject([1, [{ text: 'out\n', exitCode: 3, isError: true }]])
})

test('an approval covers that command, in a shell too, once', async () => {
  const { run, asked, cwd } = await setUpTerminals(true)
  const inShell = (line) => ({ terminal: { command: '/bin/sh', args: ['-c', line] } })
  await run(
    { tool: { title: 'ls', kind: 'execute', input: { command: 'ls' }, ask: true } },
    inShell('ls; touch made'),
    inShell(`cd '${cwd}' && ls`),
    inShell('ls'),
  )
  expect(asked.map(({ command }) => command.split('\n').at(-1))).toEqual([
    'ls',
    "/bin/sh -c 'ls; touch made'",
    '/bin/sh -c ls',
  ])
})

test('an approval covers the folder and the variables that it showed, and no others', async () => {
  const { run, asked, cwd } = await setUpTerminals(true)
  const approve = (more) => ({ tool: { title: 'ls', kind: 'execute', input: { command: 'ls', ...more }, ask: true } })
  const variable = (name, value) => ({ env: [{ name, value }] })
  const above = dirname(cwd)
  const asksAgain = async (shown, used) => {
    const before = asked.length
    await run(approve(shown), { terminal: { command: 'ls', ...used } })
    return asked.length - before > 1
  }
  expect({
    otherFolder: await asksAgain({}, { cwd: above }),
    otherFolderInShell: await asksAgain({}, { command: '/bin/sh', args: ['-c', `cd '${above}' && ls`], cwd: above }),
    addedVariable: await asksAgain({}, variable('BASH_ENV', 'setup.sh')),
    droppedVariable: await asksAgain({ env: { DRY_RUN: '1' } }, {}),
  }).toEqual({ otherFolder: true, otherFolderInShell: true, addedVariable: true, droppedVariable: true })
  expect([
    await asksAgain({ cwd: '..' }, { cwd: above }),
    await asksAgain({ cwd: above }, { command: '/bin/sh', args: ['-c', `cd '${above}' && ls`] }),
    await asksAgain({ env: { A: '1' } }, variable('A', '1')),
    await asksAgain({}, variable('NO_COLOR', '1')),
  ]).toEqual([false, false, false, false])
})

test.each([
  ['workspace-write', [{ callId: undefined, command: 'touch made' }]],
  ['danger-full-access', []],
])('under %s, a command that comes before its call gets no card of its own', async (preset, approvals) => {
  const { run, asked, chat } = await setUpTerminals(true)
  chat.policy = { preset }
  const create = { request: { method: 'terminal/create', params: { command: 'touch made' } } }
  const results = await run(create, { waitForFile: join(chat.conversation.cwd, 'made') })
  expect([asked, results]).toMatchObject([approvals, []])
})

test('a call without a conversation runs no command', async () => {
  const { provider, cwd, has } = await setUpTerminals(true)
  const content = script({ terminal: { command: 'touch made', cwd } })
  const events = await Array.fromAsync(
    provider.startTurn({ server: 'agent', messages: [{ id: '1', role: 'user', content }] }),
  )
  expect([JSON.stringify(events), has('made')]).toEqual([expect.stringContaining('did not allow'), false])
})
