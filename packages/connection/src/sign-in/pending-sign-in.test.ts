import { RpcError } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { until } from '../../test/fake-agent.ts'
import { connectScripted } from '../../test/scripted-client.ts'

const METHODS = [
  { id: 'browser', name: 'Browser login' },
  { id: 'device', name: 'Device code' },
]
const urlOf = (number: number): string => `https://login.example/${number}`
/** Gives `done` or the error's code, and never rejects. */
const outcomeOf = (work: Promise<unknown>): Promise<string> =>
  work.then(
    () => 'done',
    ({ code }) => code,
  )

/**
 * An agent whose logins wait until the test ends them. With `joins`, a request for a method whose login is
 * open waits for that login, and gets no link of its own.
 */
async function setUp({ joins = false, beforeLink = async () => {}, logout = async () => {} } = {}) {
  const logins: (PromiseWithResolvers<void> & { methodId: string })[] = []
  let peer
  async function authenticate({ methodId }, next, client) {
    peer = client
    let login = joins ? logins.find((each) => each.methodId === methodId) : undefined
    if (!login) {
      const number = logins.push((login = { methodId, ...Promise.withResolvers<void>() }))
      await beforeLink()
      const link = { mode: 'url', requestId: 1, elicitationId: `e${number}`, message: '', url: urlOf(number) }
      await client.request('elicitation/create', link)
    }
    await login.promise
    return next()
  }
  const initialize = (_params, next) => ({ ...next(), agentCapabilities: { auth: { logout: {} } } })
  const { client, connection, spawn } = await connectScripted(
    { authMethods: METHODS, authRequiredAt: 'session/new', methods: { initialize, authenticate, logout } },
    { signIn: () => ({ method: 'browser' }) },
  )
  return {
    client,
    connection,
    spawn,
    logins,
    notify: (method: string, params: object) => peer.notify(method, params),
    signIn: (methodId = 'browser') => outcomeOf(connection.signIn(methodId)),
    shown: () => [client.status.state, client.status.signIn?.url],
    showsLink: (number: number) => until(() => expect(client.status.signIn?.url).toBe(urlOf(number))),
  }
}

describe.each([
  ['a sign-out', ({ connection }) => connection.signOut()],
  ['a cancel', ({ client }) => client.cancelSignIn()],
])('%s ends a pending sign-in, and the next one', (_, interrupt) => {
  test.each([
    ["shows the agent's new link", false, 2],
    ['shows the first link again if the agent still waits for it', true, 1],
  ])('%s', async (_, joins, number) => {
    const rig = await setUp({ joins })
    const first = rig.signIn()
    await rig.showsLink(1)
    await interrupt(rig)
    expect(rig.shown()).toEqual(['needs-sign-in', undefined])

    const second = rig.signIn()
    await rig.showsLink(number)
    rig.logins[number - 1].resolve()
    expect([await first, await second]).toEqual(['AUTH_CANCELLED', 'done'])
    expect(rig.shown()).toEqual(['ready', undefined])
  })
})

test('a sign-in straight after a cancel is not cancelled with the first', async () => {
  const { client, logins, signIn, showsLink } = await setUp()
  const first = signIn()
  await showsLink(1)
  client.cancelSignIn()
  const second = signIn()
  await showsLink(2)
  logins[1].resolve()
  expect([await first, await second]).toEqual(['AUTH_CANCELLED', 'done'])
})

test('a sign-in that begins during a sign-out keeps its link', async () => {
  const loggedOut = Promise.withResolvers<void>()
  const { connection, signIn, shown, showsLink } = await setUp({ logout: () => loggedOut.promise })
  const signingOut = connection.signOut()
  void signIn()
  await showsLink(1)
  loggedOut.resolve()
  await signingOut
  expect(shown()).toEqual(['needs-sign-in', urlOf(1)])
})

describe('a second sign-in', () => {
  test('by the same method shares the first, and brings its link back', async () => {
    const { spawn, logins, notify, signIn, shown, showsLink } = await setUp()
    const first = signIn()
    await showsLink(1)
    for (const state of ['unauthenticated', 'authenticated']) await notify('auth/status_update', { state })
    await until(() => expect(shown()).toEqual(['ready', undefined]))
    const second = signIn()
    expect(shown()).toEqual(['needs-sign-in', urlOf(1)])
    logins[0].resolve()
    expect([await first, await second, spawn.calls('authenticate').length]).toEqual(['done', 'done', 1])
  })

  test('by another method ends the first, and serves the calls that waited for it', async () => {
    const { connection, logins, signIn, shown, showsLink } = await setUp()
    const opening = outcomeOf(connection.newSession({ cwd: process.cwd() }))
    await showsLink(1)
    const first = signIn()
    const second = signIn('device')
    expect(shown()).toEqual(['needs-sign-in', undefined])
    await showsLink(2)
    logins[1].resolve()
    expect([await first, await second, await opening]).toEqual(['AUTH_CANCELLED', 'done', 'done'])
  })

  test('does not bring back a link that the agent has called complete', async () => {
    const { notify, signIn, shown, showsLink } = await setUp()
    void signIn()
    await showsLink(1)
    await notify('elicitation/complete', { elicitationId: 'e1' })
    await until(() => expect(shown()).toEqual(['needs-sign-in', undefined]))
    void signIn()
    expect(shown()).toEqual(['needs-sign-in', undefined])
  })
})

test.each([
  ['succeeds', (login) => login.resolve(), 'ready'],
  ['fails', (login) => login.reject(new RpcError(-32603, 'Expired')), 'needs-sign-in'],
])('a link that comes after a cancel goes when its login %s', async (_, end, state) => {
  const cancelled = Promise.withResolvers<void>()
  const { client, logins, signIn, shown, showsLink } = await setUp({ beforeLink: () => cancelled.promise })
  const first = signIn()
  client.cancelSignIn()
  expect(await first).toBe('AUTH_CANCELLED')
  cancelled.resolve()
  await showsLink(1)
  end(logins[0])
  await until(() => expect(shown()).toEqual([state, undefined]))
})
