import { basename, dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CWD, frame, rpcError, setUp, SILENCE, until } from '../test/fake-agent.ts'
import { connectScripted, play } from '../test/scripted-client.ts'

test("the agent's own sessions are listed in pages, and one is loaded with its history", async () => {
  const sessions = ['a', 'b', 'c'].map((id) => ({ id, ...CWD, title: id, prompts: [`Said in ${id}`] }))
  const { connection } = await connectScripted({
    listPageSize: 2,
    restore: ['resume', 'load'],
    sessions: [...sessions, { id: 'other', cwd: '/elsewhere' }],
  })
  const first = await connection.listSessions(CWD)
  expect(first.sessions.map(({ id }) => id)).toEqual(['a', 'b'])
  expect(await connection.listSessions({ ...CWD, cursor: first.nextCursor })).toEqual({
    sessions: [{ id: 'c', ...CWD, title: 'c' }],
  })

  const [replay, events] = [[], []]
  const handlers = { onEvent: (event) => events.push(event) }
  await connection.restoreSession('c', { ...CWD, handlers, onReplay: ({ content }) => replay.push(content.text) })
  expect([replay, events]).toEqual([['Said in c', 'A replayed answer.'], []])
})

test('what the agent does not offer is not asked of it', async () => {
  const { client, methods } = setUp()
  const connection = await client.connect()
  await expect(connection.listSessions()).rejects.toMatchObject({ code: 'NOT_OFFERED' })
  await expect(connection.signOut()).rejects.toMatchObject({ code: 'NOT_OFFERED' })
  await connection.refreshQuota()
  expect([await connection.readOptions('/'), methods()]).toEqual([undefined, ['initialize']])
})

test('paths are sent as absolute ones, and an MCP server whose command has none is left out', async () => {
  const { open, calls, warnings } = setUp({
    initialize: () => ({
      protocolVersion: 1,
      agentCapabilities: { sessionCapabilities: { additionalDirectories: {} } },
    }),
  })
  const env = [{ name: 'PATH', value: dirname(process.execPath) }]
  const mcpServers = [
    { name: 'local', command: basename(process.execPath), args: [], env },
    { name: 'gone', command: 'no-such-server', args: [], env },
  ]
  await open({ cwd: '.', additionalDirectories: ['..'], mcpServers })
  expect(warnings).toEqual([expect.stringContaining('"gone" was left out')])
  expect(calls('session/new')).toMatchObject([
    {
      cwd: process.cwd(),
      additionalDirectories: [dirname(process.cwd())],
      mcpServers: [{ command: process.execPath }],
    },
  ])
})

describe('usage and quota', () => {
  const pools = (usedPercent) => [
    {
      poolId: 'plan',
      label: 'Plan',
      meters: [{ meterId: '5h', usedPercent, resetsAt: '2027-01-02T00:00:00Z', status: 'ok' }, 7],
    },
  ]

  test('are asked for with the first session, and follow what the agent pushes', async () => {
    const { connection, client } = await connectScripted({ quota: pools(10) })
    const session = await connection.newSession(CWD)
    const meter = { id: 'plan/5h', pool: 'Plan', usedPercent: 10, resetsAt: Date.UTC(2027, 0, 2), state: 'ok' }
    await until(() => expect(client.status.quota).toEqual([meter]))
    await session.prompt(
      play({ usage: { used: 1, size: 9, cost: 0.5 } }, { usage: { used: 2, size: 0 } }, { quota: pools(20) }),
    )
    expect(session.usage).toEqual({ used: 2, size: 9, cost: { amount: 0.5, currency: 'USD' } })
    expect(client.status.quota).toEqual([{ ...meter, usedPercent: 20 }])
    await session.prompt(play({ quota: [{ poolId: 'empty', meters: [] }] }))
    expect(client.status).not.toHaveProperty('quota')
  })

  test("come a meter at a time from a vendor's fields", async () => {
    const { connection, client } = await connectScripted({}, { quirks: () => ({ readQuota: (meta) => meta.limit }) })
    const report = (id, usedPercent) => ({
      update: { sessionUpdate: 'usage_update', _meta: { limit: { id, usedPercent } } },
    })
    await (await connection.newSession(CWD)).prompt(play(report('day', 1), report('week', 2), report('day', 3)))
    expect(client.status.quota.map(({ usedPercent }) => usedPercent)).toEqual([3, 2])
  })
})

