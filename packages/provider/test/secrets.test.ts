import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { setUp } from './chat.ts'

const KEY = 'sk-0123456789abcdef'

test('a key is masked in text and reasoning, also when it is split', async () => {
  const { chat } = setUp({ server: { env: { API_KEY: KEY } } })
  const [head, rest] = [KEY.slice(0, 7), KEY.slice(7)]
  const { text, events } = await chat.say(
    script({ think: head }, { think: rest }, { echoEnv: 'API_KEY' }, { say: ` and ${head}` }, { say: `${rest}.` }),
  )
  expect(events[0]).toEqual({ type: 'reasoning', text: '[redacted]' })
  expect(text).toBe('API_KEY=[redacted] and [redacted].')
})

test('text that only begins like a key arrives whole and in its place', async () => {
  const { chat } = setUp({ server: { env: { API_KEY: KEY } } })
  const { events } = await chat.say(script({ say: 'sk-01' }, { tool: { title: 'ls' } }, { say: 'sk-0' }))
  expect(events.map(({ type, text }) => text ?? type)).toEqual(['sk-01', 'tool-call', 'tool-result', 'sk-0', 'finish'])
})

test("an MCP server's secret is masked in the card and the error that a crash leaves", async () => {
  const mcpServers = [{ name: 'docs', command: '/opt/docs', env: { DOCS_TOKEN: KEY } }]
  const { chat, provider } = setUp({ server: { mcpServers } })
  const { events, ending } = await chat.say(
    script({ tool: { title: `echo ${KEY}`, during: [{ stderr: `bad token ${KEY}` }, { crash: 1 }] } }),
  )
  const shown = JSON.stringify([events, provider.server('agent').status, provider.server('agent').traffic()])
  expect(ending).toBe('AGENT_EXITED')
  expect(shown).toContain('bad token [redacted]')
  expect(shown).not.toContain(KEY)
})

test.each([
  ['an argument', { args: ['--api-key', KEY] }],
  ['a joined argument', { args: [`--token=${KEY}`] }],
  ["a proxy's URL", { env: { HTTPS_PROXY: `http://me:${KEY}@proxy.invalid` } }],
  ["an MCP server's URL", { mcpServers: [{ name: 'docs', url: `https://docs.invalid/?a=1&docsApiKey=${KEY}&b=2` }] }],
  ["an MCP server's arguments", { mcpServers: [{ name: 'docs', command: '/opt/docs', args: ['--api-key', KEY] }] }],
  [
    "a header in an MCP server's arguments",
    { mcpServers: [{ name: 'docs', command: '/opt/docs', args: ['--header', `Authorization: Bearer ${KEY}`] }] },
  ],
])('a key in %s is masked in the error and the traffic', async (_, server) => {
  const { chat, provider } = setUp({ agent: { mcpHttp: true }, server })
  const { events } = await chat.say(script({ stderr: `failed with ${JSON.stringify(server)}` }, { crash: 1 }))
  expect(events.at(-1).finish.failure.stderr).toContain('[redacted]')
  expect(JSON.stringify([events, provider.server('agent').traffic()])).not.toContain(KEY)
})

test('words that only stand near a secret-like name are not masked', async () => {
  const args = [
    '--key-file',
    '/etc/agent.pem',
    '--auth',
    'oauth-personal',
    '--token',
    '--verbose',
    'env_key=MY_API_KEY',
  ]
  const { chat } = setUp({ server: { args, env: { DATABASE_URL: 'postgres://postgres:postgres@localhost/app' } } })
  const say = `postgres ${args.join(' ')}`
  expect((await chat.say(script({ say }))).text).toBe(say)
})
