import { script } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { setUp, summarise, until } from './chat.ts'

const ls = { title: 'ls', kind: 'execute', input: { command: 'ls' }, output: 'a.txt' } as const
const types = (events: { type: string }[]) => events.map(({ type }) => type)

test('text, cards and usage come in their true order', async () => {
  const { chat } = setUp()
  const usage = { used: 900, size: 8000, output: 20 }
  const { events } = await chat.say(script({ think: 'Hm' }, { say: 'Look' }, { tool: ls }, { say: 'Done' }, { usage }))
  expect(events).toMatchObject([
    { type: 'reasoning', text: 'Hm' },
    { type: 'text', text: 'Look' },
    { type: 'tool-call', call: { card: 'bash', arguments: { command: 'ls' } } },
    { type: 'tool-result', result: { isError: false, text: 'a.txt' } },
    { type: 'text', text: 'Done' },
    { type: 'finish', finish: { kind: 'stop' }, usage: { inputTokens: 900, outputTokens: 20 } },
  ])
})

test('text that waits for a slow reader is merged', async () => {
  const said = Promise.withResolvers<void>()
  const { chat } = setUp({
    agent: {
      async onPrompt(turn) {
        await turn.play({ chunks: 1000 })
        await turn.ask({ toolCallId: 'last', title: 'Last' })
        said.resolve()
      },
    },
  })
  const turn = chat.start('go')
  await said.promise
  const { events, text } = await chat.finish(turn)
  expect(types(events)).toEqual(['text', 'tool-call', 'tool-result', 'finish'])
  expect(text).toBe(Array.from({ length: 1000 }, (_, index) => `${index} `).join(''))
})

test('an answer with nothing in it is an error that shows stderr', async () => {
  const { chat } = setUp()
  const outcome = await chat.say(script({ stderr: 'quota used up\n' }))
  expect(outcome).toMatchObject({ ending: 'EMPTY_ANSWER', message: expect.stringContaining('quota used up') })
})

test('a second turn in a busy conversation is refused, and the first goes on', async () => {
  const { chat, prompts } = setUp()
  const first = chat.start('one')
  expect((await chat.say('two')).ending).toBe('TURN_IN_PROGRESS')
  expect((await chat.finish(first)).ending).toBe('stop')
  expect(prompts()).toEqual([['one']])
})

test('leaving the loop cancels the prompt', async () => {
  const { chat, spawn } = setUp()
  for await (const event of chat.start(script({ say: 'Hi' }, { hang: true }))) if (event.type === 'text') break
  await until(() => expect(spawn.calls('session/cancel')).toHaveLength(1))
})

test('closing the provider ends a running turn, its card and its process', async () => {
  const { chat, provider, spawn } = setUp()
  const turn = chat.start(script({ tool: { ...ls, during: [{ hang: true }] } }))
  const [{ calls }] = await Array.fromAsync(turn.step())
  await provider.close()
  expect((await calls[0].result).isError).toBe(true)
  expect(summarise(await Array.fromAsync(turn.step())).ending).toBe('PROVIDER_CLOSED')
  expect(spawn.processes[0].alive).toBe(false)
})

test('a call without a conversation uses a throwaway session that is refused everything', async () => {
  const { provider, spawn } = setUp({
    agent: { modes: ['loose', 'strict'] },
    server: { modeMap: { 'read-only': 'strict' }, mcpServers: [{ name: 'files', command: '/opt/files' }] },
  })
  const content = script({ tool: { ...ls, ask: true, during: [{ say: 'It ran.' }] } }, { say: 'Summary' })
  const turn = provider.startTurn({ server: 'agent', messages: [{ id: '1', role: 'user', content }] })
  expect(await Array.fromAsync(turn)).toMatchObject([
    { type: 'reasoning', text: expect.stringContaining('[tool: ls]') },
    { type: 'text', text: 'Summary' },
    { type: 'finish' },
  ])
  expect(spawn.calls('session/new')[0].mcpServers).toEqual([])
  expect(spawn.calls('session/set_config_option')).toMatchObject([{ value: 'strict' }])
  await until(() => expect(spawn.calls('session/close')).toHaveLength(1))
})

describe('steps', () => {
  test('each ends at its calls, whose results arrive while nothing is read', async () => {
    const { chat } = setUp()
    const turn = chat.start(script({ say: 'Look' }, { tool: { ...ls, during: [{ sleep: 20 }] } }, { say: 'Done' }))
    const first = await Array.fromAsync(turn.step())
    expect(types(first)).toEqual(['text', 'tool-calls'])
    expect(await first[1].calls[0].result).toMatchObject({ text: 'a.txt' })
    expect(types(await Array.fromAsync(turn.step()))).toEqual(['text', 'finish'])
  })

  test('a call left in the background does not hold back the answer', async () => {
    const { chat } = setUp()
    const turn = chat.start(script({ tool: { ...ls, during: [{ say: 'Meanwhile' }, { hang: true }] } }))
    const [{ calls }] = await Array.fromAsync(turn.step())
    expect((await calls[0].result).isError).toBe(false)
    expect((await turn.step().next()).value).toEqual({ type: 'text', text: 'Meanwhile' })
  })
})

describe('steering', () => {
  const withExtension = (outcome: string, onSteer: () => void) => ({
    initialize: (_params, next) => ({ ...next(), _meta: { steering: { supported: true } } }),
    '_session/steering': () => (onSteer(), { outcome }),
  })

  test('is the next prompt of the same turn', async () => {
    const { chat, spawn, prompts } = setUp()
    const turn = chat.start(
      script({ tool: ls }, { say: 'First' }, { waitFor: 'steer' }, { usage: { used: 10, size: 100, output: 3 } }),
    )
    const [{ calls }] = await Array.fromAsync(turn.step())
    await calls[0].result
    const steering = script({ say: 'Steered' }, { usage: { used: 20, size: 100, output: 4 } })
    expect(turn.steer([chat.add('user', steering)])).toBe(true)
    spawn.trigger('steer')
    expect(await chat.finish(turn)).toMatchObject({
      text: 'First\n\nSteered',
      usage: { inputTokens: 20, outputTokens: 7 },
    })
    expect(turn.steer([])).toBe(false)
    await chat.say('next')
    expect(prompts().slice(1)).toEqual([[steering], ['next']])
  })

  test.each([
    ['injected', [['go'], ['next']]],
    ['promptRequired', [['go'], ['also this'], ['next']]],
  ])('that the extension answers with %s is delivered once', async (outcome, expected) => {
    const steered = Promise.withResolvers<void>()
    const { chat, spawn, prompts } = setUp({
      agent: {
        methods: withExtension(outcome, steered.resolve),
        onPrompt: (turn) => steered.promise.then(() => turn.play({ say: 'Ok' })),
      },
    })
    const turn = chat.start('go')
    await until(() => expect(prompts()).toHaveLength(1))
    turn.steer([chat.add('user', 'also this')])
    await chat.finish(turn)
    await chat.say('next')
    expect(spawn.calls('_session/steering')).toMatchObject([{ prompt: [{ text: 'also this' }] }])
    expect(prompts()).toEqual(expected)
  })
})
