import { script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  chunk,
  CWD,
  END_TURN,
  frame,
  rpcError,
  setUp,
  SILENCE,
  until,
  update,
  useFakeTimers,
} from '../../test/fake-agent.ts'
import { createAgentClient } from '../index.ts'

const ALLOW = { outcome: { outcome: 'selected', optionId: 'allow' } }
const ASK = {
  sessionId: 's1',
  toolCall: { toolCallId: 't' },
  options: [{ optionId: 'allow', name: 'A', kind: 'allow_once' }],
}
const CAPABLE = { protocolVersion: 1, agentCapabilities: { sessionCapabilities: { close: {}, resume: {} } } }
const SIGNALS = { readSignal: (method, params) => (method === '_signal' ? params : undefined) }
const text = (words) => [{ type: 'text', text: words }]
const call = (sessionUpdate, status) =>
  update('s1', { sessionUpdate, toolCallId: 'c', kind: 'execute', title: 'make', status })

/** Records a session's events and questions as short words. */
function listen(answer = async () => ALLOW) {
  const seen = []
  const describeEvent = ({ type, state, prompted, update, reason }) => {
    if (type === 'state') return prompted === false ? 'woke' : state
    return type === 'closed' ? reason.code : (update.content?.text ?? update.status ?? update.sessionUpdate)
  }
  const onPermission = (_, signal) => (seen.push('asked'), answer(signal))
  return { seen, handlers: { onEvent: (event) => seen.push(describeEvent(event)), onPermission } }
}

/** A session that has had one prompt, with fake timers from then on. */
async function afterOneTurn({ methods = {}, quirks = {}, answer = undefined } = {}) {
  const rig = setUp({ initialize: () => CAPABLE, 'session/close': () => ({}), ...methods }, { quirks: () => quirks })
  const { seen, handlers } = listen(answer)
  const onChange = vi.fn()
  const session = await rig.open({ handlers, onChange })
  await session.prompt(text('first'))
  seen.length = 0
  useFakeTimers()
  const [agent] = rig.agents
  const send = (...frames) => (agent.write(frames.join('')), agent.ask('x/ping', { sessionId: 'none' }))
  const signal = (params) => frame({ method: '_signal', params: { sessionId: 's1', ...params } })
  return { ...rig, session, seen, agent, send, signal, onChange }
}

