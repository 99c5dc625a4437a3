import { setImmediate } from 'node:timers/promises'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test, vi } from 'vitest'
import { createAdapter } from '../src/index.ts'
import { createLoop } from './loop.ts'

const TOOL = { tool: { title: 'find', kind: 'search', input: { pattern: 'a' }, output: 'found' } }
const PICTURE = { type: 'image', mimeType: 'image/png', data: 'AAAA' }
const until = (check) => vi.waitFor(check, { timeout: 20_000 })
const badCall = (words) => expect.objectContaining({ code: 'BAD_CALL', message: expect.stringContaining(words) })

/** A harness that never calls `onTurnEnd`, as in the README. `ask` gives the request of a new turn. */
function createCaller(extras = {}) {
  const loop = createLoop({ holdTurn: () => () => {}, ...extras })
  const messages = []
  function ask(steps, more = {}) {
    messages.push({ id: `${messages.length}`, role: 'user', content: script(...steps) })
    const { conversation } = loop
    return {
      route: 'acp-agent',
      model: 'default',
      conversation,
      messages: () => messages,
      isWakeUp: () => false,
      ...more,
    }
  }
  async function read(request, adapter = loop.adapter) {
    const chunks = await Array.fromAsync(adapter.stream(request))
    const text = chunks.flatMap((chunk) => (chunk.type === 'text-delta' ? chunk.text : [])).join('')
    return { text, finish: chunks.at(-1).reason.kind }
  }
  const expectNextAnswer = async () =>
    expect(await read(ask([{ say: 'Next' }]))).toEqual({ text: 'Next', finish: 'stop' })
  return { ...loop, ask, read, expectNextAnswer }
}

test('options that lack a function are refused', () => {
  const { provider } = createLoop()
  expect(() => createAdapter(provider)).toThrow(badCall('`options.storeImage`'))
  expect(() => createAdapter({ provider })).toThrow(badCall('`provider.startTurn`'))
  expect(() => createAdapter(provider, { storeImage() {}, observer: { hear() {} } })).toThrow(badCall('showInCards'))
})

test.each([
  ['`messages`', () => ({ messages: [] })],
  ['messages(): `result`', () => ({ messages: async () => [] })],
  ['`system`', () => ({ system: 'Be brief.' })],
  ['`signal`', () => ({ signal: new AbortController() })],
  ['`isWakeUp`', () => ({ isWakeUp: false })],
  ['`conversation.mirror`', (all) => ({ conversation: { ...all, mirror: undefined } })],
  ['`conversation.wake`', (all) => ({ conversation: { ...all, wake: undefined } })],
  ['holdTurn(): `result`', (all) => ({ conversation: { ...all, holdTurn() {} } })],
])('a request with a wrong %s is refused before anything is sent', async (field, change) => {
  const { ask, read, spawn, conversation, expectNextAnswer } = createCaller()
  await expect(read(ask([], change(conversation)))).rejects.toEqual(badCall(field))
  await expectNextAnswer()
  expect(spawn.calls('session/prompt')).toHaveLength(1)
})

test('a turn whose messages cannot be read lets go of the model', async () => {
  const release = vi.fn()
  const { ask, read } = createCaller({ holdTurn: () => release })
  await expect(read(ask([], { messages: () => JSON.parse('') }))).rejects.toThrow(SyntaxError)
  expect(release).toHaveBeenCalledOnce()
})

test('leaving a step cancels its turn, and the next message gets its own answer', async () => {
  const { adapter, ask, spawn, expectNextAnswer } = createCaller()
  for await (const { type } of adapter.stream(ask([{ say: 'First' }, { hang: true }]))) if (type === 'text-delta') break
  await until(() => expect(spawn.calls('session/cancel')).toHaveLength(1))
  await expectNextAnswer()
})

test('a mirror that returns no array ends its turn', async () => {
  const { ask, read, expectNextAnswer } = createCaller({ mirror() {} })
  await expect(read(ask([TOOL, { hang: true }]))).rejects.toEqual(badCall('mirror(): `result`'))
  await expectNextAnswer()
})

test('a message that follows a Stop between two steps gets its own answer', async () => {
  const { ask, read, expectNextAnswer } = createCaller()
  const stop = new AbortController()
  expect(await read(ask([TOOL, { hang: true }], { signal: stop.signal }))).toMatchObject({ finish: 'tool-calls' })
  stop.abort()
  await expectNextAnswer()
})

