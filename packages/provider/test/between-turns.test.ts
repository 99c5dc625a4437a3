import { script } from '@dsh-llm-acp/testkit'
import { describe, expect, test, vi } from 'vitest'
import type { Turn } from '../src/index.ts'
import { Chat, setUp, summarise, until } from './chat.ts'

const modes = ['start', 'strict', 'edits', 'all']
const modeMap = { 'read-only': 'strict', 'workspace-write': 'edits', 'danger-full-access': 'all' }
const edit = { title: 'touch x', kind: 'execute', input: { command: 'touch x' }, ask: true, output: 'made' } as const
const subagent = (state: string) => ({
  update: { sessionUpdate: 'subagent_update', sessionId: 'job', title: 'Build', state: { state } },
})
const later = (...steps) => script({ say: 'Started.' }, { afterTurn: [{ waitFor: 'job' }, ...steps] })

function listening(provider, conversation = {}) {
  const woken = Promise.withResolvers<Turn>()
  return { chat: new Chat(provider, { onTurn: woken.resolve, ...conversation }), woken: woken.promise }
}

test('work that the agent begins by itself is a turn, with cards and approvals, in the same session', async () => {
  const { provider, spawn, prompts } = setUp()
  const approve = vi.fn(() => true)
  const { chat, woken } = listening(provider, { approve })
  await chat.say(later({ say: 'It ended.' }, { tool: edit }))
  spawn.trigger('job')
  const { events, text, ending } = await chat.finish(await woken)
  expect({ text, ending }).toEqual({ text: 'It ended.', ending: 'stop' })
  expect(events.find(({ type }) => type === 'tool-result').result.text).toBe('made')
  expect(approve).toHaveBeenCalledOnce()
  await chat.say('next')
  expect(prompts()[1]).toEqual(['next'])
  expect(spawn.calls('session/new')).toHaveLength(1)
})

test.each(['running', 'over'])('such work leads the next turn if nobody has read it (%s)', async (state) => {
  const { provider, spawn } = setUp()
  const { chat, woken } = listening(provider)
  await chat.say(later({ say: 'It ended.' }))
  spawn.trigger('job')
  const unread = await woken
  if (state === 'over') await unread.result
  expect((await chat.say(script({ say: 'Next.' }))).text).toBe('It ended.\n\nNext.')
  expect(summarise(await Array.fromAsync(unread))).toMatchObject({ text: '', ending: 'stop' })
})

test('a message waits for such a turn while it is being read, and cancelling that turn stops the agent', async () => {
  const { provider, spawn, prompts } = setUp()
  const { chat, woken } = listening(provider)
  await chat.say(later({ tool: { ...edit, ask: false, during: [{ hang: true }] } }))
  spawn.trigger('job')
  const own = await woken
  const [{ calls }] = await Array.fromAsync(own.step())
  const next = chat.say('next')
  expect(prompts()).toHaveLength(1)
  own.cancel()
  expect((await calls[0].result).outcome).toBe('cancelled')
  expect((await next).ending).toBe('stop')
  expect(spawn.calls('session/cancel')).toHaveLength(1)
})

test('a change of preset reaches a session between turns', async () => {
  const { provider, spawn } = setUp({ agent: { modes }, server: { modeMap } })
  const { chat, woken } = listening(provider, { approve: () => false })
  chat.policy = { preset: 'danger-full-access' }
  const turn = chat.start(later({ tool: edit }))
  await chat.finish(turn)
  chat.policy = { preset: 'read-only' }
  turn.policyChanged()
  await until(() => expect(spawn.calls('session/set_config_option').at(-1).value).toBe('strict'))
  spawn.trigger('job')
  const { events } = await chat.finish(await woken)
  expect(events.find(({ type }) => type === 'tool-result').result.outcome).toBe('refused')
})

describe('a background job', () => {
  const start = script({ say: 'Started.' }, subagent('running'), { afterTurn: [{ waitFor: 'job' }, subagent('idle')] })

  test('keeps its session from the idle stop and the cap, until it ends', async () => {
    const { provider, chat, spawn } = setUp({ settings: { idleTimeoutMs: 20, maxIdleSessions: 0 } })
    await chat.say(start)
    await new Chat(provider).say('other')
    await until(() => expect(spawn.calls('session/close')).toHaveLength(1))
    expect(spawn.calls('session/close')[0].sessionId).toBe(spawn.calls('session/prompt')[1].sessionId)
    expect(spawn.processes[0].alive).toBe(true)
    spawn.trigger('job')
    await until(() => expect(spawn.processes[0].alive).toBe(false))
  })

  test('is not lost in silence', async () => {
    const { provider, spawn } = setUp()
    const { chat, woken } = listening(provider)
    await chat.say(start)
    spawn.processes[0].kill()
    expect(await Array.fromAsync((await woken).events)).toMatchObject([
      { type: 'notice', severity: 'warning', text: { en: expect.stringContaining('Build') } },
      { type: 'finish' },
    ])
  })

  test('that the user stops is no news, even if that closes its session', async () => {
    const readSignal = () => ({ tasks: [{ id: 'job', label: 'Build', stoppable: false }] })
    const dialects = [{ programs: ['node'], dialect: { id: 'acme', quirks: { readSignal, closeEndsJobs: true } } }]
    const { provider, spawn } = setUp({ dialects, agent: { restore: ['resume'] } })
    const onEvent = vi.fn()
    const chat = provider.conversation({ server: 'agent', cwd: process.cwd(), onEvent })
    await chat.send(script({ notify: { method: '_acme/jobs', params: {} } }, { say: 'Started.' })).result
    await chat.stopTask('job')
    expect(spawn.calls('session/close')).toHaveLength(1)
    expect(onEvent.mock.calls.filter(([{ type }]) => type === 'notice')).toEqual([])
  })
})

test('idle sessions are capped, and the least recently used is closed first', async () => {
  const { provider, spawn } = setUp({ agent: { restore: ['resume'] }, settings: { maxIdleSessions: 2 } })
  const [a, b, c] = [0, 1, 2].map(() => new Chat(provider))
  for (const chat of [a, b, a, c]) await chat.say('go')
  await until(() =>
    expect(spawn.calls('session/close')).toEqual([{ sessionId: spawn.calls('session/prompt')[1].sessionId }]),
  )
  await b.say('again')
  expect([spawn.calls('session/new').length, spawn.calls('session/resume').length]).toEqual([3, 1])
})
