import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, until } from '../../test/fake-agent.ts'
import { connectScripted, play } from '../../test/scripted-client.ts'
import { spawnProcessTree } from '../launch/spawn-process-tree.ts'

/** Prints the id of a child of the shell, and waits for it. */
const LONG = 'sleep 600 & echo $!; wait'

async function openSession(allow = async () => true) {
  const cwd = scratchFolder()
  const [events, spawned] = [[], []]
  const spawn = (request) => (spawned.push(request), spawnProcessTree(request))
  const { connection, spawn: agent } = await connectScripted({}, { terminals: true })
  const session = await connection.newSession({
    cwd,
    terminal: { allow, spawn },
    handlers: { onEvent: (event) => events.push(event) },
  })
  const output = () => events.map((event) => event.output ?? '').join('')
  async function run(terminal) {
    await session.prompt(play({ terminal }))
    return JSON.parse(events.findLast(({ update }) => update?.content?.text).update.content.text)
  }
  const childPid = () => until(() => (expect(output()).toMatch(/^\d+\n/), Number(output())))
  return { cwd, events, spawned, connection, agent, session, output, run, childPid }
}

/** A process that nobody has reaped has no command line. */
const expectEnded = (pid) => until(() => expect(existsSync(`/proc/${pid}/exe`)).toBe(false))

test("a shell line runs in the session's folder, and its output reaches the agent and the events", async () => {
  const asked = []
  const { run, cwd, events, output, spawned, agent } = await openSession(async (command) => asked.push(command) > 0)
  const line = 'echo "$WORD" >&2; touch made; exit 3'
  expect(await run({ command: line, env: [{ name: 'WORD', value: 'a b' }] })).toEqual({
    output: 'a b\n',
    truncated: false,
    exitStatus: { exitCode: 3, signal: null },
  })
  expect([output(), events.findLast(({ type }) => type === 'terminal').exitCode]).toEqual(['a b\n', 3])
  const { toolCallId } = events.find(({ update }) => update?.kind === 'execute').update
  expect([asked, existsSync(join(cwd, 'made'))]).toEqual([[{ line, cwd, env: { WORD: 'a b' }, toolCallId }], true])
  expect(spawned[0].env).not.toHaveProperty('WORD')
  expect(agent.calls('initialize')[0].clientCapabilities.terminal).toBe(true)
})

test('arguments stay words, and a missing program or folder is a failure with its reason', async () => {
  const { run } = await openSession()
  expect((await run({ command: 'printf', args: ['%s|', "it's $HOME; `x`", ''] })).output).toBe("it's $HOME; `x`||")
  expect(await run({ command: 'no-such-program', args: ['x'] })).toMatchObject({ exitStatus: { exitCode: 127 } })
  expect(await run({ command: 'ls', cwd: '/no/such' })).toMatchObject({
    output: expect.stringContaining('/no/such'),
    exitStatus: { exitCode: 127 },
  })
})

test('only the end of a long output is kept, cut between characters', async () => {
  const { run } = await openSession()
  expect(await run({ command: 'printf 你好世界', outputByteLimit: 7 })).toMatchObject({
    output: '世界',
    truncated: true,
  })
  const { output, truncated } = await run({ command: 'yes | head -c 5000000; printf end', outputByteLimit: 1e9 })
  expect([output.length, output.slice(-5), truncated]).toEqual([2 ** 20, 'y\nend', true])
})

test.each([
  ['is refused', async () => false, {}],
  ['cannot be asked about', () => Promise.reject(new Error('no panel')), {}],
  ['has a variable that is not one', async () => true, { env: [{ name: '-i', value: '' }] }],
])('a command that %s does not start', async (_, allow, fields) => {
  const { run, spawned } = await openSession(allow)
  expect([await run({ command: 'touch made', ...fields }), spawned]).toEqual([{ error: expect.anything() }, []])
})

test('a session without a terminal runs nothing', async () => {
  const { connection, cwd } = await openSession()
  const said = []
  const bare = await connection.newSession({ cwd })
  await bare.prompt(play({ terminal: { command: 'touch made' } }), {
    onUpdate: ({ content }) => said.push(content?.text),
  })
  expect([said.at(-1), existsSync(join(cwd, 'made'))]).toEqual([expect.stringContaining('-32601'), false])
})

test.each([
  ['a cancel', ({ session }) => session.cancel()],
  ['a close', ({ session }) => session.close()],
  ["the agent's death", ({ agent }) => agent.processes[0].kill()],
])('%s ends the command with its children', async (_, act) => {
  const rig = await openSession()
  rig.session.prompt(play({ terminal: { command: LONG } })).catch(() => {})
  const pid = await rig.childPid()
  expect(existsSync(`/proc/${pid}/exe`)).toBe(true)
  await act(rig)
  await expectEnded(pid)
})

test('a command that outlives its prompt is a background task, spared by a later cancel, and can be stopped', async () => {
  const { run, session, childPid } = await openSession()
  await run({ command: LONG, background: true })
  const pid = await childPid()
  await Promise.all([session.prompt(play({ hang: true })), session.cancel()])
  expect(session.backgroundTasks).toEqual([{ id: expect.any(String), label: LONG, stoppable: true }])
  await session.stopTask(session.backgroundTasks[0].id)
  await expectEnded(pid)
  await until(() => expect(session.backgroundTasks).toEqual([]))
})
