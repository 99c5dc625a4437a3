import { describe, expect, test, vi } from 'vitest'
import { END_TURN, frame, rpcError, setUp, SILENCE, startPrompt, until, useFakeTimers } from '../../test/fake-agent.ts'

const KEY = { id: 'key', name: 'API key' }
const BROWSER = { id: 'oauth', name: 'Log in with a browser' }
const TERMINAL = { id: 'tui', name: 'Terminal', type: 'terminal', args: ['login', "it's; me"] }
const REQUIRED = rpcError(-32000, 'Authentication required')

/** An agent that refuses one method until `authenticate` has succeeded. */
function locked({
  authMethods = [KEY],
  at = 'session/new',
  refusal = REQUIRED,
  authenticate = () => ({}),
  policy = {},
  timeouts = {},
} = {}) {
  let signedIn = false
  let count = 0
  return setUp(
    {
      initialize: () => ({ protocolVersion: 1, authMethods, agentCapabilities: { auth: { logout: {} } } }),
      async authenticate(...args) {
        const result = await authenticate(...args)
        signedIn = result !== SILENCE && !result.rpcError
        return result
      },
      logout: () => ({}),
      [at]: (...args) => {
        if (signedIn) return { sessionId: `s${++count}`, ...END_TURN }
        return typeof refusal === 'function' ? refusal(...args) : refusal
      },
    },
    { signIn: () => policy, timeouts },
  )
}

test('an agent that is signed in is never asked to authenticate', async () => {
  const { open, methods, client } = setUp({ initialize: () => ({ protocolVersion: 1, authMethods: [BROWSER] }) })
  await startPrompt(await open()).done
  expect(methods()).not.toContain('authenticate')
  expect(client.status).toMatchObject({ state: 'ready', signIn: { methods: [BROWSER] } })
})

test('callers share one round and then retry', async () => {
  const { open, calls, client } = locked()
  await Promise.all([open(), open(), open()])
  expect(calls('authenticate')).toEqual([{ methodId: 'key' }])
  expect(client.status.state).toBe('ready')
})

test('there is one round only', async () => {
  const { open, methods } = setUp({
    initialize: () => ({ protocolVersion: 1, authMethods: [KEY] }),
    authenticate: () => ({}),
    'session/new': () => REQUIRED,
  })
  await expect(open()).rejects.toMatchObject({ code: 'AUTH_REQUIRED' })
  expect(methods()).toEqual(['initialize', 'session/new', 'authenticate', 'session/new'])
})

test.each([
  ['several methods', { authMethods: [KEY, BROWSER] }, 'AUTH_METHOD_REQUIRED', 'one of: key (API key), oauth'],
  [
    'a choice that is not offered',
    { authMethods: [KEY, BROWSER], policy: { method: 'sso' } },
    'AUTH_METHOD_REQUIRED',
    'not offer "sso"',
  ],
  ['no method', { authMethods: [], policy: { hint: 'Run fake login.' } }, 'AUTH_REQUIRED', 'Run fake login.'],
  ['a terminal method', { authMethods: [TERMINAL] }, 'AUTH_REQUIRED', `login 'it'"'"'s; me'`],
  [
    'a method that needs consent',
    { policy: { needsConsent: ['key'], eager: { methodId: 'key' } } },
    'AUTH_REQUIRED',
    'replaces its stored login',
  ],
])('with %s it fails at once and says what to do', async (_, setting, code, advice) => {
  const { open, calls, client } = locked(setting)
  await expect(open()).rejects.toMatchObject({ code, message: expect.stringContaining(advice) })
  expect(calls('authenticate')).toEqual([])
  expect(client.status.state).toBe('needs-sign-in')
})

test('the chosen method is used, and counts as consent', async () => {
  const { open, calls } = locked({ authMethods: [BROWSER, KEY], policy: { method: 'key', needsConsent: ['key'] } })
  await open()
  expect(calls('authenticate')).toEqual([{ methodId: 'key' }])
})

test('a session that may not sign in starts no round', async () => {
  const { open, calls } = locked()
  await expect(open({ signIn: false })).rejects.toMatchObject({ code: 'AUTH_REQUIRED' })
  expect(calls('authenticate')).toEqual([])
})

