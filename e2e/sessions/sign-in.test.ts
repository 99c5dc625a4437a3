import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connectRealAgent } from './connect-real-agent.ts'

test('claude stays ready after a sign-out that leaves it a key', async () => {
  const { connection, client, request } = await connectRealAgent('claude')
  await connection.newSession(request)
  await connection.signOut()
  expect(client.status.state).toBe('ready')
})

test('codex turns ready through its chosen key, where no sign-in may start', async () => {
  const { client, request, home } = await connectRealAgent(
    'codex',
    { OPENAI_API_KEY: 'sk-dummy-key' },
    { method: 'api-key' },
  )
  await client.stop({ eofGraceMs: 0 })
  const config = join(home, '.codex/config.toml')
  writeFileSync(config, readFileSync(config, 'utf8').replace('env_key = "MOCK_API_KEY"', 'requires_openai_auth = true'))
  await (await client.connect()).newSession({ ...request, signIn: false })
  expect([client.status.state, existsSync(join(home, '.codex/auth.json'))]).toEqual(['ready', true])
})
