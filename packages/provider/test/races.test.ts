import { RpcError, script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { Chat, setUp, until } from './chat.ts'

const held = { server: 'agent', id: 'chat', cwd: process.cwd() }
const job = (state: string) => ({
  update: { sessionUpdate: 'subagent_update', sessionId: 'job', title: 'Build', state: { state } },
})
const failing = (message: string) => script({ fail: { code: -32603, message } })
const steerable = (answer) => ({
  initialize: (_params, next) => ({ ...next(), _meta: { steering: { supported: true } } }),
  '_session/steering': answer,
})

test('work that has shown nothing yet still ends its turn when the preset is tightened', async () => {
  const { provider, spawn } = setUp({ settings: { emitReasoning: false } })
  const woken = Promise.withResolvers()
  const chat = new Chat(provider, { onTurn: woken.resolve })
  const first = chat.start(
    script({ say: 'Started.' }, { afterTurn: [{ waitFor: 'job' }, { think: 'Hm' }, { hang: true }] }),
  )
  await chat.finish(first)
  spawn.trigger('job')
  await until(() => expect(provider.server('agent').traffic().at(-1).text).toContain('Hm'))
  chat.policy = { preset: 'read-only' }
  first.policyChanged()
  expect((await chat.finish(await woken.promise)).ending).toBe('PRESET_TIGHTENED')
})

test("a job's follow-up is shown although another conversation has had their process replaced", async () => {
  const { provider, chat: other, spawn } = setUp({ agent: { restore: ['resume'] } })
  const woken = Promise.withResolvers()
  const chat = new Chat(provider, { onTurn: woken.resolve })
  const afterTurn = [{ waitFor: 'job' }, job('idle'), { sleep: 50 }, { say: 'Built.' }]
  await chat.say(script({ say: 'Started.' }, job('running'), { afterTurn }))
  await other.say(failing('529 Overloaded'))
  await other.say('again')
  spawn.trigger('job')
  for await (const event of await woken.promise) if (event.type === 'text') return expect(event.text).toBe('Built.')
  expect.unreachable()
})

test('a message that is sent while the session closes is still held to the policy', async () => {
  const modeMap = { 'read-only': 'strict', 'danger-full-access': 'all' }
  const { provider, spawn, prompts } = setUp({
    agent: { restore: ['resume'], modes: ['strict', 'all'] },
    server: { modeMap },
  })
  let preset = 'danger-full-access'
  const chat = provider.conversation({ ...held, policy: () => ({ preset }) })
  await chat.send('one').result
  const closing = chat.close()
  chat.send(script({ hang: true }))
  await closing
  await until(() => expect(prompts()).toHaveLength(2))
  preset = 'read-only'
  chat.policyChanged()
  await until(() => expect(spawn.calls('session/set_config_option').at(-1).value).toBe('strict'))
})

test.each(["You've hit your usage limit", 'Credit balance is too low', 'Token expired, please log in again'])(
  'the error "%s" never costs the session',
  async (message) => {
    const { chat, spawn } = setUp({ agent: { restore: ['resume'] } })
    for (const text of ['one', failing(message), failing(message), 'two']) await chat.say(text)
    expect(spawn.calls('session/new')).toHaveLength(1)
  },
)

test('forgetting deletes a session that is not open, and resending leaves an answered message as it was', async () => {
  const initialize = (_params, next) => ({
    ...next(),
    agentCapabilities: { sessionCapabilities: { resume: {}, delete: {} } },
  })
  const forgetful = setUp({ agent: { restore: ['resume'], methods: { initialize, 'session/delete': () => ({}) } } })
  const chat = forgetful.provider.conversation(held)
  await chat.send('one').result
  await chat.close()
  await chat.close({ forget: true })
  expect(forgetful.spawn.calls('session/delete')).toHaveLength(1)

  const { provider, prompts } = setUp()
  const other = provider.conversation(held)
  await other.send('deploy').result
  await other.resend().result
  await other.close()
  await other.send('next').result
  expect(prompts().at(-1)[0]).toContain('{"role":"user","text":"deploy"}\n{"role":"assistant"')
})

test('a cancel while a credential is being read does not keep the process for good', async () => {
  const meanwhile = []
  const credentials = async () => (await meanwhile.pop()?.(), 'value-123456')
  const { chat, spawn } = setUp({ settings: { idleTimeoutMs: 300 }, credentials, server: { env: { KEY: '${KEY}' } } })
  await chat.say('one')
  const turn = chat.start('two')
  meanwhile.push(() => (turn.cancel(), turn.result))
  await turn.result
  await until(() => expect(spawn.processes.some(({ alive }) => alive)).toBe(false))
})

test("steering that is refused as the agent's own work ends can still be sent", async () => {
  const refusal = Promise.withResolvers()
  const { provider, spawn, prompts } = setUp({ agent: { methods: steerable(() => refusal.promise) } })
  const woken = Promise.withResolvers()
  const chat = new Chat(provider, { onTurn: woken.resolve })
  await chat.say(script({ say: 'Started.' }, { afterTurn: [{ waitFor: 'job' }, { say: 'Ended.' }] }))
  spawn.trigger('job')
  const own = await woken.promise
  const message = { id: 'steer', role: 'user', content: 'also this' }
  own.steer([message], { atOnceOnly: true })
  // This agent's work ends with three seconds of silence.
  setTimeout(refusal.resolve, 3500, { outcome: 'promptRequired' })
  await chat.finish(own)
  await provider.startTurn({ server: 'agent', conversation: chat.conversation, messages: [...chat.messages, message] })
    .result
  expect(prompts()[1]).toEqual(['also this'])
})

test('steering that the agent took and the user then withdrew does not cost the session', async () => {
  const take = () => (spawn.trigger('steered'), { outcome: 'injected' })
  const { chat, spawn, prompts } = setUp({ agent: { methods: steerable(take) } })
  const turn = chat.start(script({ waitFor: 'steered' }, { say: 'ok' }))
  await until(() => expect(prompts()).toHaveLength(1))
  turn.steer([{ id: 'withdrawn', role: 'user', content: 'oops' }])
  await chat.finish(turn)
  await chat.say('next')
  expect(spawn.calls('session/new')).toHaveLength(1)
})

test("a prompt that has called one of the host's tools is not sent again", async () => {
  let call
  const server = { name: 'harness', command: process.execPath, args: [], env: [] }
  const bridge = {
    open: async (options) => (({ call } = options), { token: 'token-123456', server, toolsChanged() {}, close() {} }),
  }
  async function onPrompt() {
    await call({ name: 'deploy', arguments: {}, signal: new AbortController().signal })
    throw new RpcError(-32002, 'Session not found')
  }
  const { provider, prompts } = setUp({ bridge, agent: { restore: ['resume'], onPrompt } })
  const chat = new Chat(provider, { tools: [{ name: 'deploy', description: '', inputSchema: { type: 'object' } }] })
  for await (const event of chat.start('deploy')) if (event.type === 'host-call') event.call.respond({ content: [] })
  expect(prompts()).toHaveLength(1)
})