describe('a link in a session', () => {
  const link = (url) => ({ mode: 'url', sessionId: 's1', elicitationId: 'e1', message: 'Log in to Notes', url })
  const complete = (elicitationId) => frame({ method: 'elicitation/complete', params: { elicitationId } })
  async function listen(onElicitation) {
    const events = []
    const rig = setUp()
    await rig.open({ handlers: { onEvent: (event) => events.push(event), onElicitation } })
    return { ...rig, agent: rig.agents[0], completed: () => events.flatMap(({ elicitationId }) => elicitationId ?? []) }
  }

  test("needs consent, and is not the agent's own sign-in", async () => {
    const asked = []
    const { agent, client } = await listen(async (request) => (asked.push(request.url), { action: 'decline' }))
    for (const url of ['https://notes.example/login', 'javascript:alert(1)']) {
      expect(await agent.ask('elicitation/create', link(url))).toEqual({ action: 'decline' })
    }
    expect([asked, client.status.state]).toEqual([['https://notes.example/login'], 'ready'])
  })

  test('is completed by its id, which withdraws the question', async () => {
    const signals = []
    const { agent, completed } = await listen((_, signal) => new Promise(() => signals.push(signal)))
    const answer = agent.ask('elicitation/create', link('https://notes.example/login'))
    agent.write(complete('other') + complete('e1') + complete('e1'))
    expect([await answer, signals[0].aborted, completed()]).toEqual([{ action: 'accept' }, true, ['e1']])
  })
})

test("a vendor's request is answered by the session that owns its call", async () => {
  const { open, agents, calls } = setUp({ 'session/prompt': () => SILENCE })
  for (const name of ['first', 'second']) {
    const onRequest = (method) => (method === 'v/ask' ? Promise.resolve({ name }) : undefined)
    const session = await open({ handlers: { onEvent() {}, onRequest } })
    session.prompt('hi').catch(() => {})
    const update = { sessionUpdate: 'tool_call', toolCallId: name }
    agents[0].write(frame({ method: 'session/update', params: { sessionId: session.id, update } }))
  }
  await until(() => expect(calls('session/prompt')).toHaveLength(2))
  expect(await agents[0].ask('v/ask', { toolCallId: 'second' })).toEqual({ name: 'second' })
  expect(await agents[0].ask('v/ask', {})).toMatchObject({ code: -32601 })
  expect(await agents[0].ask('v/other', { sessionId: 's1' })).toMatchObject({ code: -32601 })
})

describe("the agent's own sign-in status", () => {
  const KEY = { id: 'api-key', name: 'API Key' }
  const initialize = () => ({
    protocolVersion: 1,
    authMethods: [KEY],
    agentCapabilities: { auth: { status: {}, logout: {} } },
  })

  test('holds although a session opens, until it changes', async () => {
    const { open, client, agents } = setUp({ initialize, 'auth/status': () => ({ state: 'unauthenticated' }) })
    await open()
    await open()
    expect(client.status.state).toBe('needs-sign-in')
    agents[0].write(frame({ method: 'auth/status_update', params: { state: 'authenticated' } }))
    await until(() => expect(client.status.state).toBe('ready'))
  })

  test('stays ready after a sign-out that leaves it a key', async () => {
    const { client } = setUp({ initialize, 'auth/status': () => ({ state: 'authenticated' }), logout: () => ({}) })
    await (await client.connect()).signOut()
    expect(client.status.state).toBe('ready')
  })

  test('turns ready through a chosen key, even where no sign-in may start', async () => {
    let signedIn = false
    const { open, client } = setUp(
      {
        initialize,
        'auth/status': () => ({ state: 'unauthenticated' }),
        authenticate: () => ((signedIn = true), {}),
        'session/new': () => (signedIn ? { sessionId: 's1' } : rpcError(-32000, 'Authentication required')),
      },
      { signIn: () => ({ method: 'api-key', needsConsent: ['api-key'] }) },
    )
    await open({ signIn: false })
    expect(client.status.state).toBe('ready')
  })
})
