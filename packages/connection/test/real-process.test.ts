import { execFile, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createAgentClient } from '../src/index.ts'
import { CWD, scratchFolder, startPrompt, until } from './fake-agent.ts'

const run = promisify(execFile)
const node = (source) => ({ command: process.execPath, args: ['-e', source] })

function clientFor(launch) {
  const client = createAgentClient({ name: 'Agent', launch, timeouts: { disposeEofGraceMs: 200, disposeGraceMs: 200 } })
  onTestFinished(() => client.stop())
  return client
}

function isRunning(pid) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim()
  return state !== '' && !state.startsWith('Z')
}

/** An agent behind a wrapper, beside a grandchild that holds the pipes and ignores EOF and SIGTERM. */
function withStubbornGrandchild() {
  const file = join(scratchFolder(), 'pid')
  const { command, args } = scriptedAgentCommand()
  const wrapper = `trap '' TERM; sleep 120 & echo $! > "$0"; trap - TERM; "$@"`
  return {
    launch: { command: 'sh', args: ['-c', wrapper, file, command, ...args] },
    pid: () => readFileSync(file, 'utf8').trim(),
  }
}

test('an exit before the handshake gives its code and stderr', async () => {
  await expect(clientFor(node('console.error("No config found"); process.exit(1)')).connect()).rejects.toMatchObject({
    code: 'AGENT_EXITED',
    message: expect.stringMatching(/exited with code 1.*No config found$/s),
  })
})

test('a program that the system cannot start gives a clear error', async () => {
  const command = join(scratchFolder(), 'agent')
  writeFileSync(command, '#!/no/such/interpreter\n', { mode: 0o755 })
  await expect(clientFor({ command }).connect()).rejects.toMatchObject({
    code: 'SPAWN_FAILED',
    message: expect.stringContaining('ENOENT'),
  })
})

test('a Node script starts although PATH has no Node', async () => {
  const folder = scratchFolder()
  const command = join(folder, 'agent')
  writeFileSync(command, '#!/usr/bin/env node\nconsole.error(process.execPath)', { mode: 0o755 })
  await expect(clientFor({ command, env: { PATH: folder } }).connect()).rejects.toThrow(process.execPath)
})

test("the host's secrets are not inherited, and configured ones are passed", async () => {
  vi.stubEnv('HOST_API_KEY', 'from-the-host')
  vi.stubEnv('HOST_COLOUR', 'blue')
  onTestFinished(() => void vi.unstubAllEnvs())
  const connection = await clientFor({ ...scriptedAgentCommand(), env: { OWN_KEY: 'configured' } }).connect()
  const steps = ['HOST_API_KEY', 'HOST_COLOUR', 'OWN_KEY'].map((echoEnv) => ({ echoEnv }))
  const turn = startPrompt(await connection.newSession(CWD), {}, script(...steps))
  await turn.done
  expect(turn.updates.map(({ content }) => content.text)).toEqual([
    'HOST_API_KEY is unset',
    'HOST_COLOUR=blue',
    'OWN_KEY=configured',
  ])
})

test('a prompt into a broken pipe is undelivered', async () => {
  const answer = (id, result) => `read line; echo '${JSON.stringify({ jsonrpc: '2.0', id, result })}'`
  const closed = join(scratchFolder(), 'closed')
  const source = `${answer(0, { protocolVersion: 1 })}; ${answer(1, { sessionId: 's' })}; exec <&-; touch "$0"; sleep 120`
  const session = await (await clientFor({ command: 'sh', args: ['-c', source, closed] }).connect()).newSession(CWD)
  await until(() => expect(existsSync(closed)).toBe(true))
  await expect(startPrompt(session).done).rejects.toMatchObject({ code: 'AGENT_DISCONNECTED', undelivered: true })
})

test('a stop leaves no process', async () => {
  const { launch, pid } = withStubbornGrandchild()
  const client = clientFor(launch)
  await client.connect()
  expect(isRunning(pid())).toBe(true)
  await client.stop()
  expect(isRunning(pid())).toBe(false)
})

test('a crash is noticed although a descendant holds the pipes, and leaves no process', async () => {
  const { launch, pid } = withStubbornGrandchild()
  const connection = await clientFor(launch).connect()
  await expect(startPrompt(await connection.newSession(CWD), {}, script({ crash: 3 })).done).rejects.toThrow(
    'exited with code 3',
  )
  await connection.closed
  expect(isRunning(pid())).toBe(false)
})

test.each([
  ['exits without a stop', 'exit'],
  ['is killed', 'SIGKILL'],
])('a host that %s leaves no process', async (_, ending) => {
  const { launch, pid } = withStubbornGrandchild()
  const host = spawnSync(process.execPath, [join(import.meta.dirname, 'host.ts'), JSON.stringify({ launch, ending })])
  expect([String(host.stdout), host.signal ?? 'exit']).toEqual(['connected', ending])
  await until(() => expect(isRunning(pid())).toBe(false))
})

test('a stop ends the watchdog too', async () => {
  const watchdogs = () => spawnSync('pgrep', ['-P', String(process.pid), '-f', 'acp-watchdog']).stdout.length
  const client = clientFor(scriptedAgentCommand())
  await client.connect()
  expect(watchdogs()).not.toBe(0)
  await client.stop()
  await until(() => expect(watchdogs()).toBe(0))
})

test('importing the package and making a client loads no dependency', async () => {
  const source = `
    import { registerHooks } from 'node:module'
    registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) })
    const { createAgentClient } = await import(${JSON.stringify(new URL('../src/index.ts', import.meta.url))})
    createAgentClient({ name: 'Agent', launch: { command: 'agent' } })`
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', source])
  expect(stdout).toContain('create-agent-client.ts')
  expect(stdout).not.toContain('node_modules')
})
