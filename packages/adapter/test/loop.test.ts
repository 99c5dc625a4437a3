import { script } from '@dsh-llm-acp/testkit'
import { expect, test, vi } from 'vitest'
import { createLoop } from './loop.ts'

const tool = (title, ...during) => ({
  tool: { title, kind: 'search', input: { pattern: title }, output: 'found', during },
})
const until = (check) => vi.waitFor(check, { timeout: 20_000 })

test('one prompt spans the steps of a turn, and the next turn sends only its own message', async () => {
  const { send, log, spawn } = createLoop()
  await send(script({ say: 'Before' }, tool('one'), { say: 'Between' }, tool('two'), { say: 'After' }))
  expect(log).toEqual(['Before', 'one: succeeded', 'Between', 'two: succeeded', 'After'])

  expect(await send('Thanks')).toEqual({ kind: 'stop' })
  expect(spawn.calls('session/prompt').slice(1)).toMatchObject([{ prompt: [{ text: 'Thanks' }] }])
})

test('work that the agent begins by itself wakes the loop, and sends no prompt', async () => {
  const { send, log, spawn } = createLoop()
  await send(script({ say: 'Started' }, { afterTurn: [{ waitFor: 'job' }, { say: 'Ended' }, tool('check')] }))
  spawn.trigger('job')
  await until(() => expect(log).toEqual(['Started', '(agent went on by itself.)', 'Ended', 'check: succeeded']))
  expect(spawn.calls('session/prompt')).toHaveLength(1)
})

test('a call that ended behind an open card is shown after Stop', async () => {
  const { send, stop, log, spawn, results, heard } = createLoop()
  const turn = send(script(tool('open', { waitFor: 'shown' }, tool('behind'), { say: 'Late' }, { hang: true })))
  await until(() => expect(results.size).toBe(1))
  spawn.trigger('shown')
  await until(() => expect(heard).toContain('text'))
  stop()
  await turn
  await until(() =>
    expect(log).toEqual(['open: cancelled', '(agent had also done this before it stopped.)', 'behind: succeeded']),
  )
})

test.each([
  ['between two steps', [2]],
  ['again in the turn that catches up', [2, 3]],
])('calls that had ended are shown after a Stop %s', async (_, stoppedSteps) => {
  const { send, stop, log, spawn, results, heard, hooks } = createLoop()
  let steps = 0
  hooks.discardsAfterStop = true
  hooks.beforeStep = async () => {
    if (!stoppedSteps.includes(++steps)) return
    await until(() => expect(heard).toContain('text'))
    stop()
  }
  void send(script(tool('first', { waitFor: 'shown' }), tool('one'), tool('two'), { say: '.' }, { hang: true }))
  await until(() => expect(results.size).toBe(1))
  spawn.trigger('shown')
  const cards = () => log.filter((line) => line.includes(': '))
  await until(() => expect(cards()).toEqual(['first: succeeded', 'one: succeeded', 'two: succeeded']))
})

test('calls of a turn that the agent begins while the loop lags are shown once', async () => {
  const { send, log, spawn, heard, hooks, conversation } = createLoop()
  let steps = 0
  const results = () => heard.filter((type) => type === 'tool-result')
  hooks.beforeStep = async () => {
    if (++steps !== 2) return
    await until(() => expect(heard).toContain('finish'))
    spawn.trigger('ended')
    await until(() => expect(results()).toHaveLength(2))
  }
  await send(script(tool('asked'), { afterTurn: [{ waitFor: 'ended' }, tool('unasked')] }))
  await until(() => expect(log).toContain('unasked: succeeded'))
  await conversation.whenIdle()
  await send(script({ say: 'Next' }))
  expect(log).toEqual(['asked: succeeded', '(agent went on by itself.)', 'unasked: succeeded', 'Next'])
})

test('the latest object of a conversation decides, and it may have private fields', async () => {
  const { send, log, hooks, conversation } = createLoop()
  const removal = script({ tool: { title: 'rm', kind: 'execute', input: { command: 'rm a' }, ask: true } })
  await send(removal)

  class Reopened {
    #preset = 'read-only'
    policy() {
      return { preset: this.#preset }
    }
  }
  const { policy: _, ...rest } = conversation
  hooks.conversation = Object.assign(new Reopened(), rest)
  await send(removal)
  expect(log.filter((line) => line.startsWith('rm'))).toEqual(['rm: unknown', 'rm: refused'])
})

test('a failure ends the step that it comes in, unless the host would drop its text', async () => {
  const failing = script({ say: 'Half' }, { fail: { code: -32603, message: 'Quota' } })
  const plain = createLoop()
  expect(await plain.send(failing)).toMatchObject({
    kind: 'error',
    failure: { message: expect.stringMatching(/Quota/) },
  })
  expect(plain.log).toEqual(['Half'])

  const tell = vi.fn(() => true)
  expect(await createLoop({ tell }).send(failing)).toEqual({ kind: 'stop' })
  expect(tell).toHaveBeenCalledExactlyOnceWith('The answer above was cut short by an error.')
})

test('a removed server keeps its route until its turn ends', async () => {
  const { send, adapter, provider, spawn, results, announced } = createLoop()
  const turn = send(script(tool('slow', { waitFor: 'removed' })))
  await until(() => expect(results.size).toBe(1))
  provider.configure({ servers: {} })
  expect(adapter.routes()).toEqual(['acp-agent'])

  spawn.trigger('removed')
  await turn
  expect(announced.at(-1)).toEqual([])
  await expect(adapter.listModels('acp-agent')).rejects.toMatchObject({ code: 'UNKNOWN_SERVER' })
})