describe('work between prompts', () => {
  test('is announced before its text, calls and questions, and ends in silence', async () => {
    const spawn = scriptedSpawn()
    const client = createAgentClient({
      name: 'A',
      launch: { command: process.execPath },
      spawn,
      timeouts: { idleAfterMs: 200 },
    })
    onTestFinished(() => client.stop())
    const { seen, handlers } = listen()
    const session = await (await client.connect()).newSession({ ...CWD, handlers })
    const later = [{ waitFor: 'job' }, { say: 'Done.' }, { tool: { title: 'Edit', ask: true } }]
    await session.prompt(text(script({ say: 'Started.' }, { afterTurn: later })))
    spawn.trigger('job')
    await until(() =>
      expect(seen.slice(3)).toEqual(['woke', 'Done.', 'pending', 'asked', 'in_progress', 'completed', 'idle']),
    )
    expect(seen.slice(0, 3)).toEqual(['running', 'Started.', 'idle'])
  })

  test('lasts while a call is open', async () => {
    const { send, session } = await afterOneTurn()
    await send(call('tool_call', 'in_progress'))
    await vi.advanceTimersByTimeAsync(60_000)
    expect(session.state).toBe('running')
    await send(call('tool_call_update', 'completed'))
    await vi.advanceTimersByTimeAsync(3000)
    expect(session.state).toBe('idle')
  })

  test('lasts as long as the agent signals, and its jobs are listed', async () => {
    const { send, signal, seen, session, onChange } = await afterOneTurn({ quirks: SIGNALS })
    const tasks = [{ id: 'j', label: 'build', stoppable: false }]
    await send(signal({ tasks }), signal({ working: true }))
    expect([session.backgroundTasks, session.state, onChange.mock.calls.length]).toEqual([tasks, 'idle', 1])
    await expect(session.stopTask('j')).rejects.toThrow('build')
    await send(update('s1', chunk('Built.')))
    await vi.advanceTimersByTimeAsync(60_000)
    expect(seen).toEqual(['woke', 'Built.'])
    await send(signal({ working: false }))
    expect(seen.at(-1)).toBe('idle')
  })

  test('is not begun by state, empty text, the end of an old call or the words that confirm a setting', async () => {
    const { send, seen } = await afterOneTurn({
      methods: { 'session/prompt': (_, agent) => (agent.write(call('tool_call', 'in_progress')), END_TURN) },
    })
    await send(update('s1', { sessionUpdate: 'usage_update', used: 1, size: 2 }), update('s1', chunk('')))
    await send(call('tool_call_update', 'completed'))
    expect(seen).toEqual(['usage_update', '', 'completed'])

    const confirming = await afterOneTurn({
      methods: { 'session/set_mode': (_, agent) => (agent.say('s1', 'Mode set'), {}) },
    })
    await confirming.session.select('mode', 'plan')
    expect(confirming.seen).toEqual(['Mode set'])
  })

  test("the end of an old call reaches the session's listener during a later prompt, and not that prompt", async () => {
    const reports = [call('tool_call', 'in_progress'), call('tool_call_update', 'completed')]
    const { seen, session } = await afterOneTurn({
      methods: { 'session/prompt': (_, agent) => (agent.write(reports.shift()), END_TURN) },
    })
    const onUpdate = vi.fn()
    await session.prompt(text('second'), { onUpdate })
    expect([seen, onUpdate.mock.calls]).toEqual([['running', 'completed', 'idle'], []])
  })

  test('becomes part of a prompt, with its open call', async () => {
    let prompts = 0
    const answer = (_, agent) => (prompts++ && agent.write(call('tool_call_update', 'completed')), END_TURN)
    const { send, seen, session } = await afterOneTurn({ methods: { 'session/prompt': answer } })
    await send(call('tool_call', 'in_progress'))
    await session.prompt(text('second'))
    expect(seen).toEqual(['woke', 'in_progress', 'running', 'completed', 'idle'])
  })

  test('can be cancelled, which withdraws its question; what trails begins nothing', async () => {
    const { agent, send, seen, session, calls } = await afterOneTurn({ answer: () => new Promise(() => {}) })
    const asked = agent.ask('session/request_permission', ASK)
    await send()
    const cancelled = session.cancel()
    expect(await asked).toEqual({ outcome: { outcome: 'cancelled' } })
    await vi.advanceTimersByTimeAsync(500)
    await cancelled
    await send(update('s1', chunk('late')))
    expect([seen, calls('session/cancel').length]).toEqual([['woke', 'asked', 'idle', 'late'], 1])
  })

  test('that ignores a cancel has its session abandoned', async () => {
    const { send, signal, seen, session } = await afterOneTurn({ quirks: SIGNALS })
    await send(signal({ working: true }), update('s1', chunk('On')))
    await Promise.all([session.cancel(), vi.advanceTimersByTimeAsync(1500)])
    expect([seen, session.usable]).toEqual([['woke', 'On', 'SESSION_CLOSED'], false])
  })

  test('that a crash cuts short ends with the reason', async () => {
    const { send, seen, agent } = await afterOneTurn()
    await send(update('s1', chunk('On')))
    vi.useRealTimers()
    agent.exit(1)
    await until(() => expect(seen).toEqual(['woke', 'On', 'AGENT_EXITED']))
  })
})

test('a question just after the response is new work, and is not cancelled with the prompt', async () => {
  const rig = setUp({}, { timeouts: { quietMs: 60_000 } })
  const { seen, handlers } = listen()
  const done = (await rig.open({ handlers })).prompt(text('hi')).then(() => seen.push('resolved'))
  await until(() => expect(rig.client.traffic().at(-1).text).toContain('end_turn'))
  expect(await rig.agents[0].ask('session/request_permission', ASK)).toEqual(ALLOW)
  await done
  expect(seen).toEqual(['running', 'idle', 'resolved', 'woke', 'asked'])
})

