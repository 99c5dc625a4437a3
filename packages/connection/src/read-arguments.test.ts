import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { setUp } from '../test/fake-agent.ts'

const command = process.execPath
const badCall = (field) =>
  expect.objectContaining({ code: 'BAD_CALL', undelivered: true, message: expect.stringContaining(`\`${field}\``) })

test('a variable without a value is left out, and a number becomes text that is masked like any other', async () => {
  const launch = { command, args: ['--port', 80], env: { API_KEY: undefined, PORT: 80, PIN_SECRET: 73914628 } }
  const { client, agents } = setUp({}, { launch, secrets: [undefined, { headers: { Authorization: undefined } }] })
  await client.connect()
  const { argv, env } = agents[0].request
  expect(argv).toEqual([command, '--port', '80'])
  expect(env).toMatchObject({ PORT: '80', PIN_SECRET: '73914628' })
  expect(env).not.toHaveProperty('API_KEY')
  expect(client.mask('It is 73914628.')).toBe('It is [redacted].')
})

test.each([
  ['launch', { launch: undefined }],
  ['launch', { launch: 'agent --acp' }],
  ['launch.command', { launch: { args: [] } }],
  ['launch.args', { launch: { command, args: '--acp' } }],
  ['launch.args', { launch: { command, args: ['--key', undefined] } }],
  ['launch.env', { launch: { command, env: ['A=1'] } }],
  ['launch.env', { launch: { command, env: { CONFIG: {} } } }],
  ['launch.cwd', { launch: { command, cwd: new URL('file:///') } }],
  ['secrets', { secrets: 'hunter2-hunter2' }],
  ['timeouts.initTimeoutMs', { timeouts: { initTimeoutMs: Number.NaN } }],
])('a client with a wrong %s is refused: %j', (field, options) => {
  expect(() => setUp({}, options)).toThrow(badCall(field))
})

test.each([
  ['cwd', { cwd: undefined }],
  ['additionalDirectories', { additionalDirectories: '/other' }],
  ['mcpServers', { mcpServers: { docs: { command } } }],
  ['mcpServers.0.env', { mcpServers: [{ name: 'docs', command, args: [], env: { A: '1' } }] }],
  ['mcpServers.0.type', { mcpServers: [{ name: 'docs', url: 'http://127.0.0.1/', headers: [] }] }],
  ['signal', { signal: new AbortController() }],
])('a session with a wrong %s is neither opened nor restored', async (field, request) => {
  const { client, open, methods } = setUp()
  await expect(open(request)).rejects.toEqual(badCall(field))
  const restoring = (await client.connect()).restoreSession('old', { cwd: '/project', ...request })
  await expect(restoring).rejects.toEqual(badCall(field))
  expect(methods()).toEqual(['initialize'])
})

test('a relative folder is made absolute, and a string is a prompt of one text block', async () => {
  const { open, calls } = setUp()
  await (await open({ cwd: 'project' })).prompt('Hello')
  expect(calls('session/new')).toMatchObject([{ cwd: resolve('project') }])
  expect(calls('session/prompt')).toMatchObject([{ prompt: [{ type: 'text', text: 'Hello' }] }])
})

test.each([[''], [' \n'], [[]], [undefined], [['Hello']], [{ type: 'text', text: 'Hello' }]])(
  'the prompt %j is not sent, and the session stays usable',
  async (content) => {
    const { open, calls } = setUp()
    const session = await open()
    await expect(session.prompt(content)).rejects.toEqual(badCall('content'))
    expect(await session.prompt('Hello')).toEqual({ stopReason: 'end_turn' })
    expect(calls('session/prompt')).toHaveLength(1)
  },
)
