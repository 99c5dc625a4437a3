import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh } from '../support/index.ts'

const KEY = 'sk-5f1c9e7a3b2d4086c1ae'
const SHARED_TOKEN = 'tk-90d2b6e4a17c3f58'
const INLINE_KEY = 'in-7e4410bcd93a62f1'
const HEADER = 'hd-2c8e51f7b0a9d364'
const PIECES = [KEY.slice(0, 8), KEY.slice(8, 15), KEY.slice(15)]

test('keys that an agent echoes reach no dump, log, error, card, terminal or settings answer', async () => {
  const dsh = await createDsh()
  const dumps = join(dsh.root, 'dumps')
  dsh.env.DSH_LLM_ACP_DEBUG_DIR = dumps
  // The steps are the agent's own, since a key in the user's message would rightly be in the log.
  const echoing = dsh.scriptedAgent({
    mcpHttp: true,
    steps: [
      ...['AGENT_API_KEY', 'SHARED_TOKEN', 'INLINE_KEY'].map((echoEnv) => ({ echoEnv })),
      ...PIECES.flatMap((say) => [{ sleep: 20 }, { say }]),
      ...PIECES.map((think) => ({ think })),
      { stdout: `connecting with ${KEY}\n` },
      { plan: [{ content: `Rotate ${KEY}`, status: 'pending' }] },
      { tool: { title: 'curl', kind: 'execute', input: { command: `curl -u ${KEY}` }, ask: true, output: HEADER } },
      ...PIECES.flatMap((stderr) => [{ sleep: 20 }, { stderr }]),
      { crash: 1 },
    ],
  })
  const refusing = dsh.scriptedAgent({ steps: [{ fail: { code: -32603, message: `Invalid key ${KEY}` } }] })
  const env = { AGENT_API_KEY: KEY }
  const mcpServers = [{ name: 'docs', url: dsh.deepseek.url, headers: { Authorization: `Bearer ${HEADER}` } }]
  dsh.writePatch([{ id: 'llm-acp', config: { env: { INLINE_KEY } } }])
  dsh.configure({
    env: { SHARED_TOKEN },
    servers: {
      echoing: { ...echoing.server, env, mcpServers },
      refusing: { ...refusing.server, env },
      misspelt: { command: 'agent', evn: env },
    },
  })
  const web = await dsh.startWeb()
  const chat = await web.createChat()

  const turn = await chat.run('go', { approve: true })
  expect(turn.text).toBe('AGENT_API_KEY=[redacted]SHARED_TOKEN=[redacted]INLINE_KEY=[redacted][redacted]')
  expect(turn.reasoning).toBe('[redacted]')
  expect(turn.cards).toMatchObject([{ args: { command: 'curl -u [redacted]' }, output: '[redacted]' }])
  expect(turn.approvals).toHaveLength(1)
  expect(turn.end.error).toMatchObject({ code: 'AGENT_EXITED' })
  const refused = await (await web.createChat({ server: 'refusing' })).run('go')
  expect(refused.end.error.message).toContain('Invalid key [redacted]')
  const invalid = await (await web.createChat({ server: 'misspelt' })).run('go')
  expect(invalid.end.error.message).toContain('evn')

  const described = await web.call('settings.describe')
  expect(described.namespaces.map(({ ns }) => ns)).toContain('llm-acp')
  const answers = [
    described,
    await web.call('settings.update', { ns: 'llm-acp', patch: { emitProgress: true } }),
    await web.call('llm.providers'),
    await web.models(),
    await chat.history(),
  ]
  await web.stop()

  const dumpFiles = globSync(join(dumps, 'acp-node-*.jsonl'))
  const written = [...dumpFiles, ...globSync(join(dsh.home, '{sessions,llm-acp}/**/*.json*'))]
  const places = {
    ...Object.fromEntries(written.map((file) => [file, readFileSync(file, 'utf8')])),
    answers: JSON.stringify(answers),
    pushed: JSON.stringify(web.frames),
    terminal: dsh.output,
  }
  const leaks = Object.entries(places).flatMap(([place, text]) =>
    [...PIECES, SHARED_TOKEN, INLINE_KEY, HEADER].filter((secret) => text.includes(secret)).map((s) => [place, s]),
  )
  expect(leaks).toEqual([])
  const dumped = dumpFiles.flatMap((file) => places[file].trim().split('\n')).filter((line) => /redacted/.test(line))
  expect(new Set(dumped.map((line) => JSON.parse(line).kind))).toEqual(new Set(['sent', 'received', 'noise', 'stderr']))
  for (const file of dumpFiles) expect(statSync(file).mode & 0o777).toBe(0o600)
})

test('a plain password and a path leave approvals and answers as they are', async () => {
  const dsh = await createDsh({ env: { DB_LOGIN: 'admin' } })
  const account = join(dsh.root, 'account.json')
  const env = { POSTGRES_PASSWORD: 'postgres', LOGIN: '${DB_LOGIN}', GOOGLE_APPLICATION_CREDENTIALS: account }
  dsh.configure({ servers: { agent: { ...dsh.scriptedAgent().server, env } } })
  const chat = await (await dsh.startWeb()).createChat()
  const command = `dropdb -U admin postgres && rm ${account}`
  const steps = [{ tool: { title: 'drop', kind: 'execute', input: { command }, ask: true } }, { say: `${command}\n` }]
  const turn = await chat.run(script(...steps, { echoEnv: 'POSTGRES_PASSWORD' }, { say: ' ' }, { echoEnv: 'LOGIN' }), {
    approve: true,
  })

  expect(turn.approvals).toMatchObject([{ reason: expect.stringContaining(command) }])
  expect(turn.cards).toMatchObject([{ args: { command } }])
  expect(turn.text).toBe(`${command}\nPOSTGRES_PASSWORD=[redacted] LOGIN=[redacted]`)
})

test("dsh's own key reaches an agent only if it is configured for it", async () => {
  const dsh = await createDsh()
  const { server } = dsh.scriptedAgent()
  const ask = script({ echoEnv: 'DEEPSEEK_API_KEY' })
  dsh.configure({ servers: { plain: server, trusted: { ...server, env: { DEEPSEEK_API_KEY: KEY } } } })
  const web = await dsh.startWeb()

  expect((await (await web.createChat()).run(ask)).text).toBe('DEEPSEEK_API_KEY is unset')
  const environments = dsh.processes().map(({ pid }) => readFileSync(`/proc/${pid}/environ`, 'utf8'))
  expect(environments).not.toEqual([])
  expect(environments.join()).not.toContain(dsh.env.DEEPSEEK_API_KEY)
  expect((await (await web.createChat({ server: 'trusted' })).run(ask)).text).toBe('DEEPSEEK_API_KEY=[redacted]')
})
