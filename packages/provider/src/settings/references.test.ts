import { expect, test } from 'vitest'
import { parseSettings } from './parse-settings.ts'
import { escapeReferences, resolveReferences } from './references.ts'

const CREDENTIALS = { KEY: 'k$&-${TOKEN}', TOKEN: 't0ken', EMPTY: '' }
const resolve = (keys) =>
  resolveReferences(
    parseSettings({ servers: { a: { command: 'x', ...keys } } }).servers[0],
    async (name) => CREDENTIALS[name],
  )

test('resolves references in env and in MCP servers, once, and leaves other text alone', async () => {
  const { server, secrets } = await resolve({
    env: { A: '${KEY}', B: 'in ${workspaceFolder} $KEY', C: '$${KEY}' },
    mcpServers: [
      { name: 'web', url: 'https://example.com/', headers: { Authorization: 'Bearer ${TOKEN}' } },
      { name: 'local', command: 'y', env: { DB: 'db://me:${TOKEN}@host' } },
    ],
  })
  expect(server.env).toEqual({ A: CREDENTIALS.KEY, B: 'in ${workspaceFolder} $KEY', C: '${KEY}' })
  expect(server.mcpServers).toMatchObject([
    { headers: { Authorization: 'Bearer t0ken' } },
    { env: { DB: 'db://me:t0ken@host' } },
  ])
  expect(secrets.map(({ credentials }) => credentials)).toEqual([
    { A: CREDENTIALS.KEY },
    { Authorization: 't0ken' },
    { DB: 't0ken' },
  ])
})

test.each(['${KEY}', 'a $${KEY} ${lower}'])('%s reaches the agent as it is once it is escaped', async (text) => {
  expect(await resolve({ env: { A: escapeReferences(text) } })).toMatchObject({
    server: { env: { A: text } },
    secrets: [],
  })
})

test('names the references that are missing or empty', async () => {
  await expect(resolve({ env: { A: '${NOPE}', B: '${TOKEN}', C: '${EMPTY}' } })).rejects.toMatchObject({
    code: 'CREDENTIAL_MISSING',
    message: expect.stringContaining('a refers to ${NOPE}, ${EMPTY}, but'),
  })
})