test('any error from session/new earns a round only if the policy says so', async () => {
  const refusal = rpcError(-32603, 'No account')
  await expect(locked({ refusal }).open()).rejects.toMatchObject({ code: 'AGENT_ERROR' })
  const policy = { onAnySessionError: true }
  expect((await locked({ refusal, policy }).open()).usable).toBe(true)
  await expect(locked({ refusal, policy, authenticate: () => rpcError(1, 'Bad key') }).open()).rejects.toThrow(
    /No account.*Bad key/s,
  )
})

test('a key signs in right after the handshake, and its failure is only a warning', async () => {
  const policy = { eager: { methodId: 'key', meta: { api_key: 'abc' } } }
  const { client, calls, warnings } = locked({ policy, authenticate: () => rpcError(1, 'Bad key') })
  await client.connect()
  expect(calls('authenticate')).toEqual([{ methodId: 'key', _meta: { api_key: 'abc' } }])
  expect(warnings).toEqual([expect.stringContaining('Bad key')])
})

test.each([
  ['AUTH_FAILED', { authenticate: () => rpcError(-32603, 'Bad key') }],
  ['AUTH_TIMEOUT', { authenticate: () => SILENCE, timeouts: { authTimeoutMs: 20 } }],
  [
    'AUTH_TIMEOUT',
    {
      authMethods: [BROWSER],
      authenticate: () => SILENCE,
      timeouts: { authTimeoutMs: 1e6, interactiveAuthTimeoutMs: 20 },
    },
  ],
])('a round can end in %s', async (code, setting) => {
  await expect(locked(setting).open()).rejects.toMatchObject({ code })
})

test('a stop drops a pending round', async () => {
  const { open, client, methods } = locked({ authenticate: () => SILENCE })
  const refused = expect(open()).rejects.toMatchObject({ code: 'AGENT_STOPPED' })
  await until(() => expect(methods()).toContain('authenticate'))
  await client.stop()
  await refused
  expect(client.status.state).toBe('stopped')
})

test('a person can sign in and out', async () => {
  const { client, open } = locked({ authMethods: [KEY, TERMINAL], policy: { needsConsent: ['key'] } })
  const connection = await client.connect()
  await expect(connection.signIn('tui')).rejects.toMatchObject({ code: 'AUTH_REQUIRED' })
  await connection.signIn('key')
  await open()
  await connection.signOut()
  expect(client.status).toMatchObject({ state: 'needs-sign-in', canSignOut: true })
})

describe('a login URL', () => {
  const elicit = (agent, requestId, url) =>
    agent.ask('elicitation/create', { mode: 'url', requestId, elicitationId: 'e', message: 'Log in', url })

  test('is shown until the round ends, and earns the longer wait', async () => {
    const person = Promise.withResolvers()
    const { open, client } = locked({
      authenticate: (_, agent, id) => elicit(agent, id, 'https://example.com/login').then(() => person.promise),
    })
    useFakeTimers()
    const opening = open()
    await until(() =>
      expect(client.status).toMatchObject({ state: 'needs-sign-in', signIn: { url: 'https://example.com/login' } }),
    )
    await vi.advanceTimersByTimeAsync(60_000)
    person.resolve({})
    await opening
    expect(client.status.signIn).toEqual({ methods: [KEY] })
  })

  test("may come in a vendor's notification, and must be http(s)", async () => {
    const { client, agents } = locked({
      policy: { loginUrl: (method, params) => (method === '_v/url' ? params.url : undefined) },
    })
    await client.connect()
    expect(await elicit(agents[0], 1, 'javascript:alert(1)')).toEqual({ action: 'decline' })
    expect(client.status.signIn.url).toBeUndefined()
    agents[0].write(frame({ method: '_v/url', params: { url: 'http://example.com/' } }))
    await until(() => expect(client.status.signIn.url).toBe('http://example.com/'))
  })
})

