import { parseSettings } from '@dsh-llm-acp/provider'
import { expect, test } from 'vitest'
import { hiddenValuesOf } from './hidden-values.ts'

const settingsOf = (keys) =>
  parseSettings({ env: { SHARED: 'for-all' }, servers: { a: { command: 'agent', ...keys } } }).servers[0]
const mask = (keys, text) => hiddenValuesOf({ settings: settingsOf(keys) }).mask(text)

test.each([
  ['a "b" c/d', 'got a "b" c/d and for-all.', 'got •••• and ••••.'],
  ['a "b" c/d', JSON.stringify(JSON.stringify({ v: 'a "b" c/d' })), JSON.stringify(JSON.stringify({ v: '••••' }))],
  ['a "b" c/d', `?v=${encodeURIComponent('a "b" c/d')}&`, '?v=••••&'],
  ['Bearer abcdef', 'sent abcdef', 'sent ••••'],
  ['http://me:open-sesame@proxy.test', 'bad password open-sesame', 'bad password ••••'],
  ['the first long line\nthe other long line', '> the first long line\n> the other long line', '> ••••\n> ••••'],
  ['a-value-that-is-long', 'cut: a-value-th… (9 more)', 'cut: ••••… (9 more)'],
  ['a-value-that-is-long', 'It ended with:\nthat-is-long!', 'It ended with:\n••••!'],
  ['https://own.test/?key=abcdef&team=mine', 'at https://own.test/?key=[redacted]&team=mine', 'at ••••[redacted]••••'],
  ['https://own.test/v1', 'See https://other.test/v1.', 'See https://other.test/v1.'],
  ['1', 'code 1, MY_CONF=1 {"MY_CONF":"1"} MY_CONF=12', 'code 1, MY_CONF=•••• {"MY_CONF":"••••"} MY_CONF=12'],
  ['true', '{"loadSession":true}', '{"loadSession":true}'],
  ['default', 'the default model', 'the default model'],
  ['', 'MY_CONF= is empty', 'MY_CONF= is empty'],
])('with the value %j, %j is shown as %j', (value, text, shown) => {
  expect(mask({ env: { MY_CONF: value } }, text)).toBe(shown)
})

test('a command loses its keys, and keeps a path that is an env value too', () => {
  const keys = { command: '/home/me/agent', args: ['--api-key', "it's-mine", '--token=abc'], env: { HOME: '/home/me' } }
  expect(mask(keys, String.raw`/home/me/agent --api-key 'it'\''s-mine' --token=abc --login`)).toBe(
    "/home/me/agent --api-key '••••' --token=•••• --login",
  )
})

test("an MCP server's values stay masked after it is removed", () => {
  const mcpServers = [
    { name: 'files', command: 'files', args: ['--token', 'in-args'], env: { ROOT: 'in-env' } },
    { name: 'docs', url: 'https://docs.test/?key=in-query', headers: { 'X-Team': 'in-header' } },
  ]
  const server = { settings: settingsOf({ mcpServers }) }
  hiddenValuesOf(server)
  server.settings = settingsOf({})
  expect(hiddenValuesOf(server).mask('in-args in-env in-query in-header')).toBe('•••• •••• •••• ••••')
})
