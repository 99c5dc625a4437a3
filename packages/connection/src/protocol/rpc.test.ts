import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { chunk, END_TURN, frame, rpcError, setUp, SILENCE, startPrompt, until, update } from '../../test/fake-agent.ts'

beforeEach(() => void vi.spyOn(console, 'error'))
afterEach(() => {
  expect(console.error).not.toHaveBeenCalled()
  vi.restoreAllMocks()
})

test('noise is logged, never answered, and costs no message', async () => {
  const { open, client, agents } = setUp({
    'session/prompt': ({ sessionId }, agent) => {
      agent.write('Migrating database…\n42\n[1]\nnull\n{"level":30}\n\n')
      agent.write(`Loading…${update(sessionId, chunk('Hel'))}`)
      agent.write(update(sessionId, chunk('lo')).replace('\n', '\r\n'))
      return END_TURN
    },
  })
  const turn = startPrompt(await open())
  expect(await turn.done).toEqual(END_TURN)
  expect(turn.text()).toBe('Hello')
  const noise = client.traffic().filter(({ kind }) => kind === 'noise')
  expect(noise.map(({ text }) => text)).toEqual([
    'Migrating database…',
    '42',
    '[1]',
    'null',
    '{"level":30}',
    'Loading…',
  ])
  expect(agents[0].received.map(({ method }) => method)).toEqual(['initialize', 'session/new', 'session/prompt'])
})

test('responses to no request, and a second response, are skipped', async () => {
  const { open } = setUp({
    'session/prompt': (_, agent, id) => {
      agent.write(frame({ id: 99, result: {} }) + frame({ id: null, error: { code: -32700, message: 'Parse error' } }))
      agent.write(frame({ id, result: END_TURN, error: null }))
      return { stopReason: 'refusal' }
    },
  })
  const session = await open()
  expect(await startPrompt(session).done).toEqual(END_TURN)
  expect(await startPrompt(session).done).toEqual(END_TURN)
})

test('updates, requests and the response keep their order, however the bytes are split', async () => {
  let cuts = []
  const { open } = setUp({
    'session/prompt': async ({ sessionId }, agent, id) => {
      const ask = (toolCallId) =>
        frame({
          id: toolCallId + id,
          method: 'session/request_permission',
          params: { sessionId, toolCall: { toolCallId }, options: [] },
        })
      const say = (text) => update(sessionId, chunk(text))
      const bytes = Buffer.from(
        say('你') + ask('a') + say('🙂') + ask('b') + say('é') + frame({ id, result: END_TURN }) + say('late'),
      )
      const edges = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length]
      edges.slice(1).forEach((end, index) => agent.write(bytes.subarray(edges[index], end)))
      return SILENCE
    },
  })
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(), { maxLength: 40 }), async (drawn) => {
      cuts = drawn
      const seen = []
      await startPrompt(await open(), {
        onUpdate: ({ content }) => seen.push(content.text),
        onPermission: ({ toolCall }) => new Promise(() => seen.push(toolCall.toolCallId)),
      }).done
      expect(seen).toEqual(['你', 'a', '🙂', 'b', 'é'])
    }),
    { seed: 4, numRuns: 100 },
  )
})

test('no garbage in a well-formed envelope breaks the turn', async () => {
  let garbage = []
  const { open, warnings } = setUp({
    'session/prompt': ({ sessionId }, agent) => {
      for (const make of garbage) agent.write(make(sessionId))
      agent.say(sessionId, 'end')
      return END_TURN
    },
  })
  const kinds = [
    'available_commands_update',
    'config_option_update',
    'current_mode_update',
    'session_info_update',
    'usage_update',
    'tool_call',
    'tool_call_update',
    'subagent_update',
    'new_kind',
  ]
  const keys = fc.constantFrom(
    'availableCommands',
    'configOptions',
    'currentModeId',
    'title',
    'size',
    'toolCallId',
    'modes',
    'models',
  )
  const methods = fc.constantFrom(
    'session/update',
    'session/request_permission',
    'elicitation/create',
    'elicitation/complete',
    '$/cancel_request',
    'constructor',
    '*',
  )
  const line = fc.oneof(
    fc.tuple(fc.constantFrom(...kinds), fc.dictionary(keys, fc.jsonValue())).map(
      ([sessionUpdate, fields]) =>
        (id) =>
          update(id, { ...fields, sessionUpdate }),
    ),
    fc
      .record({ id: fc.jsonValue(), method: methods, params: fc.jsonValue() }, { requiredKeys: ['method'] })
      .map((message) => () => frame(message)),
    fc.uint8Array().map((bytes) => () => Buffer.concat([bytes, Buffer.from('\n')])),
  )
  const session = await open()
  await fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => {
      garbage = lines
      const turn = startPrompt(session)
      expect(await turn.done).toEqual(END_TURN)
      expect(turn.updates.at(-1)).toEqual(chunk('end'))
    }),
    { seed: 5, numRuns: 300 },
  )
  expect(warnings).toEqual([])
})

