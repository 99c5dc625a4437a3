import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { beforeAll, expect, test } from 'vitest'
import { createDsh, DEEPSEEK, until } from '../support/index.ts'
import { OpenTurn } from '../support/open-turn.ts'

let dsh, web
let serial = 0

beforeAll(async () => {
  dsh = await createDsh({ shared: true })
  web = await dsh.startWeb()
  return () => dsh.dispose()
})

/** Replaces the servers with a new scripted agent for each of `agents`, and opens a conversation with the first. */
async function start(agents, section = {}) {
  const started = agents.map((options) => ({ id: `agent-${serial++}`, ...dsh.scriptedAgent(options) }))
  dsh.configure({ servers: Object.fromEntries(started.map(({ id, server }) => [id, server])), ...section })
  await web.untilRoute(started[0].id)
  return [await web.createChat({ server: started[0].id }), ...started]
}

const select = (chat, { id }) => chat.selectModel({ provider: `acp-${id}`, model: 'default' })
const say = (text) => script({ say: text })
const tool = (...during) => ({ tool: { title: 'work', kind: 'execute', input: { command: 'work' }, during } })
const newFile = () => join(dsh.root, `file-${serial++}`)
const isRunning = (pid) => dsh.processes().some((process) => process.pid === pid)

/** The messages that a prompt quotes as history, without dsh's injected context. */
function quotedIn({ text }) {
  const lines = /<conversation_history>\n.*?\n(.*)\n<\/conversation_history>/s.exec(text)?.[1].split('\n') ?? []
  return lines.map((line) => JSON.parse(line)).filter(({ role }) => role !== 'context')
}

const exchange = (text) => [
  { role: 'user', text: say(text) },
  { role: 'assistant', text },
]

test.each(['resume', 'load'])('after an idle stop, %s brings back the session, its model and its mode', async (way) => {
  const options = { restore: [way], models: ['small', 'large'], modes: ['free', 'careful'] }
  const [chat, agent] = await start([options])
  const server = { ...agent.server, modeMap: { 'workspace-write': 'careful' } }
  dsh.configure({ servers: { [agent.id]: server, [`${agent.id}-applied`]: server }, idleTimeoutMs: 100 })
  await web.untilRoute(`${agent.id}-applied`)
  await chat.selectModel({ provider: `acp-${agent.id}`, model: 'large' })
  await chat.run(say('One'))
  const [first] = agent.prompts()
  await until('the idle agent to stop', () => !isRunning(first.pid))

  expect((await chat.run(say('Two'))).text).toBe('Two')
  const second = agent.prompts()[1]
  expect(second).toMatchObject({ sessionId: first.sessionId, text: say('Two') })
  const calls = agent.received().filter(({ pid }) => pid === second.pid)
  expect(calls.slice(1, 5).map(({ method, params }) => params.value ?? method)).toEqual([
    `session/${way}`,
    'large',
    'careful',
    'session/prompt',
  ])
})

test('after an idle stop, an agent that restores nothing gets the history', async () => {
  const [chat, agent] = await start([{}], { idleTimeoutMs: 100 })
  await chat.run(say('One'))
  await until('the idle agent to stop', () => !isRunning(agent.prompts()[0].pid))
  expect((await chat.run(say('Two'))).text).toBe('Two')
  expect(quotedIn(agent.prompts()[1])).toEqual(exchange('One'))
})

