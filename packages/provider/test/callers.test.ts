import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createProvider } from '../src/index.ts'
import { Chat, setUp, summarise, until } from './chat.ts'

const held = { server: 'agent', id: 'chat', cwd: process.cwd() }
const hello = { id: 'one', role: 'user', content: 'hello' }
const failureOf = async (turn) => (await turn.result).finish.failure
const run = { tool: { title: 'Fetch', kind: 'fetch', ask: true } }
const outcomeOf = async (turn) =>
  (await Array.fromAsync(turn)).find(({ type }) => type === 'tool-result').result.outcome

function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'callers-')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

describe('what a caller goes on to change', () => {
  test('a policy object that is given again is seen to have become stricter', async () => {
    const { chat, prompts } = setUp()
    const turn = chat.start(script({ hang: true }))
    await until(() => expect(prompts()).toHaveLength(1))
    chat.policy.preset = 'read-only'
    turn.policyChanged()
    expect((await chat.finish(turn)).ending).toBe('PRESET_TIGHTENED')
  })

  test('a list of messages that grows during the turn sends nothing twice', async () => {
    const { provider, spawn, prompts } = setUp()
    const messages = [{ ...hello, content: script({ waitFor: 'go' }, { say: 'Done' }) }]
    const turn = provider.startTurn({ server: 'agent', conversation: held, messages })
    messages.push({ id: 'answer', role: 'assistant', content: '' })
    await until(() => expect(prompts()).toHaveLength(1))
    messages.push({ id: 'more', role: 'user', content: 'Send the invoice' })
    turn.steer(messages.slice(-1))
    spawn.trigger('go')
    expect(await failureOf(turn)).toBeUndefined()
    expect(prompts().slice(1)).toEqual([['Send the invoice']])
  })
})

describe('a call of the wrong form', () => {
  const image = { type: 'image', mimeType: 'image/png', data: Buffer.from('png') }
  test.each([
    ['`messages` must be an array', { messages: undefined }],
    ['messages[0]: `id`', { messages: ['hello'] }],
    ['`id` must be a string', { messages: [{ role: 'user', content: 'hello' }] }],
    ['`role` must be one of user', { messages: [{ ...hello, role: 'system' }] }],
    ['messages[0]: `content`', { messages: [{ ...hello, content: [{ type: 'resource_link', uri: 'a' }] }] }],
    ['base64', { messages: [{ ...hello, content: [image] }] }],
    ['conversation: `id`', { conversation: { cwd: held.cwd } }],
    ['`policy` must be a function', { conversation: { ...held, policy: { preset: 'read-only' } } }],
    ['`additionalDirectories` must be an array', { conversation: { ...held, additionalDirectories: '/lib' } }],
    ['`signal`', { signal: new AbortController() }],
    ['`system`', { system: ['Be brief.'] }],
  ])('names %s, and starts nothing', async (words, request) => {
    const { provider, spawn } = setUp()
    const turn = provider.startTurn({ server: 'agent', conversation: held, messages: [hello], ...request })
    expect(await failureOf(turn)).toMatchObject({ code: 'BAD_CALL', message: expect.stringContaining(words) })
    expect(spawn.calls('initialize')).toEqual([])
  })

  test.each([[undefined], [42], [' '], [[]], [['hello']], [hello], [[{ type: 'resource_link', uri: 'a' }]]])(
    'send(%j) costs the conversation nothing',
    async (content) => {
      const { provider, prompts } = setUp()
      const chat = provider.conversation(held)
      await chat.send('The codeword is quince.').result
      expect(await failureOf(chat.send(content))).toMatchObject({ code: 'BAD_CALL' })
      await chat.release()
      await chat.send('Next').result
      expect(prompts().map((prompt) => prompt.join().includes('quince'))).toEqual([true, true])
    },
  )

  test('is thrown by steer, whose turn goes on, and by createProvider', async () => {
    const turn = setUp().provider.conversation(held).send('hello')
    expect(() => turn.steer(['more'])).toThrow('messages[0]: `id` must be')
    expect(await failureOf(turn)).toBeUndefined()
    expect(() => createProvider({ store: '.state' })).toThrow('createFileStore(folder)')
  })

  test('refuses a second reader, and leaves the first one all the events', async () => {
    const turn = setUp()
      .provider.conversation(held)
      .send(script({ say: 'Whole' }))
    const first = Array.fromAsync(turn)
    for (const second of [turn, turn.events, turn.step()]) {
      await expect(Array.fromAsync(second)).rejects.toMatchObject({ code: 'BAD_CALL' })
    }
    expect(summarise(await first)).toMatchObject({ text: 'Whole', ending: 'stop' })
    await expect(Array.fromAsync(turn.events)).rejects.toThrow('already has a reader')
  })
})

