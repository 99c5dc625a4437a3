import { RpcError, script } from '@dsh-llm-acp/testkit'
import { describe, expect, test, vi } from 'vitest'
import { Chat, setUp, until } from './chat.ts'

const KEY = { id: 'key', name: 'API key' }
const BROWSER = { id: 'browser', name: 'Browser login' }
const URL = 'https://login.example/start'

test('an agent that is signed in is never asked to authenticate', async () => {
  const { chat, spawn } = setUp({ agent: { authMethods: [BROWSER] } })
  expect((await chat.say('go')).ending).toBe('stop')
  expect(spawn.calls('authenticate')).toEqual([])
})

test('a probe starts no sign-in, stops its process, and leaves the methods to choose from', async () => {
  const { provider, spawn } = setUp({ agent: { authMethods: [KEY], authRequiredAt: 'session/new' } })
  const server = provider.server('agent')
  await server.listModels()
  await until(() => expect(spawn.processes[0].alive).toBe(false))
  expect(server.status).toMatchObject({ state: 'needs-sign-in', signIn: { methods: [KEY] } })
  await server.warm()
  expect(spawn.calls('authenticate')).toEqual([])
  await server.signIn('key')
  expect(server.status.state).toBe('ready')
})

describe.each(['session/new', 'session/prompt'] as const)('when %s needs a sign-in', (authRequiredAt) => {
  test('conversations share one round, and each request runs once', async () => {
    const { provider, spawn } = setUp({
      agent: {
        authMethods: [KEY],
        authRequiredAt,
        methods: {
          authenticate: (_params, next) => until(() => expect(spawn.calls(authRequiredAt)).toHaveLength(3)).then(next),
        },
      },
    })
    const answers = await Promise.all([...'abc'].map((say) => new Chat(provider).say(script({ say }))))
    expect(answers.map(({ text }) => text)).toEqual([...'abc'])
    expect(spawn.calls('authenticate')).toEqual([{ methodId: 'key' }])
  })

  test('a round that fails ends the turn, and the next turn gets a round of its own', async () => {
    const authenticate = vi.fn((_params, next) => next()).mockRejectedValueOnce(new RpcError(-32603, 'Key revoked'))
    const { provider, chat } = setUp({ agent: { authMethods: [KEY], authRequiredAt, methods: { authenticate } } })
    expect(await chat.say('go')).toMatchObject({ ending: 'AUTH_FAILED', message: expect.stringContaining('revoked') })
    expect([provider.server('agent').status.state, authenticate.mock.calls.length]).toEqual(['needs-sign-in', 1])
    expect((await chat.say('again')).ending).toBe('stop')
  })

  test('several methods are listed and never guessed, until one is chosen', async () => {
    const { provider, chat, spawn, withServer } = setUp({ agent: { authMethods: [KEY, BROWSER], authRequiredAt } })
    for (const authMethod of [undefined, 'gone']) {
      provider.configure(withServer({ authMethod }))
      expect(await chat.say('go')).toMatchObject({
        ending: 'AUTH_METHOD_REQUIRED',
        message: expect.stringContaining('key (API key), browser (Browser login)'),
      })
    }
    provider.configure(withServer({ authMethod: 'key' }))
    expect((await chat.say('go')).ending).toBe('stop')
    expect(spawn.calls('authenticate')).toEqual([{ methodId: 'key' }])
  })

  test('a login link is shown, and choosing another method drops that round and finishes the turn', async () => {
    async function authenticate({ methodId }, next, client) {
      if (methodId === 'key') return next()
      await client.request('elicitation/create', {
        mode: 'url',
        requestId: 1,
        elicitationId: 'e',
        message: '',
        url: URL,
      })
      return new Promise(() => {})
    }
    const { provider, chat, spawn, withServer } = setUp({
      agent: { authMethods: [KEY, BROWSER], authRequiredAt, methods: { authenticate } },
      server: { authMethod: 'browser' },
    })
    const server = provider.server('agent')
    const answer = chat.say(script({ say: 'done' }))
    await until(() => expect(server.status).toMatchObject({ state: 'needs-sign-in', signIn: { url: URL } }))
    provider.configure(withServer({ authMethod: 'key' }))
    expect(await answer).toMatchObject({ text: 'done', ending: 'stop' })
    expect([server.status.state, server.status.signIn.url]).toEqual(['ready', undefined])
    expect(spawn.processes.map(({ alive }) => alive)).toEqual([false, true])
  })
})

test('a prompt that has shown work is not sent again', async () => {
  const { chat, prompts } = setUp({ agent: { authMethods: [KEY] } })
  const answer = await chat.say(script({ say: 'Half' }, { fail: { code: -32000, message: 'Expired' } }))
  expect(answer).toMatchObject({ text: 'Half', ending: 'AUTH_REQUIRED' })
  expect(prompts()).toHaveLength(1)
})