test('after a compaction, a new session gets the summary in place of what it replaced', async () => {
  const [chat, agent] = await start([{ steps: [{ say: 'The summary.' }] }])
  await chat.run(script({ say: 'Old words. '.repeat(200) }, tool()))
  await chat.run(say('One'))
  expect(await chat.command('/compact')).toMatchObject({ kind: 'success' })
  expect((await chat.run(say('Two'))).text).toBe('Two')
  await chat.run(say('Three'))

  const [first, , summarising, rebuilt, next] = agent.prompts()
  expect(new Set([first, summarising, rebuilt].map(({ sessionId }) => sessionId)).size).toBe(3)
  expect(summarising.text).toContain('Old words.')
  expect(summarising.text, 'a request to act on').not.toMatch(/^#script/m)
  expect(rebuilt.text).toContain('The summary.')
  expect(rebuilt.text).not.toContain('Old words.')
  expect(next).toMatchObject({ sessionId: rebuilt.sessionId, text: say('Three') })
})

test("an agent's full context never makes dsh compact between the steps of a turn", async () => {
  const [chat, agent] = await start([{ steps: [{ say: 'The summary.' }] }])
  const usage = { usage: { used: 95_000, size: 100_000 } }
  await chat.run(script({ say: 'Old words. '.repeat(8000) }, usage))
  const { events, text } = await chat.run(script(usage, tool(), { say: 'A' }, tool(), { say: 'B' }))
  expect(text).toBe('AB')
  const compactions = (list) => list.filter(({ type }) => type.startsWith('compaction/'))
  const firstStep = events.findIndex(({ type }) => type === 'step/start')
  expect(compactions(events.slice(0, firstStep))).not.toEqual([])
  expect(compactions(events.slice(firstStep))).toEqual([])
  expect(agent.prompts().at(-1).text).toContain('The summary.')
})

test.each([
  ['while it speaks', (wait) => [{ say: 'Working.' }, wait]],
  ['while a call runs', (wait) => [{ say: 'Working.' }, tool(wait)]],
])('steering typed %s is answered in the same turn, once', async (_, stepsAround) => {
  const [chat, agent] = await start([{}])
  const gate = newFile()
  const turn = await chat.send(script(...stepsAround({ waitForFile: gate }), { say: 'Done.' }))
  await turn.until(({ text }) => text)
  await chat.steer(say('Steered.'))
  writeFileSync(gate, '')
  expect(await turn.finish()).toMatchObject({ text: 'Working.Done.Steered.', end: { kind: 'completed' } })
  await chat.run(say('Next'))
  const [{ sessionId }, ...later] = agent.prompts()
  expect(later).toMatchObject([say('Steered.'), say('Next')].map((text) => ({ sessionId, text })))
})

test('each agent is told only of the turns that others answered in between', async () => {
  const [chat, first, second] = await start([{}, {}])
  await chat.run(say('One'))
  await chat.selectModel(DEEPSEEK)
  await chat.run('[[say Two]]')
  await select(chat, second)
  await chat.run(say('Three'))
  await select(chat, first)
  expect((await chat.run(say('Four'))).text).toBe('Four')
  await select(chat, second)
  expect((await chat.run(say('Five'))).text).toBe('Five')

  const native = [
    { role: 'user', text: '[[say Two]]' },
    { role: 'assistant', text: 'Two' },
  ]
  expect(first.prompts().map(quotedIn)).toEqual([[], [...native, ...exchange('Three')]])
  expect(second.prompts().map(quotedIn)).toEqual([[...exchange('One'), ...native], exchange('Four')])
  for (const agent of [first, second]) expect(agent.received('session/new')).toHaveLength(1)
})

test('a model picked mid-turn takes over at the next turn', async () => {
  const [chat] = await start([{}])
  const gate = newFile()
  const turn = await chat.send(script(tool({ waitForFile: gate }), { say: 'Agent' }))
  await turn.until(({ cards }) => cards.length > 0)
  await chat.selectModel(DEEPSEEK)
  writeFileSync(gate, '')
  expect((await turn.finish()).text).toBe('Agent')
  expect((await chat.run('[[say Native]]')).text).toBe('Native')
})

test('the late work of an agent that the user has left does not take the conversation back', async () => {
  const [chat] = await start([{}])
  const gate = newFile()
  await chat.run(script({ say: 'Begun' }, { afterTurn: [{ waitForFile: gate }, tool(), { say: 'Late' }] }))
  await chat.selectModel(DEEPSEEK)
  await chat.run('[[say Native]]')
  writeFileSync(gate, '')
  await until('the late turn', () => dsh.readLog(chat.id).filter(({ type }) => type === 'turn/end').length === 3)
  expect((await chat.history()).text).toMatch(/Late$/)
  // A fork has only the log to go by, as has a dsh that was restarted.
  const fork = await chat.fork()
  expect((await fork.call('session.models')).current).toMatchObject(DEEPSEEK)
  expect((await fork.run('[[say Native again]]')).text).toBe('Native again')
})

test.each([
  ['fails', [{ fail: { code: -32603, message: 'Overloaded' } }], 'error', 'same session'],
  ['crashes', [{ crash: 3 }], 'error', 'same session'],
  ['is cancelled', [{ hang: true }], 'aborted', 'same session'],
  ['ignores its cancel', [{ ignoreCancel: true }, { hang: true }], 'aborted', 'new session'],
])('the request of a turn that %s never runs again', async (_, ending, kind, session) => {
  const [chat, agent] = await start([{ restore: ['resume'] }])
  await chat.run(say('One'))
  const runs = newFile()
  const request = script({ append: runs }, { say: 'Begun' }, tool(...ending))
  const turn = await chat.send(request)
  if (kind === 'aborted') await turn.until(({ cards }) => cards.length > 0)
  const ended = await (kind === 'aborted' ? turn.cancel() : turn.ended())
  expect(ended).toMatchObject({ order: ['text', 'card:bash'], cards: [{ isError: true }], end: { kind } })

  expect(await chat.run(say('Next'))).toMatchObject({ order: ['text'], text: 'Next' })
  expect(readFileSync(runs, 'utf8')).toBe('ran\n')
  const [first, , next] = agent.prompts()
  if (session === 'same session') expect(next).toMatchObject({ sessionId: first.sessionId, text: say('Next') })
  else expect(quotedIn(next)).toContainEqual({ role: 'user', interrupted: true, text: request })
})

test.each([
  ['is cut short', (text) => text.slice(0, 20)],
  ['is of a later format', (text) => JSON.stringify({ ...JSON.parse(text), version: 999 })],
  ['names a session that the agent has lost', (text, id) => text.replace(id, 'lost')],
])('a stored binding that %s falls back to the history', async (_, damage) => {
  const [chat, agent] = await start([{ restore: ['resume'] }])
  await chat.run(say('One'))
  const [{ sessionId }] = agent.prompts()
  const bindings = globSync(join(dsh.home, 'llm-acp/state/*.json')).filter((file) =>
    readFileSync(file, 'utf8').includes(sessionId),
  )
  expect(bindings).toHaveLength(1)
  writeFileSync(bindings[0], damage(readFileSync(bindings[0], 'utf8'), sessionId))

  expect((await chat.run(say('Two'))).text).toBe('Two')
  await chat.run(say('Three'))
  const [, rebuilt, next] = agent.prompts()
  expect(rebuilt.sessionId).not.toBe(sessionId)
  expect(quotedIn(rebuilt)).toEqual(exchange('One'))
  expect(next).toMatchObject({ sessionId: rebuilt.sessionId, text: say('Three') })
})

test.each([
  ['a new name keeps the process', (server) => ({ ...server, name: 'Renamed' }), { text: 'COLOUR is unset' }, true],
  ['a new env restarts it', (server) => ({ ...server, env: { COLOUR: 'teal' } }), { text: 'COLOUR=teal' }, false],
  ['a mistake stops it', (server) => ({ ...server, env: 7 }), { end: { error: { code: 'INVALID_SERVER' } } }, false],
])('settings edited mid-turn let the turn end; then %s', async (_, edit, next, keepsProcess) => {
  const [chat, agent] = await start([{ restore: ['resume'] }])
  await editMidTurn(chat, agent, { [agent.id]: edit(agent.server) })
  expect(await chat.run(script({ echoEnv: 'COLOUR' }))).toMatchObject(next)
  const [first, ...later] = agent.prompts()
  await expect.poll(() => isRunning(first.pid)).toBe(keepsProcess)
  for (const prompt of later)
    expect(prompt).toMatchObject({ sessionId: first.sessionId, text: expect.stringMatching(/^#script/) })
})

test('a server removed mid-turn ends the turn, then loses its route and process', async () => {
  const [chat, agent] = await start([{}])
  await editMidTurn(chat, agent, {})
  await until('the agent to stop', () => !isRunning(agent.prompts()[0].pid))
  const { providers } = await web.call('llm.providers')
  expect(providers.map(({ provider }) => provider)).not.toContain(`acp-${agent.id}`)
})

test.each([
  ['removed', () => ({})],
  ['given a mistake', ({ id, server }) => ({ [id]: { ...server, env: 7 } })],
  ['given a command that does not start', ({ id }) => ({ [id]: { command: 'no-such-agent' } })],
])('a turn with an effort goes on when its server is %s', async (_, edit) => {
  const [chat, agent] = await start([{ efforts: ['low', 'high'] }])
  await chat.run(say('One'))
  await chat.selectModel({ provider: `acp-${agent.id}`, model: 'default', reasoningEffort: 'high' })
  await editMidTurn(chat, agent, edit(agent))
})

test("dsh's subagent runs on a session of its own, and its result reaches the parent's running turn", async () => {
  const [, agent] = await start([{}])
  const id = `${agent.id}-parent`
  dsh.configure({ servers: { [id]: { ...agent.server, harnessTools: ['subagent'] } } })
  await web.untilRoute(id)
  const chat = await web.createChat({ server: id })
  const [childGate, parentGate] = [newFile(), newFile()]
  const prompt = script({ waitForFile: childGate }, tool(), { say: 'The finding.' })
  const delegate = { mcp: { server: 'harness', tool: 'subagent', arguments: { description: 'Look', prompt } } }
  const turn = await chat.send(script(delegate, tool({ waitForFile: parentGate }), { say: 'Done.' }))
  await turn.until(({ cards }) => cards.length === 2)
  writeFileSync(childGate, '')
  await until('the subagent to settle', () => JSON.stringify(web.frames).includes('subagent-settled'))
  writeFileSync(parentGate, '')
  expect((await turn.finish()).end).toEqual({ kind: 'completed' })

  const [parent, child, ...later] = agent.prompts()
  expect(child.sessionId).not.toBe(parent.sessionId)
  expect(later).toMatchObject([{ sessionId: parent.sessionId, text: expect.stringContaining('The finding.') }])
})

test('/plan and /plan off reach a running turn at its next step', async () => {
  const [, agent] = await start([{ modes: ['free', 'planning'] }])
  const id = `${agent.id}-planner`
  dsh.configure({ servers: { [id]: { ...agent.server, modeMap: { 'workspace-write': 'free', plan: 'planning' } } } })
  await web.untilRoute(id)
  const chat = await web.createChat({ server: id })
  const gates = [newFile(), newFile()]
  const turn = await chat.send(script(...gates.map((waitForFile) => tool({ waitForFile })), { hang: true }))
  const mode = () => agent.received('session/set_config_option').at(-1).params.value
  for (const [index, [command, expected]] of [
    ['/plan', 'planning'],
    ['/plan off', 'free'],
  ].entries()) {
    await turn.until(({ cards }) => cards.length > index)
    await chat.command(command)
    writeFileSync(gates[index], '')
    await expect.poll(mode, { message: command }).toBe(expected)
  }
  await turn.cancel()
})

async function editMidTurn(chat, agent, servers) {
  const gate = newFile()
  const turn = await chat.send(script(tool({ waitForFile: gate }), { say: 'Still' }, tool(), { say: ' here' }))
  await turn.until(({ cards }) => cards.length > 0)
  // The added route shows when the edit has arrived.
  dsh.configure({ servers: { ...servers, [`${agent.id}-applied`]: agent.server } })
  await web.untilRoute(`${agent.id}-applied`)
  writeFileSync(gate, '')
  expect(await turn.finish()).toMatchObject({ text: 'Still here', end: { kind: 'completed' } })
}

test.each([
  ['an error', { fail: { code: -32603, message: 'Overloaded' } }, 'AGENT_ERROR'],
  ['the limit of requests', { stop: 'max_turn_requests' }, 'MAX_TURN_REQUESTS'],
])('text that is followed by %s reaches the next model', async (_, ending, code) => {
  const [chat] = await start([{}])
  expect((await chat.run(script({ say: 'Half an ' }, { say: 'answer' }, ending))).end).toMatchObject({
    kind: 'error',
    error: { code },
  })
  await chat.selectModel(DEEPSEEK)
  await chat.run('[[say Next]]')
  const { history } = dsh.deepseek.requests.findLast(({ tools }) => tools.length > 0)
  expect(history).toContainEqual({ kind: 'assistant', text: 'Half an answer' })
})

test('steering that the agent cannot take is logged after the calls that it made without it', async () => {
  const [chat] = await start([{}])
  const gate = newFile()
  const turn = await chat.send(script(tool({ waitForFile: gate }), tool(), { say: 'Done.' }))
  await turn.until(({ cards }) => cards.length > 0)
  await chat.steer(say('Steered.'))
  writeFileSync(gate, '')
  const { events } = await turn.finish()
  const order = events.filter(
    ({ type, data }) => type === 'tool/call' || (type === 'user/message' && data.source.kind === 'user'),
  )
  expect(order.map(({ type }) => type)).toEqual(['user/message', 'tool/call', 'tool/call', 'user/message'])
})

test("a server that is named like another provider's route is told that provider's answers", async () => {
  const agent = dsh.scriptedAgent()
  dsh.configure({ servers: { [DEEPSEEK.provider]: agent.server } })
  await web.untilRoute(DEEPSEEK.provider)
  const chat = await web.createChat({ server: DEEPSEEK.provider })
  await chat.run(say('One'))
  await chat.selectModel(DEEPSEEK)
  await chat.run('[[say Two]]')
  await select(chat, { id: DEEPSEEK.provider })
  await chat.run(say('Three'))
  expect(quotedIn(agent.prompts()[1])).toContainEqual({ role: 'assistant', text: 'Two' })
})

test("work that begins during another provider's turn is shown after it, and the picked model stays", async () => {
  const [chat, agent] = await start([{}])
  const [gate, asked] = [newFile(), newFile()]
  const approved = { tool: { title: 'late', kind: 'execute', input: { command: 'late' }, ask: true, output: 'ran' } }
  await chat.run(
    script({ say: 'Started.' }, { afterTurn: [{ waitForFile: gate }, { say: 'Woke.' }, { append: asked }, approved] }),
  )
  await chat.selectModel(DEEPSEEK)
  const other = await chat.send('[[slow]]')
  await other.until(({ text }) => text)
  writeFileSync(gate, '')
  await until('the agent to wake', () => existsSync(asked))
  const own = new OpenTurn(web, chat.id)
  await other.cancel()
  expect(await own.finish({ approve: true })).toMatchObject({
    text: 'Woke.',
    cards: [{ output: 'ran' }],
    end: { kind: 'completed' },
  })
  expect((await chat.run('[[say Native]]')).text).toBe('Native')
  expect(agent.prompts()).toHaveLength(1)
})

test('a call that ends behind an open approval gets its card although the turn is stopped', async () => {
  const [chat] = await start([{}])
  const [gate, done] = [newFile(), newFile()]
  const run = (command, more) => ({
    tool: { title: command, kind: 'execute', input: { command }, output: 'ran', ...more },
  })
  const behind = {
    tool: {
      title: 'think',
      kind: 'think',
      during: [{ waitForFile: gate }, run('touch x'), { append: done }, { hang: true }],
    },
  }
  const turn = await chat.send(script({ parallel: [run('rm x', { ask: true }), behind] }))
  await turn.until(({ approvals, cards }) => approvals.length > 0 && cards.length > 0)
  writeFileSync(gate, '')
  await until('the other call to end', () => existsSync(done))
  await turn.cancel()
  await expect
    .poll(async () => (await chat.history()).cards)
    .toContainEqual(expect.objectContaining({ args: expect.objectContaining({ command: 'touch x' }), output: 'ran' }))
  await expect.poll(() => chat.isRunning()).toBe(false)
  expect((await chat.run(say('Next'))).text).toBe('Next')
})

test('steering that is waiting when the turn is stopped goes with the next message', async () => {
  const [chat, agent] = await start([{}])
  const turn = await chat.send(script(tool({ hang: true })))
  await turn.until(({ cards }) => cards.length > 0)
  await chat.steer('Use tabs instead.')
  await turn.cancel()
  await chat.run(say('Redirected'))
  expect(agent.prompts()[1].text).toBe(`Use tabs instead.\n${say('Redirected')}`)
})
