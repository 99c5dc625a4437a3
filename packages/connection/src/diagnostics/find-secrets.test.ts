import { expect, test } from 'vitest'
import { findSecrets, secretsIn } from './find-secrets.ts'

test.each([
  [
    ['--api-key', 'k1', '--token=k2'],
    ['k1', 'k2'],
  ],
  [['--config', '{"apiKey": "k1", "model": "large"}'], ['k1']],
  [['-c', 'agent --token k1 --acp'], ['k1']],
  [['--header', 'Authorization: Bearer k1'], ['Bearer k1']],
  [['https://host/mcp?apiKey=k1&page=2'], ['k1']],
  [['postgres://postgres:postgres@host'], ['postgres']],
  [['https://0123456789abcdef@host', 'https://builder@host'], ['0123456789abcdef']],
  [['--auth', 'browser', '--key-file', 'settings', '--api-key', '--acp', '--token', 'MY_TOKEN'], []],
  [['--token', '${TOKEN}', '--header', 'Authorization: Bearer ${TOKEN}', '--key=./my.pem'], []],
])('%j holds the keys %j', (args, keys) => {
  expect(secretsIn({ args }).map(({ value }) => value)).toEqual(keys)
})

test('a quantity, or an address of Keycloak, is no secret', () => {
  const env = { KEYCLOAK_URL: 'http://localhost:8080', MODEL_TOKEN_LIMIT: '100000', API_KEY_HELPER_TTL_MS: '3600000' }
  expect(findSecrets({ env: { ...env, KEYCLOAK_SECRET: 'hidden-1' } })).toEqual(['hidden-1'])
})