describe('a prompt that is refused for sign-in', () => {
  const at = 'session/prompt'

  test('is sent again after the round', async () => {
    const { open, methods } = locked({ at })
    expect(await startPrompt(await open()).done).toMatchObject(END_TURN)
    expect(methods().slice(2)).toEqual([at, 'authenticate', at])
  })

  test('is undelivered if no round can help', async () => {
    const { open } = locked({ at, authMethods: [TERMINAL] })
    await expect(startPrompt(await open()).done).rejects.toMatchObject({ code: 'AUTH_REQUIRED', undelivered: true })
  })

  test.each([
    ['text', (agent) => agent.say('s1', 'Working')],
    [
      'a permission request',
      (agent) =>
        agent.ask('session/request_permission', { sessionId: 's1', toolCall: { toolCallId: 't' }, options: [] }),
    ],
  ])('is never sent again after %s', async (_, act) => {
    const { open, calls } = locked({ at, refusal: (_, agent) => (act(agent), REQUIRED) })
    await expect(startPrompt(await open()).done).rejects.toMatchObject({ code: 'AUTH_REQUIRED', undelivered: false })
    expect(calls(at)).toHaveLength(1)
  })

  test('is not sent again if it is cancelled during the round', async () => {
    const person = Promise.withResolvers()
    const { open, calls, client } = locked({ at, authMethods: [BROWSER], authenticate: () => person.promise })
    const session = await open()
    const turn = startPrompt(session)
    await until(() => expect(calls('authenticate')).toHaveLength(1))
    turn.cancel()
    expect(await turn.done).toEqual({ stopReason: 'cancelled' })
    person.resolve({})
    await until(() => expect(client.status.state).toBe('ready'))
    await open()
    expect([calls(at).length, session.usable]).toEqual([1, true])
  })

  test('with code 401 gets help, but no retry', async () => {
    const { open, calls } = locked({ at, refusal: rpcError(401, 'Invalid key'), policy: { hint: 'Set FAKE_KEY.' } })
    await expect(startPrompt(await open()).done).rejects.toMatchObject({
      code: 'AUTH_REQUIRED',
      undelivered: false,
      message: expect.stringMatching(/Invalid key.*Set FAKE_KEY/s),
    })
    expect(calls(at)).toHaveLength(1)
  })
})

test("a terminal sign-in has the agent's own words and command, and the server's folders", async () => {
  const login = { command: '/opt/my agent', args: ['login'] }
  const authMethods = [
    { id: 'cli', name: 'CLI', description: 'Run it in the terminal', _meta: { 'terminal-auth': login } },
  ]
  const env = { HOME: process.cwd(), API_KEY: 'sk-123456789', REGION: 'north' }
  const { open, calls, client } = setUp(
    { initialize: () => ({ protocolVersion: 1, authMethods }), 'session/new': () => REQUIRED },
    { launch: { command: process.execPath, env } },
  )
  await expect(open()).rejects.toThrow(/Run it in the terminal\nTo sign in, run this in a terminal: env /)
  expect(client.status.signIn.methods[0].command).toBe(`env HOME=${process.cwd()} '/opt/my agent' login`)
  expect(calls('authenticate')).toEqual([])
})

test('a method that is not named after a key waits for a person, and its failure does not blame a key', async () => {
  const authMethods = [{ id: 'acme', name: 'Acme account' }]
  const timeouts = { authTimeoutMs: 1e6, interactiveAuthTimeoutMs: 20 }
  await expect(locked({ authMethods, authenticate: () => SILENCE, timeouts }).open()).rejects.toThrow(
    'interactiveAuthTimeoutMs',
  )
  const denied = locked({ authMethods, authenticate: () => rpcError(1, 'Denied') })
  await expect(denied.open()).rejects.toThrow(/Denied\nSign in again\. .* allow the request there\.$/)
})

test.each([
  ['MCP server failed to start', 'AGENT_ERROR', 'ready'],
  ['Please log in first', 'AUTH_METHOD_REQUIRED', 'needs-sign-in'],
])('the error "%s" is blamed on sign-in only with evidence', async (message, code, state) => {
  const { open, client } = locked({
    authMethods: [KEY, BROWSER],
    refusal: rpcError(-32603, message),
    policy: { onAnySessionError: true },
  })
  await expect(open()).rejects.toMatchObject({ code, message: expect.stringContaining(message) })
  expect(client.status.state).toBe(state)
})
