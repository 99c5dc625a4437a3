import { expect, test } from 'vitest'
import { rpcError, setUp, SILENCE, startPrompt, until } from '../test/fake-agent.ts'

test('starts nothing until asked, then one process for all callers', async () => {
  const states = []
  const { client, agents } = setUp(
    { initialize: () => ({ protocolVersion: 1, agentInfo: { name: 'fake', version: '2.0' }, authMethods: 'junk' }) },
    { onStatus: ({ state }) => states.push(state) },
  )
  expect([client.status, agents]).toEqual([{ state: 'stopped' }, []])
  const [first, second] = await Promise.all([client.connect(), client.connect()])
  expect(first).toBe(second)
  await client.stop()
  expect([...new Set(states)]).toEqual(['starting', 'ready', 'stopped'])
  expect(client.status.agent).toEqual({ name: 'fake', version: '2.0' })
  expect(await first.closed).toMatchObject({ code: 'AGENT_STOPPED' })
})

test('advertises what it handles, never files, and no terminals unless it serves them', async () => {
  const { client, calls } = setUp({}, { capabilities: { plan: {}, terminal: true, fs: { readTextFile: true } } })
  await client.connect()
  expect(calls('initialize')[0].clientCapabilities).toEqual({
    plan: {},
    auth: { terminal: true },
    elicitation: { form: {}, url: {} },
    session: { configOptions: { boolean: {} } },
    _meta: { 'terminal-auth': true },
  })
  expect(calls('initialize')[0].clientInfo.name).toBe('@dsh-llm-acp/connection')
})

test.each([
  ['is refused', () => rpcError(-32601, 'No'), 'INIT_FAILED'],
  ['is invalid', () => 'hello', 'INIT_FAILED'],
  ['names another version', () => ({ protocolVersion: 2 }), 'INIT_FAILED'],
  ['never comes', () => SILENCE, 'INIT_TIMEOUT'],
])('a handshake that %s ends the process', async (_, initialize, code) => {
  const { client, agents } = setUp({ initialize }, { timeouts: { initTimeoutMs: 500 } })
  await expect(client.connect()).rejects.toMatchObject({ code })
  expect(client.status).toMatchObject({ state: 'failed', error: { code } })
  expect(agents[0].terminated).toBe(true)
})

test('an agent that speaks only a later version is named with it', async () => {
  const initialize = () => rpcError(-32022, 'Unsupported protocol version', { requested: 1, supported: [2] })
  await expect(setUp({ initialize }).client.connect()).rejects.toThrow('Fake speaks ACP version 2. Use a release')
})

test('a failure to start quotes its stderr, masked and in each language', async () => {
  const initialize = (_, agent) => (agent.stderr.write('no config for hunter22\n'), agent.exit(2))
  const { client } = setUp({ initialize }, { secrets: ['hunter22'] })
  await expect(client.connect()).rejects.toThrow(/exited with code 2.*\nno config for \[redacted\]$/s)
  expect(client.status.error).toMatchObject({
    stderr: 'no config for [redacted]',
    text: { zh: expect.stringContaining('退出码为 2') },
  })
  expect(JSON.stringify(client.status)).not.toContain('hunter22')
})

test.each([
  ['COMMAND_NOT_FOUND', { launch: { command: 'no-such-agent-program' } }],
  ['CWD_NOT_FOUND', { launch: { command: process.execPath, cwd: '/no/such/folder' } }],
  [
    'SPAWN_FAILED',
    {
      spawn: () => {
        throw new Error('disposed')
      },
    },
  ],
])('fails with %s', async (code, options) => {
  await expect(setUp({}, options).client.connect()).rejects.toMatchObject({
    code,
    message: expect.stringMatching(/^Fake /),
  })
})

test("one caller's signal ends only its own wait", async () => {
  const { client } = setUp()
  const wait = new AbortController()
  const [first, second] = [client.connect(wait.signal), client.connect()]
  wait.abort()
  await expect(first).rejects.toMatchObject({ code: 'ABORTED' })
  expect((await second).alive).toBe(true)
})

test.each([0, 1])('a stop during the start, with %i processes spawned, leaves none', async (count) => {
  const { client, agents } = setUp({ initialize: () => SILENCE })
  const refused = expect(client.connect()).rejects.toMatchObject({ code: 'AGENT_STOPPED' })
  if (count) await until(() => expect(agents).toHaveLength(count))
  await client.stop()
  await refused
  expect(agents.map(({ terminated }) => terminated)).toEqual(Array(count).fill(true))
  expect(client.status.state).toBe('stopped')
})

test('restarts at once after one crash, waits after two in a row, and forgets them on stop', async () => {
  const { client, agents } = setUp({}, { timeouts: { restartDelayMs: 1e6 } })
  for (const index of [0, 1]) {
    const connection = await client.connect()
    agents[index].exit(1)
    await connection.closed
    expect(client.status).toMatchObject({ state: 'failed', error: { code: 'AGENT_EXITED' } })
  }
  const refused = expect(client.connect()).rejects.toMatchObject({ code: 'AGENT_STOPPED' })
  await until(() => expect(client.traffic().at(-1).text).toContain('after 2 crashes'))
  expect(agents).toHaveLength(2)
  await client.stop()
  await refused
  await client.connect()
  expect(client.traffic().filter(({ text }) => text.includes('crashes'))).toHaveLength(1)
})

test('deaths between finished turns are no crash loop', async () => {
  const { client, agents, open } = setUp()
  for (const index of [0, 1, 2, 3]) {
    await startPrompt(await open()).done
    const connection = await client.connect()
    agents[index].exit(1)
    await connection.closed
  }
  expect(client.traffic().filter(({ text }) => text.includes('crashes'))).toEqual([])
})

test('restarts once with the env that the handshake calls for, and remembers it', async () => {
  const { client, agents } = setUp({}, { requiredEnv: () => ({ ASK: 'always' }) })
  await client.connect()
  await client.stop()
  await client.connect()
  expect(agents.map(({ request }) => request.env.ASK)).toEqual([undefined, 'always', 'always'])
})

test('a status listener that throws breaks nothing', async () => {
  const { open } = setUp(
    {},
    {
      onStatus: () => {
        throw new Error('broken')
      },
    },
  )
  expect((await open()).usable).toBe(true)
})
