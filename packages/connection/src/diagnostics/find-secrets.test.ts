import { expect, test } from 'vitest'
import { secretsIn } from './find-secrets.ts'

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