test('an error response gives its details, and the session stays usable', async () => {
  const { open } = setUp({ 'session/prompt': () => rpcError(-32603, 'Internal error', { details: '400 Bad model' }) })
  const session = await open()
  await expect(startPrompt(session).done).rejects.toMatchObject({
    code: 'AGENT_ERROR',
    undelivered: false,
    message: expect.stringMatching(/^Fake .*Internal error: 400 Bad model/),
  })
  expect(session.usable).toBe(true)
})

test.each([
  [
    rpcError(-32003, 'Weekly limit', { resetsAt: '2027-03-15T12:00:00Z' }),
    { code: 'QUOTA_EXCEEDED', details: { agentCode: -32003, resetsAt: Date.UTC(2027, 2, 15, 12) } },
    /Weekly limit\nThe quota resets at 2027-03-1\d/,
  ],
  [rpcError(-32003, 'Limit', { resetsAt: 'soon' }), { code: 'QUOTA_EXCEEDED' }, /once the quota has reset/],
  [rpcError(-32603, 'Internal error: Prompt is too long'), { code: 'CONTEXT_OVERFLOW' }, /Compact it/],
  [rpcError(400, "This model's maximum context length is 128000 tokens"), { code: 'CONTEXT_OVERFLOW' }, /128000/],
  [rpcError(-32603, 'In this session the file was not found'), { code: 'AGENT_ERROR' }, /code -32603/],
])('an error response is told apart by its cause: %#', async (refusal, expected, message) => {
  const session = await setUp({ 'session/prompt': () => refusal }).open()
  const error = await startPrompt(session).done.catch((each) => each)
  expect(error).toMatchObject({ details: { agentCode: refusal.rpcError.code }, undelivered: false, ...expected })
  expect([error.message, session.usable]).toEqual([expect.stringMatching(message), true])
})

test.each([
  ['EPIPE', true],
  ['EIO', false],
])('a prompt whose write fails with %s is undelivered: %s', async (code, undelivered) => {
  const { open, agents } = setUp()
  const session = await open()
  agents[0].stdin.write = (_, done) => (done(Object.assign(new Error(code), { code })), agents[0].exit(1))
  await expect(startPrompt(session).done).rejects.toMatchObject({ code: 'AGENT_EXITED', undelivered })
})

test('everything written before a crash arrives, also a last line without its newline', async () => {
  const { open } = setUp({
    'session/prompt': ({ sessionId }, agent) => {
      void agent.ask('x/unknown', {})
      agent.write(update(sessionId, chunk('last words')).trim())
      agent.stderr.write('\u001b[31mout of memory\u001b[0m\n')
      return agent.exit(134)
    },
  })
  const turn = startPrompt(await open())
  await expect(turn.done).rejects.toMatchObject({
    code: 'AGENT_EXITED',
    undelivered: false,
    message: 'Fake exited with code 134. Its log says that it ran out of memory. Send a message to go on.',
    details: { stderr: 'out of memory' },
  })
  expect(turn.text()).toBe('last words')
})

test('a process that closes stdout and lives on is ended', async () => {
  const { open, agents } = setUp({ 'session/prompt': (_, agent) => (agent.stdout.end(), SILENCE) })
  await expect(startPrompt(await open()).done).rejects.toMatchObject({ code: 'AGENT_DISCONNECTED' })
  expect(agents[0].terminated).toBe(true)
})

test('an oversized frame ends the process, and the next turn works', async () => {
  const { open, agents } = setUp({
    'session/prompt': ({ sessionId }, agent) => {
      agent.say(sessionId, 'before')
      if (agents.length > 1) return END_TURN
      agent.write(Buffer.alloc(64 * 2 ** 20 + 1, 'x'))
      return SILENCE
    },
  })
  const turn = startPrompt(await open())
  await expect(turn.done).rejects.toMatchObject({ code: 'FRAME_TOO_LARGE' })
  expect(turn.text()).toBe('before')
  expect(await startPrompt(await open()).done).toEqual(END_TURN)
})

test('an agent that asks without ever reading is stopped', async () => {
  const { open } = setUp({
    'session/prompt': (_, agent) => {
      agent.stdin.pause()
      for (let id = 0; id < 5000; id++) agent.write(frame({ id, method: 'x/unknown' }))
      return SILENCE
    },
  })
  await expect(startPrompt(await open()).done).rejects.toMatchObject({ code: 'PROTOCOL_ERROR' })
})

test('a handler that throws is reported and loses no later update', async () => {
  const { open, warnings } = setUp({
    'session/prompt': ({ sessionId }, agent) => (agent.say(sessionId, 'a'), agent.say(sessionId, 'b'), END_TURN),
  })
  const onUpdate = vi.fn(() => {
    throw new Error('broken')
  })
  await startPrompt(await open(), { onUpdate }).done
  expect(onUpdate).toHaveBeenCalledTimes(2)
  await until(() => expect(warnings[0]).toContain('broken'))
})
