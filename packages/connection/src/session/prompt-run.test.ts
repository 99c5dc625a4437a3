import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { END_TURN, frame, setUp, SILENCE, startPrompt, until, update, useFakeTimers } from '../../test/fake-agent.ts'

const OPTIONS = [
  { optionId: 'yes', name: 'Yes', kind: 'allow_once' },
  { optionId: 'never', name: 'Never', kind: 'reject_always' },
  { optionId: 'no', name: 'No', kind: 'reject_once' },
]
const selected = (optionId) => ({ outcome: { outcome: 'selected', optionId } })
const CANCELLED = { outcome: { outcome: 'cancelled' } }
const askPermission = (agent, sessionId) =>
  agent.ask('session/request_permission', { sessionId, toolCall: { toolCallId: 't' }, options: OPTIONS })

/** A prompt that the agent has received and that the test answers by hand. */
async function openTurn(handlers = {}, options = {}) {
  const rig = setUp(
    {
      'session/prompt': () => SILENCE,
      initialize: () => ({ protocolVersion: 1, agentCapabilities: { loadSession: true } }),
    },
    options,
  )
  const session = await rig.open()
  const [agent] = rig.agents
  async function next(on = session, given = handlers) {
    const count = rig.calls('session/prompt').length
    const turn = startPrompt(on, given)
    await until(() => expect(rig.calls('session/prompt')).toHaveLength(count + 1))
    const { id } = agent.received.findLast(({ method }) => method === 'session/prompt')
    return { ...turn, answer: (result = END_TURN) => (agent.write(frame({ id, result })), turn.done) }
  }
  /** Resolves once the client has handled all that the agent wrote so far. */
  const handled = () => agent.ask('x/ping', { sessionId: 'none' })
  return { ...rig, session, agent, next, handled, turn: await next() }
}

describe('after the response', () => {
  test('a chunk 20 ms late joins the turn; a later one is only logged', async () => {
    const { agent, turn, handled, next, client } = await openTurn({}, { timeouts: { quietMs: undefined } })
    useFakeTimers()
    agent.say('s1', 'Hel')
    void turn.answer()
    await handled()
    await vi.advanceTimersByTimeAsync(20)
    agent.say('s1', 'lo')
    await handled()
    await vi.advanceTimersByTimeAsync(50)
    await turn.done
    vi.useRealTimers()
    agent.say('s1', 'too late')
    await handled()
    const second = await next()
    await second.answer()
    expect([turn.text(), second.text()]).toEqual(['Hello', ''])
    expect(client.traffic().some(({ text }) => text.includes('too late'))).toBe(true)
  })

  test('an agent that never falls silent does not hold the turn open', async () => {
    const { agent, turn } = await openTurn({}, { timeouts: { quietMs: 20 } })
    const chatter = setInterval(() => agent.say('s1', '.'), 1)
    onTestFinished(() => clearInterval(chatter))
    expect(await turn.answer()).toEqual(END_TURN)
  })

  test('a crash does not undo it', async () => {
    const { agent, turn } = await openTurn({}, { timeouts: { quietMs: 100 } })
    void turn.answer()
    agent.exit(1)
    expect(await turn.done).toEqual(END_TURN)
  })

  test("an earlier prompt's tool call stays out of the next, unless its id is announced again", async () => {
    const { agent, turn, next } = await openTurn()
    const send = (sessionUpdate, title) => agent.write(update('s1', { sessionUpdate, toolCallId: 'c1', title }))
    send('tool_call', 'old')
    await turn.answer()
    const second = await next()
    send('tool_call_update', 'old ended')
    send('tool_call', 'new')
    send('tool_call_update', 'new ended')
    await second.answer()
    expect(second.updates.map(({ title }) => title)).toEqual(['new', 'new ended'])
  })

  test('one without a stop reason is an error', async () => {
    const { turn } = await openTurn()
    await expect(turn.answer(null)).rejects.toMatchObject({ code: 'PROTOCOL_ERROR', undelivered: false })
  })
})

