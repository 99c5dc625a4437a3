import { describe, expect, test, vi } from 'vitest'
import { CWD, END_TURN, frame, rpcError, setUp, SILENCE, startPrompt, until, update } from '../../test/fake-agent.ts'

const capable = (agentCapabilities) => () => ({ protocolVersion: 1, agentCapabilities })
const commands = (name) => ({
  sessionUpdate: 'available_commands_update',
  availableCommands: [{ name, description: '' }, 7],
})
const modelOption = (currentValue) => ({
  id: 'engine',
  category: 'model',
  type: 'select',
  name: 'Engine',
  currentValue,
  options: [
    { group: 'fast', name: 'Fast', options: [{ value: 'a', name: 'A' }] },
    { group: 'deep', name: 'Deep', options: [{ value: 'b', name: 'B', description: 'Slow' }, { name: 'no value' }] },
  ],
})
const withModels = () => ({ sessionId: 's1', configOptions: [modelOption('a')] })

describe('select', () => {
  test('finds the option by category, flattens groups, and also sends a value that is not listed', async () => {
    const { open, calls } = setUp({
      'session/new': () => ({
        ...withModels(),
        models: { currentModelId: 'a[high]', availableModels: [{ modelId: 'a[high]' }] },
      }),
      'session/set_config_option': ({ value }) => ({ configOptions: [modelOption(value)] }),
    })
    const session = await open()
    expect(session.config.model).toEqual({
      current: 'a',
      choices: [
        { id: 'a', name: 'A', group: 'Fast' },
        { id: 'b', name: 'B', description: 'Slow', group: 'Deep' },
      ],
    })
    await session.select('model', 'custom')
    expect(calls('session/set_config_option')).toEqual([{ sessionId: 's1', configId: 'engine', value: 'custom' }])
    expect(session.config.model.current).toBe('custom')
  })

  test('falls back to the legacy requests', async () => {
    const { open, calls } = setUp({
      'session/new': () => ({
        sessionId: 's1',
        modes: { currentModeId: 'ask', availableModes: [{ id: 'ask' }, { id: 'plan' }] },
        models: { currentModelId: 'a', availableModels: [{ modelId: 'a' }, { modelId: 'b' }] },
      }),
      'session/set_mode': () => null,
      'session/set_model': () => ({}),
    })
    const session = await open()
    await session.select('mode', 'plan')
    await session.select('model', 'b')
    await expect(session.select('effort', 'high')).rejects.toMatchObject({ code: 'SELECTION_REFUSED' })
    expect([...calls('session/set_mode'), ...calls('session/set_model')]).toEqual([
      { sessionId: 's1', modeId: 'plan' },
      { sessionId: 's1', modelId: 'b' },
    ])
    expect(session.config).toMatchObject({ mode: { current: 'plan' }, model: { current: 'b' } })
  })

  test.each([
    ['refuses', () => rpcError(-32602, 'Unknown model'), /Unknown model\. Choose one of: a, b/],
    ['keeps its value', () => ({ configOptions: [modelOption('a')] }), /reports "a"/],
    [
      'announces another',
      (_, agent) => (
        agent.write(update('s1', { sessionUpdate: 'config_option_update', configOptions: [modelOption('c')] })),
        {}
      ),
      /reports "c"/,
    ],
  ])('fails if the agent %s', async (_, handler, message) => {
    const session = await setUp({ 'session/new': withModels, 'session/set_config_option': handler }).open()
    await expect(session.select('model', 'b')).rejects.toMatchObject({
      code: 'SELECTION_REFUSED',
      message: expect.stringMatching(message),
    })
  })

  test('abandons the session if the agent does not answer', async () => {
    const { open } = setUp(
      { 'session/new': withModels, 'session/set_config_option': () => SILENCE },
      { timeouts: { sessionTimeoutMs: 500 } },
    )
    const session = await open()
    await expect(session.select('model', 'b')).rejects.toMatchObject({ code: 'SESSION_TIMEOUT' })
    expect(session.usable).toBe(false)
  })
})