test('a message with a number as its id is never sent twice', async () => {
  const { provider, prompts } = setUp()
  const start = () => provider.startTurn({ server: 'agent', conversation: held, messages: [{ ...hello, id: 1 }] })
  await start().result
  expect(await failureOf(start())).toMatchObject({ code: 'NOTHING_TO_SEND' })
  expect([prompts(), await provider.conversation(held).wasSent(1)]).toEqual([[['hello']], true])
})

describe('further folders of the workspace', () => {
  const edit = (path) => script({ tool: { title: 'Edit', kind: 'edit', paths: [path], ask: true } })

  test('are taken from the workspace, and not from where the host runs', async () => {
    const root = scratch()
    for (const folder of ['app', 'packages']) mkdirSync(join(root, folder))
    const options = { ...held, cwd: join(root, 'app'), preset: 'workspace-write' }
    const chat = setUp().provider.conversation({ ...options, additionalDirectories: ['../packages'] })
    expect(await outcomeOf(chat.send(edit(join(root, 'packages/a.txt'))))).toBe('succeeded')
    expect(await outcomeOf(chat.send(edit(join(process.cwd(), '../packages/a.txt'))))).toBe('refused')
  })

  test('must exist', async () => {
    const missing = join(scratch(), 'typo')
    const turn = setUp()
      .provider.conversation({ ...held, additionalDirectories: [missing] })
      .send('hello')
    expect(await failureOf(turn)).toMatchObject({ code: 'CWD_NOT_FOUND', message: expect.stringContaining(missing) })
    expect(existsSync(missing)).toBe(false)
  })
})

describe("the host's functions", () => {
  test('may be methods that read private fields', async () => {
    class Options {
      server = 'agent'
      cwd = '.'
      #answer = true
      approve() {
        return this.#answer
      }
    }
    expect(await outcomeOf(setUp().provider.conversation(new Options()).send(script(run)))).toBe('succeeded')
  })

  test('refuse by throwing, and the host is told', async () => {
    const onWarning = vi.fn()
    const approve = ({ missing }) => missing.includes('make')
    const chat = new Chat(setUp({ onWarning }).provider, { approve })
    expect(await outcomeOf(chat.start(script(run)))).toBe('refused')
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/approve\(\) failed.*TypeError/)]])
  })

  test('that are tools need a bridge, as a notice says', async () => {
    const tools = [{ name: 'add', description: 'Adds', inputSchema: {} }]
    const events = await Array.fromAsync(
      setUp()
        .provider.conversation({ ...held, tools })
        .send('hello').events,
    )
    expect(events.find(({ type }) => type === 'notice').text.en).toContain('createToolBridge()')
  })
})

describe('a held conversation', () => {
  test('keeps its own options where a turn leaves them undefined', async () => {
    const { provider, prompts } = setUp()
    await provider.conversation({ ...held, system: 'Be brief.' }).send('hello', { system: undefined }).result
    expect(prompts()[0][0]).toContain('Be brief.')
  })

  test('gives back the steering that a cancel overtook, and tells the agent of it next time', async () => {
    const { provider, prompts } = setUp()
    const chat = provider.conversation(held)
    const turn = chat.send(script({ hang: true }))
    await until(() => expect(prompts()).toHaveLength(1))
    const steering = { id: 'more', role: 'user', content: 'Leave production alone' }
    turn.steer([steering])
    turn.cancel()
    expect((await turn.result).unsent).toEqual([steering])
    await chat.send('Continue.').result
    expect(prompts()[1]).toEqual([expect.stringMatching(/"interrupted":true.*Leave production alone/), 'Continue.'])
  })

  test('can send again a message that never left, with steering behind it', async () => {
    const { provider, prompts } = setUp()
    const chat = provider.conversation(held)
    const turn = chat.send('hello')
    turn.steer([{ id: 'more', role: 'user', content: 'In French' }])
    turn.cancel()
    await turn.result
    expect(await failureOf(chat.resend())).toBeUndefined()
    expect(prompts()).toEqual([[expect.stringContaining('In French'), 'hello']])
  })

  test('keeps its earlier messages, and both ends of one that is very long', async () => {
    const { provider, prompts } = setUp()
    const chat = provider.conversation(held)
    await chat.send('The codeword is quince.').result
    await chat.send(`Start ${'log '.repeat(300_000)} end.`).result
    await chat.release()
    await chat.send('Next').result
    expect(prompts()[2][0]).toMatch(/quince[^]*Start log[^]*log {2}end\./)
  })
})
