import { join } from 'node:path'
import { quoteWord } from '@dsh-llm-acp/connection/quote-word'
import { script } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { setUp } from './chat.ts'

const place = { server: 'agent', id: 'one', cwd: process.cwd() }
const costing = (cost) => script({ usage: { used: 100, size: 1000, output: 5, cost } }, { say: 'Done.' })

test('are empty for an agent that reports nothing, and reading them starts nothing', async () => {
  const { provider, spawn } = setUp()
  const chat = provider.conversation(place)
  const nothing = { options: [], cost: [], quota: [], tokens: undefined, resumeCommand: undefined }
  expect(await chat.details()).toEqual(nothing)
  expect(spawn.processes).toEqual([])
  await chat.send('one').result
  expect(await chat.details()).toEqual(nothing)
})

test.each([
  ['goes on', ['resume'], 4, 4],
  ['begins again', ['resume'], 1, 4],
  ['is that of a new session', [], 5, 8],
])('keep the cost over a restart, when the running total %s', async (_, restore, reported, amount) => {
  const { provider, start } = setUp({ agent: { restore }, store: createMemoryStore() })
  await provider.conversation(place).send(costing(2)).result
  await provider.conversation(place).send(costing(3)).result
  await provider.close()
  const chat = start().conversation(place)
  expect((await chat.details()).cost).toEqual([{ amount: 3, currency: 'USD' }])
  await chat.send(costing(reported)).result
  expect(await chat.details()).toMatchObject({ cost: [{ amount, currency: 'USD' }], tokens: { output: 15 } })
})

test('hold the limits that have not been reset, and a command for the terminal', async () => {
  const meter = (meterId, resetsAt) => ({ meterId, usedPercent: 40, resetsAt })
  const quota = [
    { poolId: 'plan', meters: [meter('past', '2001-01-01T00:00:00Z'), meter('week', '2999-01-01T00:00:00Z')] },
  ]
  const { provider } = setUp({ agent: { name: 'pi-acp' } })
  const chat = provider.conversation({ ...place, preset: 'danger-full-access' })
  const { sessionId } = await chat.send(script({ quota }, { say: 'Done.' })).result
  expect(await chat.details()).toMatchObject({
    quota: [{ id: 'plan/week', usedPercent: 40 }],
    resumeCommand: expect.stringMatching(`^cd .+ && pi --session ${sessionId}$`),
  })
})

test("the agent's title is heard once", async () => {
  const titles = []
  const chat = setUp().provider.conversation({ ...place, onTitle: (title) => titles.push(title) })
  await chat.send(script({ update: { sessionUpdate: 'session_info_update', title: 'Plans' } }, { say: 'A' })).result
  await chat.send('two').result
  expect(titles).toEqual(['Plans'])
})

test('a message is sent again only if it cannot have arrived', async () => {
  const authMethods = ['a', 'b'].map((id) => ({ id, name: id }))
  const { provider, prompts } = setUp({ agent: { authMethods, authRequiredAt: 'session/new' } })
  const chat = provider.conversation(place)
  expect((await chat.send('one').result).finish.failure.code).toBe('AUTH_METHOD_REQUIRED')
  await provider.server('agent').signIn('a')
  expect((await chat.resend().result).finish).toEqual({ kind: 'stop' })
  const failing = script({ fail: { code: -32603, message: 'Down' } })
  await chat.send(failing).result
  expect((await chat.resend().result).finish.failure.code).toBe('NOTHING_TO_SEND')
  expect(prompts()).toEqual([['one'], [failing]])
})

describe('the command for the terminal', () => {
  const home = import.meta.dirname
  const KEY = 'sk-0123456789abcdef'

  /** What stands between the `cd` and the agent's own words. */
  async function prefixOf(env, { credentials = {}, settings = {}, meanwhile = () => {} } = {}) {
    const { provider } = setUp({
      agent: { name: 'pi-acp' },
      server: { env },
      settings,
      credentials: (name) => credentials[name],
    })
    const chat = provider.conversation({ ...place, preset: 'danger-full-access' })
    const { sessionId } = await chat.send('one').result
    await chat.release()
    meanwhile()
    const { resumeCommand } = await chat.details()
    return new RegExp(`^cd .+ && (.*)pi --session ${sessionId}$`).exec(resumeCommand)[1]
  }

  test("sets the server's folders, and none of its other variables", async () => {
    const env = { HOME: home, CODEX_HOME: `${home}/my codex`, API_KEY: KEY, REGION: 'north', LOGIN: '${LOGIN}' }
    const prefix = await prefixOf(env, { credentials: { LOGIN: 'stored-secret' } })
    expect(prefix).toBe(`env ${quoteWord(`HOME=${home}`)} ${quoteWord(`CODEX_HOME=${home}/my codex`)} `)
  })

  test.each([
    { API_KEY_HELPER: `${process.execPath} --token ${KEY}` },
    { DB: `${home}?password=${KEY}` },
    { PROXY_PATH: '/v1/${KEY}' },
    { WEBHOOK_PATH: '${KEY}' },
  ])('leaves out %j, which only looks like a path', async (env) => {
    expect(await prefixOf(env, { credentials: { KEY: 'T000/B000/0123456789' } })).toBe('')
  })

  test('sets a folder that comes from a reference, although another credential has gone', async () => {
    const credentials = { WORK: home, KEY }
    const env = { CLAUDE_CONFIG_DIR: '${WORK}/claude', API_KEY: '${KEY}' }
    const prefix = await prefixOf(env, { credentials, meanwhile: () => delete credentials.KEY })
    expect(prefix).toBe(`env ${quoteWord(`CLAUDE_CONFIG_DIR=${home}/claude`)} `)
  })

  test.each([
    ['a credential', { CODEX_HOME: `${home}/\${KEY}` }],
    ['a credential with a slash', { CACHE_DIR: `${home}/\${SLASHED}` }],
    ["another variable's key", { CODEX_HOME: `${home}/${KEY}`, API_KEY: KEY }],
  ])('masks %s inside a folder', async (_, env) => {
    const prefix = await prefixOf(env, { credentials: { KEY, SLASHED: 'T000/B000/0123456789' } })
    expect(prefix).toBe(`env ${quoteWord(`${Object.keys(env)[0]}=${home}/[redacted]`)} `)
  })

  test('finds a relative folder from where the agent was started', async () => {
    const prefix = await prefixOf({ CODEX_HOME: 'memory', MODE: 'memory' }, { settings: { cwd: home } })
    expect(prefix).toBe(`env ${quoteWord(`CODEX_HOME=${join(home, 'memory')}`)} `)
  })
})