describe('a new session', () => {
  test('keeps the updates on both sides of its response', async () => {
    const onChange = vi.fn()
    const usage = (size) => update('s1', { sessionUpdate: 'usage_update', used: 1, size })
    const { open } = setUp({
      'session/new': (_, agent, id) => {
        const title = update('s1', { sessionUpdate: 'session_info_update', title: 'Hi' })
        agent.write(
          update('s1', commands('early')) +
            frame({ id, result: withModels() }) +
            usage(1000) +
            usage(1000) +
            usage(0) +
            usage(1.5) +
            title,
        )
        return SILENCE
      },
    })
    const session = await open({ onChange })
    await until(() => expect(session.title).toBe('Hi'))
    expect(session.commands.map(({ name }) => name)).toEqual(['early'])
    expect(session.contextWindow).toBe(1000)
    expect(onChange).toHaveBeenCalledTimes(2)
  })

  test('gets only the system prompt and transports that the agent advertises', async () => {
    const stdio = { name: 'local', command: process.execPath, args: [], env: [] }
    const [http, sse] = ['http', 'sse'].map((type) => ({ type, name: type, url: 'http://127.0.0.1/', headers: [] }))
    const request = { mcpServers: [stdio, http, sse], systemPrompt: 'Be brief.' }
    const plain = setUp()
    const rich = setUp({
      initialize: capable({ mcpCapabilities: { http: true }, sessionCapabilities: { systemPrompt: {} } }),
    })
    await Promise.all([plain.open(request), rich.open(request)])
    expect(plain.calls('session/new')).toEqual([{ ...CWD, mcpServers: [stdio] }])
    expect(rich.calls('session/new')).toEqual([
      {
        ...CWD,
        mcpServers: [stdio, http],
        systemPrompt: { mode: 'append', content: [{ type: 'text', text: 'Be brief.' }] },
      },
    ])
    expect(rich.warnings).toEqual([expect.stringContaining('"sse" was left out')])
  })

  test('is closed and deleted if it arrives after the wait has ended', async () => {
    const late = Promise.withResolvers()
    const { open, methods } = setUp({
      initialize: capable({ sessionCapabilities: { close: {}, delete: {} } }),
      'session/new': () => late.promise,
    })
    const wait = new AbortController()
    const opening = open({ signal: wait.signal })
    await until(() => expect(methods()).toContain('session/new'))
    wait.abort()
    await expect(opening).rejects.toMatchObject({ code: 'ABORTED' })
    late.resolve({ sessionId: 's1' })
    await until(() => expect(methods().slice(2)).toEqual(['session/close', 'session/delete']))
  })

  test('is refused if it has the id of an open one', async () => {
    const { open } = setUp({ 'session/new': withModels })
    await open()
    await expect(open()).rejects.toMatchObject({ code: 'PROTOCOL_ERROR' })
  })

  test.each([
    ['replaces an idle process', false],
    ['spares a process that is working for someone else', true],
  ])('that times out %s', async (_, isWorking) => {
    let count = 0
    const { open, client } = setUp(
      { 'session/new': () => (count++ ? SILENCE : withModels()), 'session/prompt': () => SILENCE },
      { timeouts: { sessionTimeoutMs: 500 } },
    )
    const first = await open()
    const connection = await client.connect()
    if (isWorking) startPrompt(first).done.catch(() => {})
    await expect(open()).rejects.toMatchObject({ code: 'SESSION_TIMEOUT' })
    expect(connection.alive).toBe(isWorking)
  })
})

describe('restoring', () => {
  const both = capable({ loadSession: true, sessionCapabilities: { resume: {} } })
  const restore = async ({ client }) => (await client.connect()).restoreSession('old', CWD)

  test('prefers resume', async () => {
    const rig = setUp({ initialize: both, 'session/resume': () => ({}) })
    expect((await restore(rig)).id).toBe('old')
    expect(rig.methods()).toEqual(['initialize', 'session/resume'])
  })

  test('falls back to load, and shows nothing of the replay', async () => {
    const rig = setUp({
      initialize: both,
      'session/load': (_, agent) => {
        agent.say('old', 'earlier')
        agent.write(
          update('old', { sessionUpdate: 'tool_call', toolCallId: 't', title: 'ls' }) + update('old', commands('kept')),
        )
        return null
      },
      'session/prompt': (_, agent) => (agent.say('old', 'new'), END_TURN),
    })
    const session = await restore(rig)
    const turn = startPrompt(session)
    await turn.done
    expect(turn.updates).toHaveLength(1)
    expect(turn.text()).toBe('new')
    expect(session.commands).toHaveLength(1)
  })

  test('shows nothing of a replay that goes on after the response', async () => {
    const rig = setUp(
      {
        initialize: capable({ loadSession: true }),
        'session/load': (_, agent, id) => {
          agent.write(frame({ id, result: {} }))
          setTimeout(() => agent.say('old', 'earlier'), 10)
          return SILENCE
        },
        'session/prompt': (_, agent) => (agent.say('old', 'new'), END_TURN),
      },
      { timeouts: { quietMs: 200 } },
    )
    const turn = startPrompt(await restore(rig))
    await turn.done
    expect(turn.text()).toBe('new')
  })

  test.each([
    ['cannot restore', {}],
    ['refuses', { initialize: both }],
    ['does not answer', { initialize: both, 'session/resume': () => SILENCE }],
  ])('gives nothing if the agent %s', async (_, handlers) => {
    expect(await restore(setUp(handlers, { timeouts: { sessionTimeoutMs: 500 } }))).toBeUndefined()
  })
})
