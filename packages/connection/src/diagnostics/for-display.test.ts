import { expect, test } from 'vitest'
import { CWD, END_TURN, rpcError, setUp, until, update } from '../../test/fake-agent.ts'

const KEY = 'sk-0123456789abcdef'
const WORDS = `⚠️ ${KEY} \u202Egnp.exe`
const SHOWN = '⚠️ [redacted] <U+202E>gnp.exe'
const launch = { command: process.execPath, env: { API_KEY: KEY } }
const labels = { name: WORDS, description: WORDS }
const shownLabels = { name: SHOWN, description: SHOWN }

const selectOf = (id, currentValue) => ({
  id,
  ...labels,
  type: 'select',
  currentValue,
  options: [{ group: 'g', name: WORDS, options: ['a', WORDS].map((value) => ({ value, ...labels })) }],
})
const configOf = (current) => ({ configOptions: [selectOf('model', current), selectOf('endpoint', current)] })

function describingAgent() {
  const updates = [
    {
      sessionUpdate: 'available_commands_update',
      availableCommands: [labels, { ...labels, name: 'plain', input: { hint: WORDS } }],
    },
    { sessionUpdate: 'session_info_update', title: WORDS },
    { sessionUpdate: 'subagent_update', sessionId: KEY, title: WORDS, state: { state: 'running' } },
  ]
  const handlers = {
    initialize: () => ({
      protocolVersion: 1,
      agentInfo: { name: WORDS, version: WORDS },
      authMethods: [{ id: KEY, ...labels }],
      agentCapabilities: { quota: {}, sessionCapabilities: { list: {}, options: {} } },
    }),
    'quota/status': () => ({ pools: [{ poolId: 'p', label: WORDS, meters: [{ meterId: WORDS, label: WORDS }] }] }),
    'session/list': () => ({ sessions: [{ sessionId: KEY, cwd: `/${KEY}`, title: WORDS }], nextCursor: KEY }),
    'session/options': () => configOf('a'),
    'session/new': () => ({ sessionId: 's', ...configOf('a') }),
    'session/set_config_option': ({ value }) => configOf(value),
    'session/prompt': (_, agent) => (agent.write(updates.map((each) => update('s', each)).join('')), END_TURN),
  }
  return setUp(handlers, { launch })
}

test('what an agent says of itself and its sessions is fit to be shown', async () => {
  const { client, open } = describingAgent()
  const session = await open()
  await session.prompt('hi')
  await until(() => expect(client.status.quota).toEqual([{ id: `p/${SHOWN}`, pool: SHOWN, label: SHOWN }]))
  expect(client.status).toMatchObject({
    agent: { name: SHOWN, version: SHOWN },
    signIn: { methods: [{ id: KEY, ...shownLabels }] },
  })

  const choices = ['a', WORDS].map((id) => ({ id, ...shownLabels, group: SHOWN }))
  const described = { config: { model: { choices } }, options: [{ id: 'endpoint', ...shownLabels, choices }] }
  const { config, options, commands, title, backgroundTasks } = session
  expect({ config, options, commands, title, backgroundTasks }).toMatchObject({
    ...described,
    commands: [{ name: 'plain', description: SHOWN, input: { hint: SHOWN } }],
    title: SHOWN,
    backgroundTasks: [{ id: KEY, label: SHOWN }],
  })
  const connection = await client.connect()
  expect(await connection.readOptions(CWD.cwd)).toMatchObject(described)
  expect(await connection.listSessions()).toEqual({
    sessions: [{ id: KEY, cwd: `/${KEY}`, title: SHOWN }],
    nextCursor: KEY,
  })
})

test('an id goes back to the agent as it came', async () => {
  const { open, calls } = describingAgent()
  const session = await open()
  await session.select('model', session.config.model.choices[1].id)
  await session.setOption('endpoint', session.options[0].choices[1].id)
  expect(calls('session/set_config_option').map(({ value }) => value)).toEqual([WORDS, WORDS])
  expect([session.config.model.current, session.options[0].current]).toEqual([WORDS, WORDS])
})

test("an agent's words in an error or a warning are fit to be shown", async () => {
  const refuse = () => rpcError(-32603, WORDS)
  const handlers = {
    initialize: () => ({ protocolVersion: 1, authMethods: [{ id: 'key', name: 'Key' }] }),
    authenticate: refuse,
    'session/new': refuse,
  }
  const { open, warnings } = setUp(handlers, { launch, signIn: () => ({ eager: { methodId: 'key' } }) })
  await expect(open()).rejects.toThrow(SHOWN)
  expect(warnings).toEqual([expect.stringContaining(SHOWN)])
})