describe('cancel', () => {
  test('that is answered keeps the session and the usage', async () => {
    const { turn, session, calls } = await openTurn()
    turn.cancel()
    await until(() => expect(calls('session/cancel')).toEqual([{ sessionId: 's1' }]))
    const usage = { outputTokens: 3 }
    expect(await turn.answer({ ...END_TURN, usage })).toEqual({ stopReason: 'cancelled', usage })
    expect(session.usable).toBe(true)
  })

  test('that is ignored returns within 2 s, and the late answer reaches no other turn', async () => {
    const { agent, turn, session, open, next, handled, client } = await openTurn()
    const permission = askPermission(agent, 's1')
    await handled()
    useFakeTimers()
    turn.cancel()
    expect(await permission).toEqual(CANCELLED)
    await vi.advanceTimersByTimeAsync(1999)
    expect(await turn.done).toEqual({ stopReason: 'cancelled' })
    vi.useRealTimers()
    expect(session.usable).toBe(false)
    expect(await (await client.connect()).restoreSession('s1', { cwd: '/' })).toBeUndefined()

    const second = await next(await open())
    agent.say('s1', 'old')
    void turn.answer()
    agent.say('s2', 'new')
    expect(await second.answer()).toEqual(END_TURN)
    expect([turn.text(), second.text()]).toEqual(['', 'new'])
  })

  test('before the prompt sends nothing', async () => {
    const { open, calls } = setUp()
    expect(await startPrompt(await open(), { signal: AbortSignal.abort() }).done).toEqual({ stopReason: 'cancelled' })
    expect(calls('session/prompt')).toEqual([])
  })
})

describe('requests from the agent', () => {
  test("a permission gets its handler's answer, also from a subagent, whose words stay out", async () => {
    const { agent, turn } = await openTurn({ onPermission: async () => selected('yes') })
    expect(await askPermission(agent, 's1')).toEqual(selected('yes'))
    expect(await askPermission(agent, 'child')).toEqual(selected('no'))
    agent.write(update('s1', { sessionUpdate: 'subagent_update', sessionId: 'child' }))
    agent.say('child', 'inner')
    expect(await askPermission(agent, 'child')).toEqual(selected('yes'))
    await turn.answer()
    expect(turn.text()).toBe('')
  })

  test('a permission is refused once when its handler fails, or outside a turn', async () => {
    const { agent, turn } = await openTurn({ onPermission: () => Promise.reject(new Error('no panel')) })
    expect(await askPermission(agent, 's1')).toEqual(selected('no'))
    await turn.answer()
    expect(await askPermission(agent, 's1')).toEqual(selected('no'))
  })

  test.each([
    ['withdraws it', (agent) => agent.write(frame({ method: '$/cancel_request', params: { requestId: 'ask-0' } }))],
    ['ends the prompt', (_, turn) => turn.answer()],
    ['dies', (agent) => agent.exit(1)],
  ])('an open permission is aborted when the agent %s', async (_, act) => {
    const signals = []
    const { agent, turn, handled } = await openTurn({
      onPermission: (_, signal) => new Promise(() => signals.push(signal)),
    })
    turn.done.catch(() => {})
    void askPermission(agent, 's1')
    await handled()
    expect(signals[0].aborted).toBe(false)
    act(agent, turn)
    await until(() => expect(signals[0].aborted).toBe(true))
  })

  test('a form goes to its handler, and is declined without one', async () => {
    const accept = { action: 'accept', content: { name: 'x' } }
    const { agent, turn, next, session } = await openTurn({ onElicitation: async () => accept })
    const form = {
      sessionId: 's1',
      mode: 'form',
      message: 'Name?',
      requestedSchema: { type: 'object', properties: {} },
    }
    expect(await agent.ask('elicitation/create', form)).toEqual(accept)
    await turn.answer()
    const second = await next(session, {})
    expect(await agent.ask('elicitation/create', form)).toEqual({ action: 'decline' })
    await second.answer()
  })

  test('an unknown one gets -32601, and is shown only to the prompt that it must belong to', async () => {
    const onExtension = vi.fn()
    const { agent, turn, next, open, handled } = await openTurn({ onExtension })
    expect(await agent.ask('vendor/create_plan', {})).toMatchObject({ code: -32601 })
    const other = await next(await open(), {})
    expect(await agent.ask('fs/write_text_file', { path: '/a' })).toMatchObject({ code: -32601 })
    for (const params of [{ sessionId: 's1' }, { sessionId: 's2' }, {}])
      agent.write(frame({ method: '_vendor/note', params }))
    await handled()
    expect(onExtension.mock.calls.flat()).toEqual([
      { method: 'vendor/create_plan', params: {}, isRequest: true },
      { method: '_vendor/note', params: { sessionId: 's1' }, isRequest: false },
    ])
    await Promise.all([turn.answer(), other.answer()])
  })
})

test('a second prompt, or one on a closed or dead session, is undelivered', async () => {
  const { session, turn, agent, open, calls } = await openTurn()
  await expect(startPrompt(session).done).rejects.toMatchObject({ code: 'SESSION_BUSY', undelivered: true })
  await turn.answer()
  await session.close()
  await expect(startPrompt(session).done).rejects.toMatchObject({ code: 'SESSION_CLOSED', undelivered: true })
  const other = await open()
  agent.exit(1)
  await until(() => expect(other.usable).toBe(false))
  await expect(startPrompt(other).done).rejects.toMatchObject({ code: 'AGENT_EXITED', undelivered: true })
  expect(calls('session/prompt')).toHaveLength(1)
})