test("a step's own signal stops the turn, and the same message is never sent again", async () => {
  const { ask, read, spawn } = createCaller()
  const [first, second] = [new AbortController(), new AbortController()]
  const request = ask([TOOL, { hang: true }])
  await read({ ...request, signal: first.signal })
  const reading = read({ ...request, signal: second.signal })
  second.abort()
  expect(await reading).toMatchObject({ finish: 'aborted' })

  const next = ask([TOOL, { hang: true }])
  await read({ ...next, signal: first.signal })
  first.abort()
  expect(await read({ ...next, signal: new AbortController().signal })).toMatchObject({ finish: 'aborted' })
  expect(spawn.calls('session/prompt')).toHaveLength(2)
})

test('a second reader is refused, and the first gets the whole answer', async () => {
  const { ask, read, spawn, heard } = createCaller()
  const first = read(ask([{ say: 'One ' }, { waitFor: 'refused' }, { say: 'two' }]))
  await until(() => expect(heard).toContain('text'))
  await expect(read(ask([{ say: 'Other' }]))).rejects.toEqual(badCall('still being read'))
  spawn.trigger('refused')
  expect(await first).toEqual({ text: 'One two', finish: 'stop' })
})

test("an earlier turn's onTurnEnd does not end a later one", async () => {
  const ends = []
  const holdTurn = (_, { onTurnEnd }) => (ends.push(onTurnEnd), () => {})
  const { ask, read, expectNextAnswer } = createCaller({ holdTurn })
  await expectNextAnswer()
  const later = read(ask([{ say: 'Later' }]))
  ends[0]()
  expect(await later).toEqual({ text: 'Later', finish: 'stop' })
})

test('work that waits for a held turn does not keep asking whether the host is idle', async () => {
  const whenIdle = vi.fn()
  const wake = vi.fn()
  const { ask, read, spawn, heard } = createCaller({ whenIdle, wake })
  const request = ask([TOOL, { afterTurn: [{ waitFor: 'shown' }, { say: 'More' }] }])
  await read(request)
  await until(() => expect(heard).toContain('finish'))
  spawn.trigger('shown')
  await until(() => expect(whenIdle).toHaveBeenCalled())
  for (let round = 0; round < 10; round++) await setImmediate()
  expect(whenIdle).toHaveBeenCalledOnce()
  await read(request)
  await until(() => expect(wake).toHaveBeenCalledOnce())
})

test('a wake that rejects lets go of the model', async () => {
  const release = vi.fn()
  const { ask, read, spawn } = createCaller({
    holdTurn: () => release,
    wake: () => Promise.reject(new Error('Closed')),
  })
  await read(ask([{ say: 'Started' }, { afterTurn: [{ waitFor: 'job' }, { say: 'Ended' }] }]))
  spawn.trigger('job')
  await until(() => expect(release).toHaveBeenCalledTimes(2))
})

test.each([
  ['[image: /a.png]', () => ({ path: '/a.png' })],
  ['could not be saved: SyntaxError', () => JSON.parse('')],
  ['`result.path` must be', async () => '/a.png'],
])('whatever storeImage does, the answer goes on and says %s', async (note, storeImage) => {
  const { ask, read, provider } = createCaller()
  const request = ask([{ update: { sessionUpdate: 'agent_message_chunk', content: PICTURE } }])
  expect(await read(request, createAdapter(provider, { storeImage }))).toEqual({
    text: expect.stringContaining(note),
    finish: 'stop',
  })
})

test.each([
  ['rejects', () => Promise.reject(new Error('No such model'))],
  ['gives no promise', () => true],
])('a select that %s harms neither the turn nor the process', async (_, pick) => {
  const options = ['a', 'b'].map((value) => ({ value, name: value }))
  const configOptions = [{ id: 'model', name: 'Model', type: 'select', category: 'model', currentValue: 'b', options }]
  const onPrompt = (turn) => turn.play({ update: { sessionUpdate: 'config_option_update', configOptions } })
  const picked = []
  // A mock would handle the rejection itself.
  const select = ({ model }) => (picked.push(model), pick())
  const commands = [{ name: 'switch', description: 'Changes the model' }]
  const { provider, send } = createLoop({ select }, { commands, models: ['a', 'b'], onPrompt })
  await provider.server('agent').discover()
  expect(await send('/switch')).toEqual({ kind: 'stop' })
  expect(picked).toEqual(['b'])
})