test.each([
  ['an unknown agent', 'other', 1],
  ['a tested agent', 'codex-acp', 0],
])('any error from session/new earns %s (%s) %i round', async (_, name, rounds) => {
  const refuse = () => Promise.reject(new RpcError(-32603, 'No account'))
  const { chat, spawn } = setUp({ agent: { name, authMethods: [KEY], methods: { 'session/new': refuse } } })
  expect((await chat.say('go')).ending).toBe('AGENT_ERROR')
  expect(spawn.calls('authenticate')).toHaveLength(rounds)
})

test.each([
  ['devin', [{ methodId: 'key', _meta: { api_key: 'devin-secret' } }]],
  ['other', []],
])("a key in env is offered at the handshake only to the key's own agent: %s", async (name, calls) => {
  const { chat, spawn } = setUp({
    agent: { name, authMethods: [KEY] },
    server: { env: { DEVIN_API_KEY: 'devin-secret' } },
  })
  await chat.say('go')
  expect(spawn.calls('authenticate')).toEqual(calls)
})

test('a method that replaces a stored login waits for consent', async () => {
  const authMethods = [{ id: 'api-key', name: 'API key' }]
  const { provider, chat, spawn } = setUp({ agent: { name: 'codex-acp', authMethods, authRequiredAt: 'session/new' } })
  expect(await chat.say('go')).toMatchObject({ ending: 'AUTH_REQUIRED', message: expect.stringContaining('replaces') })
  expect(spawn.calls('authenticate')).toEqual([])
  await provider.server('agent').signIn('api-key')
  expect(spawn.calls('authenticate')).toEqual([{ methodId: 'api-key' }])
  await provider.server('agent').discover()
  expect(provider.server('agent').status.state).toBe('ready')
})

describe('while a browser sign-in is pending', () => {
  /** Each login has a link of its own, and waits until the test ends it. */
  function setUpLogins() {
    const logins: (() => void)[] = []
    async function authenticate(_params, next, client) {
      const { promise, resolve } = Promise.withResolvers<void>()
      const url = `${URL}/${logins.push(resolve)}`
      await client.request('elicitation/create', { mode: 'url', requestId: 1, elicitationId: url, message: '', url })
      return promise.then(next)
    }
    const initialize = (_params, next) => ({ ...next(), agentCapabilities: { auth: { logout: {} } } })
    const methods = { initialize, authenticate, logout: () => ({}) }
    const rig = setUp({ agent: { authMethods: [BROWSER], authRequiredAt: 'session/prompt', methods } })
    const server = rig.provider.server('agent')
    const signIn = (): Promise<string> =>
      server.signIn('browser').then(
        () => 'done',
        ({ code }) => code,
      )
    const showsLink = (number: number) => until(() => expect(server.status.signIn?.url).toBe(`${URL}/${number}`))
    return { ...rig, server, logins, signIn, showsLink }
  }

  test.each([
    ['a sign-out', ({ server }) => server.signOut()],
    ['an edit of the launch', ({ provider, withServer }) => provider.configure(withServer({ env: { REGION: 'a' } }))],
    ['a restart', ({ server }) => server.restart()],
  ])('%s ends it, and the next one has a link', async (_, interrupt) => {
    const rig = setUpLogins()
    const first = rig.signIn()
    await rig.showsLink(1)
    await interrupt(rig)
    expect(rig.server.status.signIn?.url).toBeUndefined()
    const second = rig.signIn()
    await rig.showsLink(2)
    rig.logins[1]()
    expect([await first, await second, rig.server.status.state]).toEqual(['AUTH_CANCELLED', 'done', 'ready'])
  })

  test.each([
    ['the shared process', process.cwd()],
    ['a process of its own', import.meta.dirname],
  ])('a sign-out ends the turn that waits for it in %s', async (_, cwd) => {
    const { provider, server, showsLink } = setUpLogins()
    const chat = new Chat(provider, { cwd })
    chat.policy = { preset: 'danger-full-access' }
    const answer = chat.say('go')
    await showsLink(1)
    await server.signOut()
    expect((await answer).ending).toBe('AUTH_CANCELLED')
  })

  test("its link outlasts a new name, and the start of another of the server's processes", async () => {
    const { provider, server, spawn, withServer, logins, signIn, showsLink } = setUpLogins()
    const pending = signIn()
    await showsLink(1)
    provider.configure(withServer({ name: 'Renamed' }))
    const elsewhere = new Chat(provider, { cwd: import.meta.dirname })
    elsewhere.policy = { preset: 'danger-full-access' }
    const turn = elsewhere.start('go')
    await showsLink(2)
    expect(spawn.processes).toHaveLength(2)
    logins[1]()
    expect((await elsewhere.finish(turn)).ending).toBe('stop')
    expect(server.status.signIn?.url).toBe(`${URL}/1`)
    logins[0]()
    expect(await pending).toBe('done')
  })
})