test.each([
  ['-32002', rpcError(-32002, 'Resource not found'), false],
  ['its own words', rpcError(-32603, 'The child is gone'), false],
  ['-32002 after work', rpcError(-32002, 'Resource not found'), true],
])('a session that the agent says is lost, with %s, closes and can be restored', async (_, error, works) => {
  const { open, client } = setUp(
    {
      initialize: () => CAPABLE,
      'session/resume': () => ({}),
      'session/prompt': (_, agent) => (works && agent.say('s1', 'On'), error),
    },
    { quirks: () => ({ sessionLost: /child is gone/ }) },
  )
  const { seen, handlers } = listen()
  const session = await open({ handlers })
  await expect(session.prompt(text('hi'))).rejects.toMatchObject({ code: 'SESSION_LOST', undelivered: !works })
  expect([seen.slice(-2), session.usable]).toEqual([['idle', 'SESSION_LOST'], false])
  expect(await (await client.connect()).restoreSession('s1', CWD)).toMatchObject({ usable: true })
})

test('a subagent that runs in a session of its own is listed, and stopped there', async () => {
  const { send, session, calls } = await afterOneTurn()
  const report = (fields) => update('s1', { sessionUpdate: 'subagent_update', sessionId: 'child', ...fields })
  await send(report({ title: 'Review', capabilities: { cancel: {} }, state: { state: 'running' } }))
  expect(session.backgroundTasks).toEqual([{ id: 'child', label: 'Review', stoppable: true }])
  await session.stopTask('child')
  await send(report({ state: { state: 'idle' } }))
  expect([calls('session/cancel'), session.backgroundTasks]).toEqual([[{ sessionId: 'child' }], []])
})

test('a job is stopped by closing its session only if that ends nothing else', async () => {
  const { send, signal, session, seen } = await afterOneTurn({ quirks: { ...SIGNALS, closeEndsJobs: true } })
  const [a, b] = ['a', 'b'].map((id) => ({ id, label: id, stoppable: false }))
  await send(signal({ tasks: [a, b] }))
  await expect(session.stopTask('a')).rejects.toMatchObject({ code: 'NOT_OFFERED' })
  await send(signal({ tasks: [a], working: true }), update('s1', chunk('On')))
  expect(session.backgroundTasks).toEqual([a])
  await expect(session.stopTask('a')).rejects.toMatchObject({ code: 'SESSION_BUSY' })
  await send(signal({ working: false }))
  expect(session.backgroundTasks).toEqual([{ ...a, stoppable: true }])
  await session.stopTask('a')
  expect(seen.at(-1)).toBe('SESSION_CLOSED')
})

describe('where commands outlive their prompt', () => {
  const quirks = { commandsOutlivePrompt: true, closeEndsJobs: true }

  test('one that is left running is a background task until it ends', async () => {
    const methods = { 'session/prompt': (_, agent) => (agent.write(call('tool_call', 'in_progress')), END_TURN) }
    const { session, send } = await afterOneTurn({ quirks, methods })
    expect(session.backgroundTasks).toMatchObject([{ id: 'c', label: 'make' }])
    await send(call('tool_call_update', 'completed'))
    expect(session.backgroundTasks).toEqual([])
  })

  test('a cancel closes the session to end one, and it can be restored', async () => {
    let promptId
    const { open, client, methods } = setUp(
      {
        initialize: () => CAPABLE,
        'session/resume': () => ({}),
        'session/prompt': (_, agent, id) => ((promptId = id), agent.write(call('tool_call', 'in_progress')), SILENCE),
        'session/cancel': (_, agent) => agent.write(frame({ id: promptId, result: { stopReason: 'cancelled' } })),
      },
      { quirks: () => quirks },
    )
    const { seen, handlers } = listen()
    const session = await open({ handlers })
    const done = session.prompt(text('hi'))
    await until(() => expect(seen).toContain('in_progress'))
    await session.cancel()
    expect([await done, seen.slice(-2)]).toEqual([{ stopReason: 'cancelled' }, ['idle', 'SESSION_CLOSED']])
    expect(await (await client.connect()).restoreSession('s1', CWD)).toBeDefined()
    expect(methods().slice(-2)).toEqual(['session/close', 'session/resume'])
  })
})
