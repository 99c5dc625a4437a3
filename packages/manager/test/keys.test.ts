import { expect, test, vi } from 'vitest'
import { setUp } from './set-up.ts'

const withEnv = (a, b = '{}') =>
  `acp:\n  servers:\n    a: { command: agent, env: ${a} }\n    b: { command: agent, env: ${b} }\n`

test('typed keys go among the credentials, trimmed, and other values stay in the file', async () => {
  const { edit, backend, keys, text, state } = setUp(withEnv('{}'))
  const odd = 'x9'.repeat(12)
  await edit('a', {
    env: {
      MY_API_KEY: '  hidden-key ',
      PAT: odd,
      MODEL: 'sonnet-4-5-20250929',
      KEY_FILE: '/etc/key',
      OWN_KEY: '${OWN}',
    },
    mcpServers: [
      {
        name: 'docs',
        transport: 'url',
        target: 'https://docs.test/',
        secrets: { Authorization: 'Bearer hidden-header' },
      },
    ],
  })
  await backend.addCommand({ name: '', commandLine: 'env A_TOKEN=hidden-pasted other --acp' })
  expect(Object.fromEntries(keys)).toEqual({
    ACP_A_MY_API_KEY: 'hidden-key',
    ACP_A_PAT: odd,
    ACP_A_DOCS_AUTHORIZATION: 'Bearer hidden-header',
    ACP_OTHER_A_TOKEN: 'hidden-pasted',
  })
  expect(text()).toMatch(
    /\$\{ACP_A_MY_API_KEY\}.*MODEL: sonnet-4-5-20250929, KEY_FILE: \/etc\/key, OWN_KEY: "\$\{OWN\}"/,
  )
  expect(text() + JSON.stringify(await state())).not.toMatch(/hidden|x9x9/)

  await edit('a', { env: { PAT: null } })
  await backend.remove('other')
  expect([...keys.keys()]).toEqual(['ACP_A_MY_API_KEY', 'ACP_A_DOCS_AUTHORIZATION'])
})

test('a new key replaces the old one under its name, and a second tab that does the same is told', async () => {
  const { edit, openTab, keys, text } = setUp(withEnv('{}'))
  await edit('a', { env: { A_KEY: 'first' } })
  const [shared, late] = [text(), await openTab('a')]
  await edit('a', { env: { A_KEY: 'second' } })
  await expect(late.save({ env: { A_KEY: 'third' } })).rejects.toMatchObject({ code: 'CONFLICT' })
  expect([text(), ...keys]).toEqual([shared, ['ACP_A_A_KEY', 'second']])
})

test('a missing credential gets the typed value, and the file stays as it was shared', async () => {
  const shared = withEnv('{ LOGIN: "${TEAM_LOGIN}" }')
  const { edit, backend, keys, text } = setUp(shared)
  await edit('a', { env: { LOGIN: 'mine' } })
  expect([text(), ...keys]).toEqual([shared, ['TEAM_LOGIN', 'mine']])
  await backend.remove('a')
  expect(keys.has('TEAM_LOGIN')).toBe(true)
})

test('a missing credential that another server or the host uses does not get the typed value', async () => {
  const shared = '{ LOGIN: "${TEAM_LOGIN}" }'
  const { edit, keys, provider } = setUp(withEnv(shared, shared))
  await edit('a', { env: { LOGIN: 'mine' } })
  expect([...keys, provider.server('b').settings.env]).toEqual([['ACP_A_LOGIN', 'mine'], { LOGIN: '${TEAM_LOGIN}' }])

  const store = vi.fn(async () => {})
  const isHostsOwn = (name) => name === 'HOST_KEY'
  const credentials = { resolve: async () => undefined, canStore: async () => true, store, isHostsOwn }
  await setUp(withEnv('{ A_KEY: "${HOST_KEY}" }'), { credentials }).edit('a', { env: { A_KEY: 'mine' } })
  expect(store.mock.calls).toEqual([['ACP_A_A_KEY', 'mine']])
})

test('two keys that are typed in place of one missing credential each go where they were typed', async () => {
  const { edit, keys, provider } = setUp(withEnv('{ A_KEY: "${TEAM_KEY}", B_KEY: "${TEAM_KEY}" }'))
  await edit('a', { env: { A_KEY: 'first', B_KEY: 'second' } })
  const { A_KEY, B_KEY } = provider.server('a').settings.env
  expect([A_KEY, B_KEY].map((reference) => keys.get(reference.slice(2, -1)))).toEqual(['first', 'second'])
})

test('a password that is named as MySQL names it stays out of the file', async () => {
  const { edit, keys } = setUp(withEnv('{}'))
  await edit('a', { env: { MYSQL_PWD: 'hidden-1!', INIT_PWD: '/etc' } })
  expect([...keys]).toEqual([['ACP_A_MYSQL_PWD', 'hidden-1!']])
})

test("the user's own credential, and one that another server uses, are never replaced or deleted", async () => {
  const keys = new Map([['ACP_OWN', 'own']])
  const { edit, backend } = setUp(withEnv('{ A_KEY: "${ACP_OWN}" }'), { keys })
  await edit('a', { env: { A_KEY: 'first' } })
  await edit('b', { env: { A_KEY: '${ACP_A_A_KEY}' } })
  await edit('a', { env: { A_KEY: 'second' } })
  expect(Object.fromEntries(keys)).toEqual({ ACP_OWN: 'own', ACP_A_A_KEY: 'first', ACP_A_A_KEY_2: 'second' })
  await backend.remove('a')
  expect([...keys.keys()]).toEqual(['ACP_OWN', 'ACP_A_A_KEY'])
})

test('a save that is refused leaves no key behind', async () => {
  const { edit, keys } = setUp(withEnv('&keys { A: b }', '*keys'))
  await expect(edit('a', { env: { A_KEY: 'hidden' } })).rejects.toThrow('with line 4, through the anchor &keys')
  await expect(edit('b', { env: { A_KEY: '“hidden”' } })).rejects.toThrow('typographic quote')
  await expect(edit('b', { env: { A_KEY: 'hidden', 'MY KEY': 'b' } })).rejects.toMatchObject({ field: 'MY KEY' })
  expect(keys.size).toBe(0)
})

test('a host that cannot store a key gets it in the settings', async () => {
  const { edit, text } = setUp(withEnv('{}'), {
    credentials: { resolve: async () => undefined, canStore: async () => false },
  })
  await edit('a', { env: { A_KEY: 'literal' } })
  expect(text()).toContain('A_KEY: literal')
})
